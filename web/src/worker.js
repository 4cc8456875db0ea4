// The search worker. It answers the latest question a slice at a time, and listens between slices.

import start, { Engine } from "./engine.js";
import { needNetwork } from "./evaluations.js";

/**
 * A browser without SIMD cannot compile the usual module.
 * @param {unknown} error
 * @returns {Promise<unknown>}
 */
function startPlain(error) {
  if (!(error instanceof WebAssembly.CompileError)) throw error;
  return start({ module_or_path: new URL("engine_plain.wasm", import.meta.url) });
}

const started = start()
  .catch(startPlain)
  .then(() => new Engine());
/** @type {ToWorker | undefined} */
let latest;

/**
 * @param {FromWorker} message
 * @returns {void}
 */
function send(message) {
  postMessage(message);
}

const lock = `mancala worker ${Math.random()}`;
navigator.locks
  ?.request(lock, () => {
    send({ type: "lock", lock });
    return new Promise(() => {});
  })
  // Locks are refused where storage is blocked.
  .catch(() => {});

onmessage = async (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  latest = data;
  const { id, question } = data;
  if (!question) return send({ type: "stopped", id });
  try {
    const engine = await started;
    const report = (/** @type {string} */ address) => send({ type: "fetched", address });
    await Promise.all(engine.ask(question).map((network) => needNetwork(network, report)));
    while (latest === data) {
      send({ type: "answer", id, text: engine.work(), done: engine.done });
      if (engine.done) return;
      await new Promise((resolve) => setTimeout(resolve));
    }
  } catch {
    send({ type: "failed" });
  }
};
