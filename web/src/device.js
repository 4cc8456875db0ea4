// The screen, the speaker and gamepads.

import { canvas, stage } from "./dom.js";
import { tell } from "./messages.js";

/** Phones fail above this many pixels, whatever they report. */
const LARGEST_CANVAS = 4096;
const GAMEPAD_POLL_MS = 30;
/** The events during which a browser lets sound start. */
export const GESTURES = ["pointerup", "keydown", "click"];

/**
 * On a very dense screen, lays the canvas out smaller and has CSS stretch it back.
 * @param {number} largestTexture
 * @returns {void}
 */
export function fitStage(largestTexture) {
  const fit = () => {
    const pixels = Math.max(innerWidth, innerHeight) * devicePixelRatio;
    const limit = Math.min(LARGEST_CANVAS, largestTexture);
    stage.style.setProperty("--shrink", String(pixels > limit ? pixels / (limit - 8) : 1));
  };
  fit();
  addEventListener("resize", fit);
  // A long press previews a move.
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}

/**
 * Where the pixel ratio is emulated, as in its developer tools, Chromium reports an element's
 * device pixels as if it were 1. The canvas is sized from that report, so this corrects it.
 * @returns {void}
 */
export function trustPixelRatio() {
  const [prototype, name] = [ResizeObserverEntry.prototype, "devicePixelContentBoxSize"];
  const report = Object.getOwnPropertyDescriptor(prototype, name)?.get;
  if (!report) return;
  Object.defineProperty(prototype, name, {
    /** @this {ResizeObserverEntry} */
    get() {
      const reported = report.call(this);
      const inlineSize = Math.round(this.contentRect.width * devicePixelRatio);
      const blockSize = Math.round(this.contentRect.height * devicePixelRatio);
      return Math.abs(reported[0].inlineSize - inlineSize) <= 1
        ? reported
        : [{ inlineSize, blockSize }];
    },
  });
}

/**
 * Sound may start only after a gesture, and Bevy keeps its `AudioContext` to itself.
 * @returns {void}
 */
export function unlockAudio() {
  globalThis.AudioContext &&= class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      const follow = () => void (document.hidden ? this.suspend() : this.resume()).catch(() => {});
      for (const type of [...GESTURES, "visibilitychange"]) {
        document.addEventListener(type, follow, { capture: true });
      }
    }
  };
}

/**
 * Gamepads send no events, so while one is connected this looks for changes, and wakes the game.
 * @returns {void}
 */
export function watchGamepads() {
  let last = "";
  let timer = 0;
  const poll = () => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const now = pads
      .map((pad) => [pad.buttons.map((it) => it.pressed), pad.axes.map((it) => it.toFixed(1))])
      .join();
    if (now !== last) tell({ type: "wake" });
    last = now;
    if (pads.length === 0) clearInterval(timer);
  };
  addEventListener("gamepadconnected", () => {
    clearInterval(timer);
    timer = window.setInterval(poll, GAMEPAD_POLL_MS);
  });
}

/** @returns {void} */
function reportFullScreen() {
  tell({ type: "fullScreen", on: Boolean(document.fullscreenElement) });
}

document.addEventListener("fullscreenchange", reportFullScreen);

/**
 * The whole page, not the canvas alone, which would leave the twin behind.
 * @type {Host["toggleFullScreen"]}
 */
export async function toggleFullScreen() {
  try {
    await (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen());
  } catch {
    reportFullScreen();
    tell({ type: "report", kind: "noFullScreen" });
  }
}
