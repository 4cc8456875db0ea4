// Starts the game, and gives it the functions that only a page has.

import { forgetSetup, readParameters, watchForLinks } from "./address.js";
import * as attention from "./attention.js";
import { setOpenLevels } from "./back.js";
import { downloadGame, fail, uncover } from "./cover.js";
import {
  fitStage,
  toggleFullScreen,
  trustPixelRatio,
  unlockAudio,
  watchGamepads,
} from "./device.js";
import { canvas, stage } from "./dom.js";
import { DownloadError, download } from "./download.js";
import * as files from "./files.js";
import {
  fetchLanguage,
  rememberLanguage,
  showLanguage,
  speakExpectedLanguage,
} from "./language.js";
import { paintText } from "./lettering.js";
import { listen, toJson } from "./messages.js";
import * as network from "./network.js";
import { paintBoard, startPainter } from "./painter.js";
import * as recovery from "./recovery.js";
import * as storage from "./storage.js";
import { nextAnswer, prepareWorker, stopThinking, think } from "./thinker.js";
import { announce, showTwin, trace } from "./twin.js";
import { keepForOffline, takeUpdate } from "./update.js";
import words from "./words.js";

/** As `Key::AT_START` in crates/saves/src/key.rs. */
const NEEDED_AT_START = ["settings", "analyses", "tournaments", "match-", "live-", "solved-"];

const language = speakExpectedLanguage();

/** @returns {void} */
function ready() {
  uncover();
  performance.mark("playable");
  prepareWorker();
  // Only now, so that it does not compete with the first download.
  keepForOffline();
}

/** @returns {Promise<void>} */
async function main() {
  if (!globalThis.WebAssembly) return language.then(() => fail(words["page-not-compiled"]));
  const game = downloadGame(new URL("game_bg.wasm", import.meta.url));
  startPainter();
  // Made during the download, as the game would make it. The game is then given the same one.
  const graphics = canvas.getContext("webgl2", { antialias: false });
  if (!graphics) return language.then(() => fail(words["page-no-webgl"]));
  fitStage(graphics.getParameter(graphics.MAX_TEXTURE_SIZE));
  trustPixelRatio();
  unlockAudio();
  watchGamepads();

  // Imported only now, because it takes hold of `AudioContext` as it loads.
  const [{ default: start }, font, stored, spoken] = await Promise.all([
    import("./game.js").catch((cause) => Promise.reject(new DownloadError(String(cause)))),
    download(new URL("font.ttf", import.meta.url), (it) => it.arrayBuffer()),
    storage.readAll(NEEDED_AT_START).catch(() => undefined),
    language,
  ]);
  /** @type {Host} */
  const host = {
    launch() {
      watchForLinks();
      return toJson({
        parameters: readParameters(),
        stored,
        site: location.origin + location.pathname,
        size: [stage.clientWidth, stage.clientHeight],
        // Only Apple's browsers have this, and only there is an app's storage its own.
        isHomeScreenApp: "standalone" in navigator && navigator.standalone === true,
        recovered: recovery.take(),
        reducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
        systemLanguages: navigator.languages,
        language: spoken,
      });
    },
    forgetSetup,
    font: () => new Uint8Array(font),
    paintText,
    paintBoard,
    keepForRecovery(save, isSaved) {
      recovery.keep(save);
      if (isSaved) forgetSetup();
    },
    crashed: (details) => recovery.recoverOr(words["page-crashed"], details),
    graphicsFailed: (details) => recovery.recoverOr(words["page-graphics-failed"], details),
    sleep: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
    hasFocus: () => document.hasFocus(),
    read: (prefixes) => storage.readAll(prefixes.split(" ")).then(toJson),
    swap: storage.swap,
    setAside: storage.setAside,
    setOpenLevels,
    takeUpdate,
    fetchLanguage,
    showLanguage,
    rememberLanguage,
    ...files,
    ...network,
    ...attention,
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
  // A broken download reaches the compiler too, which reports it in its own way.
  await start({ module_or_path: game.response }).catch((error) => {
    throw game.fault ?? error;
  });
}

/**
 * @param {unknown} error
 * @returns {string}
 */
function explain(error) {
  if (error instanceof DownloadError) return words["page-not-downloaded"];
  // Engines differ in the kind of error that they throw for this.
  if (error instanceof RangeError || /out of memory/i.test(String(error)))
    return words["page-out-of-memory"];
  const isRefused =
    error instanceof WebAssembly.CompileError || error instanceof WebAssembly.LinkError;
  return isRefused ? words["page-not-compiled"] : words["page-crashed"];
}

main().catch((error) => language.then(() => fail(explain(error), String(error))));
