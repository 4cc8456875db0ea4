// The page's side of the worker that paints boards, so that frames go on meanwhile.

/** No event tells of a worker that was killed. */
const PATIENCE_MS = 10_000;

/** Takes the pixels of each job, in the order of asking. */
const waiting = /** @type {((rgba?: Uint8Array) => void)[]} */ ([]);
/** @type {Worker | undefined} */
let worker;
let timer = 0;

/**
 * From now on the game paints for itself.
 * @returns {void}
 */
function giveUp() {
  worker?.terminate();
  worker = undefined;
  waiting.splice(0).forEach((take) => take());
}

/** @returns {void} */
function restartTimer() {
  clearTimeout(timer);
  if (waiting.length > 0) timer = window.setTimeout(giveUp, PATIENCE_MS);
}

/** @returns {void} */
export function startPainter() {
  worker = new Worker(new URL("paint-worker.js", import.meta.url), { type: "module" });
  worker.onerror = (event) => {
    event.preventDefault();
    giveUp();
  };
  worker.onmessage = ({ data }) => {
    waiting.shift()?.(data);
    restartTimer();
  };
}

/** @type {Host["paintBoard"]} */
export function paintBoard(job) {
  return new Promise((resolve) => {
    if (!worker) return resolve(undefined);
    worker.postMessage(job);
    waiting.push(resolve);
    restartTimer();
  });
}
