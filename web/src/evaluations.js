// Fetches the engine's networks for the search worker. Without its network, a search uses the
// general evaluation and a proof is slower, so nothing here ever fails.

import { download } from "./download.js";
import { provideNetwork } from "./engine.js";
import files from "./network-files.js";

/** Questions wait this long for a download. A slower one serves those that come after it. */
const PATIENCE_MS = 10_000;
const GIVE_UP_MS = 60_000;
/** A review asks hundreds of questions, which should not each try again. */
const RETRY_MS = 10_000;

/** By name, what a question waits for. */
const attempts = /** @type {Map<string, Promise<unknown>>} */ (new Map());

/**
 * @param {string} name
 * @param {(address: string) => void} onProvided
 * @returns {Promise<void>}
 */
async function provide(name, onProvided) {
  const address = new URL(`../${files[name]}`, import.meta.url);
  const signal = AbortSignal.timeout(GIVE_UP_MS);
  const file = await download(address, (it) => it.arrayBuffer(), { signal });
  provideNetwork(name, new Uint8Array(file));
  onProvided(address.href);
}

/**
 * Resolves once the engine has this network, or should go on without it.
 * @param {string} name
 * @param {(address: string) => void} onProvided
 * @returns {Promise<void>}
 */
export async function needNetwork(name, onProvided) {
  if (!attempts.has(name)) {
    const forgetLater = () => setTimeout(() => attempts.delete(name), RETRY_MS);
    const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    attempts.set(name, Promise.race([provide(name, onProvided).catch(forgetLater), patience]));
  }
  await attempts.get(name);
}
