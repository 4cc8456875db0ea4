// The worker that paints boards. It answers each job with its pixels, or with nothing if it cannot.

import start, { paint } from "./boards.js";

const hasStarted = start().then(
  () => true,
  () => false,
);

onmessage = async (/** @type {MessageEvent<string>} */ { data }) => {
  const rgba = (await hasStarted) ? paint(data) : undefined;
  postMessage(rgba, { transfer: rgba ? [rgba.buffer] : [] });
};
