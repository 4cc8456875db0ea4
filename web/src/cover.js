// The cover over the canvas: download progress, or a plain word on what went wrong.

import { byId, canvas, stage } from "./dom.js";
import { download } from "./download.js";

const cover = byId("cover", HTMLElement);
const progress = byId("progress", HTMLProgressElement);
const message = byId("message", HTMLElement);
const retry = byId("retry", HTMLButtonElement);

retry.addEventListener("click", () => location.reload());

/**
 * Counts bytes as they arrive, after any decompression, against the size that the build wrote
 * into the page. The browser compiles them meanwhile, whatever type the host calls the file.
 * @param {URL} address
 * @returns {{ response: Response, fault?: Error }}
 */
export function downloadGame(address) {
  const counter = new TransformStream({
    transform(/** @type {Uint8Array} */ chunk, controller) {
      progress.value += chunk.length;
      controller.enqueue(chunk);
    },
  });
  const headers = { "Content-Type": "application/wasm" };
  /** @type {ReturnType<typeof downloadGame>} */
  const result = { response: new Response(counter.readable, { headers }) };
  const writer = counter.writable.getWriter();
  download(address, async ({ body }) => {
    if (!body) throw new Error(`${address} is empty.`);
    const reader = body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      // A compiler that has given up stops reading, which is no fault of the connection.
      writer.write(part.value).catch(() => {});
    }
    writer.close().catch(() => {});
  }).catch((fault) => writer.abort((result.fault = fault)));
  return result;
}

/** @returns {void} */
export function uncover() {
  if (!retry.hidden) return;
  cover.hidden = true;
  if (document.activeElement === document.body) canvas.focus();
}

/**
 * @param {string} text
 * @returns {void}
 */
export function showCover(text) {
  message.textContent = text;
  progress.hidden = stage.inert = true;
  cover.hidden = false;
}

/**
 * Only the first failure is shown, since the others follow from it.
 * @param {string} text
 * @param {string} [details]
 * @returns {void}
 */
export function fail(text, details) {
  if (!retry.hidden) return;
  if (details) console.error(details);
  showCover(text);
  retry.hidden = false;
  retry.focus();
}
