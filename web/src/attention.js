// Calls a player back to the tab when it is their turn.

import { GESTURES } from "./device.js";
import words from "./words.js";

/** The game's own contexts are silenced while the tab is hidden, so this keeps the plain kind. */
const PlainAudioContext = globalThis.AudioContext;

/** @type {AudioContext | undefined} */
let speaker;
/** @type {AudioBuffer | undefined} */
let chime;

const unlocked = new AbortController();

/**
 * Safari lets a speaker start by itself only once a gesture has started it, and no gesture is to
 * be had when the chime is due.
 * @returns {Promise<void>}
 */
async function unlock() {
  speaker ??= new PlainAudioContext();
  await speaker.resume();
  unlocked.abort();
  await speaker.suspend();
}

for (const type of GESTURES) {
  const options = { capture: true, signal: unlocked.signal };
  document.addEventListener(type, () => void unlock().catch(() => {}), options);
}

/** @type {Host["setChime"]} */
export function setChime(samples, sampleRate) {
  if (!PlainAudioContext) return;
  chime = new AudioBuffer({ length: samples.length, sampleRate });
  chime.getChannelData(0).set(samples);
}

/** @returns {Promise<void>} */
async function ring() {
  // A page that has had no gesture may make no sound.
  if (!chime || !speaker || !unlocked.signal.aborted) return;
  await speaker.resume();
  const source = new AudioBufferSourceNode(speaker, { buffer: chime });
  source.connect(speaker.destination);
  source.onended = () => void speaker?.suspend();
  source.start();
}

/** @type {Host["callForAttention"]} */
export function callForAttention(title) {
  if (title && title !== document.title && document.hidden) ring().catch(() => {});
  document.title = title ?? words["page-title"];
}
