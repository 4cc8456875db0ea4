// The page's side of the search worker.

import { keepFile } from "./update.js";

/** A question that has killed this many workers would kill the next one too. */
const MOST_DEATHS = 3;
/** A worker that has not heard a stop by then is ended, though its tables go with it. */
const STOP_MS = 400;

/**
 * @typedef {object} Search
 * @property {number} id
 * @property {string} question
 * @property {number} deaths
 * @property {boolean} done
 * @property {string} [answer] The newest one, until the game takes it.
 * @property {Error} [failure]
 * @property {() => void} [wake] Tells the waiting game that one of these has changed.
 */

/** @type {Worker | undefined} */
let worker;
/** @type {Search | undefined} */
let search;
/** The timer for each stop that the worker has yet to hear. */
const deadlines = /** @type {Map<number, number>} */ (new Map());

/**
 * @param {ToWorker} message
 * @returns {void}
 */
function send(message) {
  prepareWorker().postMessage(message);
}

/**
 * Ends the worker. A new one takes over any question that is still open.
 * @returns {void}
 */
function replace() {
  worker?.terminate();
  worker = undefined;
  deadlines.forEach((timer) => clearTimeout(timer));
  deadlines.clear();
  if (search && !search.done) send({ id: search.id, question: search.question });
}

/**
 * @param {Worker} dead
 * @returns {void}
 */
function onWorkerDied(dead) {
  if (dead !== worker) return;
  if (search && !search.done && ++search.deaths >= MOST_DEATHS) {
    search.failure = new Error("The search worker keeps failing.");
    search.done = true;
    search.wake?.();
  }
  replace();
}

/**
 * @param {Worker} from
 * @param {FromWorker} message
 * @returns {void}
 */
function hear(from, message) {
  if (message.type === "lock") {
    // No event tells of a worker that was killed, but the lock that it held comes free.
    void navigator.locks.request(message.lock, () => onWorkerDied(from));
  } else if (message.type === "failed") {
    onWorkerDied(from);
  } else if (message.type === "fetched") {
    keepFile(message.address);
  } else if (message.type === "stopped") {
    clearTimeout(deadlines.get(message.id));
    deadlines.delete(message.id);
  } else if (message.id === search?.id) {
    Object.assign(search, { answer: message.text, done: message.done });
    search.wake?.();
  }
}

/** @returns {Worker} */
export function prepareWorker() {
  if (worker) return worker;
  const fresh = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  fresh.onerror = (event) => {
    event.preventDefault();
    onWorkerDied(fresh);
  };
  fresh.onmessage = ({ data }) => hear(fresh, data);
  return (worker = fresh);
}

// An analysis may never end, and a hidden page has no frames in which the game could stop it.
document.addEventListener("visibilitychange", () => {
  if (!search || search.done || !search.question.startsWith("Analyse")) return;
  send(document.hidden ? { id: search.id } : { id: search.id, question: search.question });
});

/** @type {Host["think"]} */
export function think(id, question) {
  if (search) stopThinking(search.id);
  search = { id, question, deaths: 0, done: false };
  send({ id, question });
}

/** @type {Host["nextAnswer"]} */
export async function nextAnswer(id) {
  const mine = search;
  if (mine?.id !== id) return undefined;
  if (!mine.answer && !mine.done)
    await new Promise((resolve) => (mine.wake = () => resolve(undefined)));
  const { answer, failure } = mine;
  mine.answer = mine.failure = undefined;
  if (failure) throw failure;
  return answer;
}

/** @type {Host["stopThinking"]} */
export function stopThinking(id) {
  if (search?.id !== id) return;
  if (!search.done) {
    send({ id });
    deadlines.set(id, setTimeout(replace, STOP_MS));
  }
  search.wake?.();
  search = undefined;
}
