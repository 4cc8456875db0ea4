// Keeps the site for offline play, and gives way to a newer version when this one cannot go on.

import { download } from "./download.js";
import { flush } from "./storage.js";

const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
/** Each version has a folder of its own. */
const VERSION = import.meta.url.split("/").at(-2) ?? "";

/** @returns {Promise<void>} */
async function reload() {
  await flush();
  location.reload();
}

/**
 * @param {{ keep: string } | { keepNetworks: true }} wish
 * @returns {void}
 */
function tellWorker(wish) {
  void workers?.ready.then(({ active }) => active?.postMessage(wish));
}

/**
 * Keeps a language or a network for offline play too.
 * @param {string} address
 * @returns {void}
 */
export function keepFile(address) {
  tellWorker({ keep: address });
}

/**
 * The game runs without this too.
 * @returns {void}
 */
export function keepForOffline() {
  workers?.register("./sw.js").catch(() => {});
  // An installed game has every opponent at full strength offline. A tab has those that it has met.
  const keepNetworks = () => tellWorker({ keepNetworks: true });
  if (matchMedia("(display-mode: standalone)").matches) keepNetworks();
  addEventListener("appinstalled", keepNetworks);
}

let hasWorker = Boolean(workers?.controller);
// This version's files have gone with its worker, whichever tab asked for the change.
workers?.addEventListener("controllerchange", () => {
  if (hasWorker) void reload();
  hasWorker = true;
});

/** @returns {Promise<void>} */
async function update() {
  if (workers?.controller) {
    const registration = await workers.ready;
    await registration.update();
    (registration.installing ?? registration.waiting)?.postMessage({ takeOver: true });
  } else {
    const site = new URL("..", import.meta.url);
    const page = await download(site, (it) => it.text(), { cache: "no-cache" });
    if (!page.includes(VERSION)) await reload();
  }
}

/**
 * A reload alone would bring back the version that is kept. With no newer one, nothing happens.
 * @type {Host["takeUpdate"]}
 */
export function takeUpdate() {
  if (navigator.onLine) update().catch(() => {});
}
