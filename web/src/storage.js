// Saves in IndexedDB: the desktop's files, by name. Each write is one transaction.

import { tell } from "./messages.js";

const STORE = "files";
const KEY = /^(settings|match-[0-9a-f]{16})$/;

/** @type {Promise<IDBDatabase>} */
const database = new Promise((resolve, reject) => {
  const opening = indexedDB.open("mancala", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  opening.onsuccess = () => resolve(opening.result);
  opening.onerror = () => reject(opening.error);
});

/**
 * Resolves once the transaction has ended, well or badly.
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => void} work
 * @returns {Promise<void>}
 */
async function transact(mode, work) {
  try {
    const transaction = (await database).transaction(STORE, mode);
    work(transaction.objectStore(STORE));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    tell({
      type: "storageFailed",
      text: `this browser's storage is ${full ? "full" : "blocked"}.`,
    });
  }
}

/** @returns {Promise<[string, string][]>} */
export async function readAll() {
  /** @type {[string, string][]} */
  const entries = [];
  await transact("readonly", (store) => {
    const reading = store.openCursor();
    reading.onsuccess = () => {
      const cursor = reading.result;
      if (cursor && KEY.test(String(cursor.key)))
        entries.push([String(cursor.key), String(cursor.value)]);
      cursor?.continue();
    };
  });
  return entries;
}

/** @type {Host["put"]} */
export function put(key, text) {
  void transact("readwrite", (store) => store.put(text, key));
}

/** @type {Host["remove"]} */
export function remove(key) {
  void transact("readwrite", (store) => store.delete(key));
}

/** @type {Host["setAside"]} */
export function setAside(key) {
  void transact("readwrite", (store) => {
    const reading = store.get(key);
    reading.onsuccess = () => {
      store.put(reading.result, `${key}.set-aside-${Date.now()}`);
      store.delete(key);
    };
  });
}

/**
 * Transactions run in order, so this ends after every write before it.
 * @returns {Promise<void>}
 */
export function flush() {
  return transact("readwrite", () => {});
}
