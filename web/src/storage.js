// Saves in IndexedDB: the desktop's files, by name. Each write is one transaction.

import { tell } from "./messages.js";

const STORE = "files";
/** As `Key` in src/saves/key.rs reads them. What was set aside does not match. */
const KEY = /^(settings|(match|played)-[0-9a-f]{16}|solved-[a-z0-9-]+)$/;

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

/**
 * @param {string[]} prefixes
 * @returns {Promise<[string, string][]>}
 */
async function readAll(...prefixes) {
  /** @type {[string, string][]} */
  const entries = [];
  await transact("readonly", (store) => {
    for (const prefix of prefixes) {
      const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
      const [keys, values] = [store.getAllKeys(range), store.getAll(range)];
      values.onsuccess = () =>
        keys.result.forEach((key, at) => entries.push([String(key), String(values.result[at])]));
    }
  });
  return entries.filter(([key]) => KEY.test(key));
}

/** @returns {Promise<[string, string][]>} */
export function readSaves() {
  return readAll("settings", "match-", "solved-");
}

/** @type {Host["readHistory"]} */
export function readHistory() {
  void readAll("played-").then((entries) => tell({ type: "history", entries }));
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
