// The search worker: one question in, one move out. An answer with no move means that it failed.

import start, { choose } from "./engine.js";

const started = start();

const lock = `mancala worker ${Math.random()}`;
navigator.locks
  ?.request(lock, () => {
    postMessage({ lock });
    return new Promise(() => {});
  })
  // Locks are refused where storage is blocked.
  .catch(() => {});

onmessage = async (/** @type {MessageEvent<string>} */ { data }) => {
  try {
    await started;
    postMessage({ move: choose(data) });
  } catch {
    postMessage({});
  }
};
