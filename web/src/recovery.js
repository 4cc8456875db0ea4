// Bevy cannot restore a lost WebGL context, so the page reloads into the same match. The match
// travels in the history entry, which works for a demo and with storage blocked.

import { fail, showCover } from "./cover.js";
import { canvas } from "./dom.js";
import { flush } from "./storage.js";
import words from "./words.js";

/** Graphics that fail this many times in a row, each soon after the last, will not come back. */
const MOST_TRIES = 3;
const SOON_MS = 20_000;

/** @type {{ save?: string, tries?: number }} */
const inherited = history.state ?? {};
let save = inherited.save;
let recovering = false;

/** @returns {string | undefined} */
export function take() {
  history.replaceState(null, "");
  return inherited.save;
}

/**
 * @param {string} latest
 * @returns {void}
 */
export function keep(latest) {
  save = latest;
}

/** @returns {Promise<void>} */
async function recover() {
  if (recovering) return;
  recovering = true;
  const tries = performance.now() < SOON_MS ? (inherited.tries ?? 0) + 1 : 1;
  history.replaceState({ save, tries }, "");
  if (tries > MOST_TRIES) return fail(words["page-graphics-failed"]);
  showCover(words["page-restoring"]);
  await flush();
  // Phones take the context from hidden tabs, and would only take it again.
  requestAnimationFrame(() => location.reload());
}

/**
 * The game can trip over a lost context before the browser reports the loss.
 * @param {string} message
 * @param {string} details
 * @returns {void}
 */
export function recoverOr(message, details) {
  if (canvas.getContext("webgl2")?.isContextLost()) void recover();
  else fail(message, details);
}

canvas.addEventListener("webglcontextlost", () => void recover());
