// Saves in IndexedDB: the desktop's files, by name. Each write is one transaction.

const STORE = "files";
/** A write waits for any read before it, so a long history is read this many entries at a time. */
const BATCH = 200;

/** @type {Promise<IDBDatabase> | undefined} */
let connection;
let hasAskedToPersist = false;

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("mancala", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
}

/**
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => Promise<T>} work
 * @returns {Promise<T>}
 * @template T
 */
async function attempt(mode, work) {
  const used = (connection ??= connect());
  try {
    const transaction = (await used).transaction(STORE, mode);
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const [result] = await Promise.all([work(transaction.objectStore(STORE)), ended]);
    return result;
  } catch (error) {
    // WebKit drops the connection of a tab in the background, with no event to say so.
    if (connection === used) connection = undefined;
    void used.then((database) => database.close()).catch(() => {});
    throw error;
  }
}

/**
 * Tries once more on a new connection, and then rejects with "full" or "blocked".
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => Promise<T>} work
 * @returns {Promise<T>}
 * @template T
 */
function transact(mode, work) {
  return attempt(mode, work)
    .catch(() => attempt(mode, work))
    .catch((error) => Promise.reject(error?.name === "QuotaExceededError" ? "full" : "blocked"));
}

/**
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 * @template T
 */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Every key that begins with one of the prefixes, and its text.
 * @param {string[]} prefixes
 * @returns {Promise<[string, string][]>}
 */
export async function readAll(prefixes) {
  /** @type {[string, string][]} */
  const entries = [];
  for (const prefix of prefixes) {
    for (let from = prefix, isMore = true; isMore;) {
      const [keys, values] = await transact("readonly", (store) => {
        const range = IDBKeyRange.bound(from, `${prefix}\uffff`);
        return Promise.all([
          answer(store.getAllKeys(range, BATCH)),
          answer(store.getAll(range, BATCH)),
        ]);
      });
      keys.forEach((key, at) => entries.push([String(key), String(values[at])]));
      [from, isMore] = [`${keys.at(-1)}\0`, keys.length === BATCH];
    }
  }
  return entries;
}

/** @type {Host["swap"]} */
export function swap(key, expected, text) {
  if (!hasAskedToPersist) {
    hasAskedToPersist = true;
    // Only now, since Firefox puts the question to the player. Plain HTTP cannot ask.
    navigator.storage?.persist?.().catch(() => {});
  }
  return transact("readwrite", async (store) => {
    const found = (await answer(store.get(key)))?.toString();
    if (found !== expected) return found;
    await answer(/** @type {IDBRequest} */ (text ? store.put(text, key) : store.delete(key)));
    return true;
  });
}

/** @type {Host["setAside"]} */
export function setAside(key) {
  return transact("readwrite", async (store) => {
    store.put(await answer(store.get(key)), `${key}.set-aside-${Date.now()}`);
    store.delete(key);
  });
}

/**
 * Transactions run in order, so this ends after every write before it.
 * @returns {Promise<void>}
 */
export function flush() {
  return transact("readwrite", async () => {}).catch(() => {});
}
