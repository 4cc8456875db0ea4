// Starts the game, and gives it the functions that only a page has.

import { forgetSetup, takeFlags, watchForLinks } from "./address.js";
import { download, fail, uncover } from "./cover.js";
import {
  fitStage,
  toggleFullScreen,
  trustPixelRatio,
  unlockAudio,
  watchGamepads,
} from "./device.js";
import * as files from "./files.js";
import { listen } from "./messages.js";
import * as recovery from "./recovery.js";
import * as storage from "./storage.js";
import { nextAnswer, prepareWorker, stopThinking, think } from "./thinker.js";
import { announce, showTwin, trace } from "./twin.js";

const CRASHED = "Something went wrong, and the game has stopped. Your last saved move is safe.";

/** @returns {void} */
function ready() {
  uncover();
  performance.mark("playable");
  prepareWorker();
  // Only now, so that it does not compete with the first download. The game runs without it.
  navigator.serviceWorker?.register("./sw.js").catch(() => {});
}

/** @returns {Promise<void>} */
async function main() {
  const probe = document.createElement("canvas").getContext("webgl2");
  if (!probe) return fail("This game needs WebGL2, which this browser lacks or has turned off.");
  fitStage(probe.getParameter(probe.MAX_TEXTURE_SIZE));
  probe.getExtension("WEBGL_lose_context")?.loseContext();
  trustPixelRatio();
  unlockAudio();
  watchGamepads();

  const game = download(new URL("game_bg.wasm", import.meta.url));
  // Imported only now, because it takes hold of `AudioContext` as it loads.
  const [{ default: start }, stored] = await Promise.all([
    import("./game.js"),
    storage.readSaves(),
  ]);
  /** @type {Host} */
  const host = {
    launch() {
      watchForLinks();
      return JSON.stringify({
        flags: takeFlags(),
        stored,
        site: location.origin + location.pathname,
        recovered: recovery.take(),
        reducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
      });
    },
    keepForRecovery(save, isDemo) {
      recovery.keep(save);
      if (!isDemo) forgetSetup();
    },
    crashed: (details) => recovery.recoverOr(CRASHED, details),
    graphicsFailed: (details) => recovery.recoverOr(recovery.GRAPHICS_FAILED, details),
    breathe: () => new Promise((resolve) => setTimeout(resolve)),
    put: storage.put,
    remove: storage.remove,
    setAside: storage.setAside,
    readHistory: storage.readHistory,
    ...files,
    listen,
    ready,
    showTwin,
    announce,
    trace,
    think,
    nextAnswer,
    stopThinking,
    toggleFullScreen,
  };
  Object.assign(globalThis, { mancalaHost: host });
  // Running out of memory stops wasm without a panic.
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) host.crashed(error.message);
  });
  await start({ module_or_path: game });
}

main().catch((error) => {
  const message = "The game could not be downloaded. Check your connection and try again.";
  fail(error instanceof WebAssembly.RuntimeError ? CRASHED : message, String(error));
});
