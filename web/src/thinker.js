// The page's side of the search worker.

/** A question that has killed this many workers would kill the next one too. */
const MOST_DEATHS = 3;

/** @type {Worker | undefined} */
let worker;
/** @type {{ text: string, deaths: number, resolve: (move: string) => void, reject: (cause: string) => void } | undefined} */
let question;

/** @returns {void} */
function dismiss() {
  worker?.terminate();
  worker = undefined;
}

/**
 * @param {Worker} dead
 * @returns {void}
 */
function replace(dead) {
  if (dead !== worker) return;
  dismiss();
  if (!question) return;
  if (++question.deaths < MOST_DEATHS) return prepareWorker().postMessage(question.text);
  question.reject("its worker keeps failing. Reload the page to go on.");
  question = undefined;
}

/** @returns {Worker} */
export function prepareWorker() {
  if (worker) return worker;
  const fresh = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  fresh.onerror = (event) => {
    event.preventDefault();
    replace(fresh);
  };
  fresh.onmessage = (/** @type {MessageEvent<{ lock?: string, move?: string }>} */ { data }) => {
    // No event tells of a worker that was killed, but the lock that it held comes free.
    if (data.lock) return void navigator.locks.request(data.lock, () => replace(fresh));
    if (!data.move) return replace(fresh);
    if (fresh !== worker) return;
    question?.resolve(data.move);
    question = undefined;
  };
  return (worker = fresh);
}

/** @type {Host["think"]} */
export function think(text) {
  stopThinking();
  return new Promise((resolve, reject) => {
    question = { text, deaths: 0, resolve, reject };
    prepareWorker().postMessage(text);
  });
}

/** @type {Host["stopThinking"]} */
export function stopThinking() {
  if (!question) return;
  question.resolve("");
  question = undefined;
  dismiss();
}
