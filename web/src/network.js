// Requests to the live server, whose answers the game reads as they come.

/** A page that was hidden for longer than this may have been asleep. */
const GLANCE_MS = 2_000;

/**
 * @typedef {object} Call
 * @property {AbortController} abort
 * @property {ReadableStreamDefaultReader<Uint8Array>} [reader]
 */

/** @type {Map<number, Call>} */
const calls = new Map();
let hiddenAt = 0;

/**
 * Breaks the call off if `work` takes too long.
 * @param {Call} call
 * @param {number} timeout
 * @param {Promise<T>} work
 * @returns {Promise<T>}
 * @template T
 */
function within(call, timeout, work) {
  const timer = setTimeout(() => call.abort.abort(), timeout);
  return work.finally(() => clearTimeout(timer));
}

/** @type {Host["call"]} */
export async function call(id, url, token, body, timeout) {
  /** @type {Call} */
  const made = { abort: new AbortController() };
  calls.set(id, made);
  const answer = fetch(url, {
    method: body === undefined ? "GET" : "POST",
    headers: token === undefined ? {} : { Authorization: `Bearer ${token}` },
    body,
    cache: "no-store",
    redirect: "error",
    signal: made.abort.signal,
  });
  const response = await within(made, timeout, answer);
  made.reader = response.body?.getReader();
  return response.status;
}

/** @type {Host["nextChunk"]} */
export async function nextChunk(id, timeout) {
  const made = calls.get(id);
  return made?.reader && (await within(made, timeout, made.reader.read())).value;
}

/** @type {Host["hangUp"]} */
export function hangUp(id) {
  calls.get(id)?.abort.abort();
  calls.delete(id);
}

/**
 * While a phone sleeps or changes network, a stream can die in silence, or hold a state whose
 * clocks are long out of date. The game opens it again.
 * @returns {void}
 */
function breakOffStreams() {
  for (const made of calls.values()) if (made.reader) made.abort.abort();
}

addEventListener("online", breakOffStreams);
addEventListener("offline", breakOffStreams);
document.addEventListener("visibilitychange", () => {
  if (document.hidden) hiddenAt = Date.now();
  else if (Date.now() - hiddenAt > GLANCE_MS) breakOffStreams();
});
