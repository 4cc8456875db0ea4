// Keeps one whole version of the site for offline play. A new version waits until every tab of
// the old one has closed, or one asks for it and all reload, so a page never gets files from two.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const APP = "{{app}}";
const FILES = "{{files}}".split(" ");
/** Languages and networks, which are kept once the page has asked for that. */
const ON_DEMAND = "{{on_demand}}".split(" ");
// One origin can host the game under several paths.
const PREFIX = `mancala ${worker.registration.scope} `;
const CACHE = PREFIX + APP;
const API = `${worker.registration.scope}api/`;

/**
 * What a file is called in every version.
 * @param {string} path
 * @returns {string}
 */
function lastingName(path) {
  return path.replace(/.*\/|-[0-9a-f]{16}\.bin$/g, "");
}

/**
 * This version's files for the languages and networks that an earlier version has kept.
 * @returns {Promise<string[]>}
 */
async function inUse() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const kept = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  const used = new Set(kept.flat().map(({ url }) => lastingName(url)));
  return ON_DEMAND.filter((file) => used.has(lastingName(file)));
}

/**
 * A network that has not changed is taken over from an earlier version.
 * @param {string} file
 * @returns {Promise<void>}
 */
async function keep(file) {
  const cache = await caches.open(CACHE);
  if (await cache.match(file, { ignoreVary: true })) return;
  const earlier = await caches.match(file, { ignoreVary: true });
  await (earlier ? cache.put(file, earlier) : cache.add(file));
}

/** @returns {Promise<void>} */
async function install() {
  const page = await fetch("./", { cache: "no-cache" });
  const html = await page.text();
  if (!page.ok || !html.includes(APP)) throw new Error("The site is in the middle of an update.");
  const cache = await caches.open(CACHE);
  await Promise.all([cache.addAll(FILES), ...(await inUse()).map(keep)]);
  // As in src/worker.js, a browser without SIMD needs the other module.
  const engine = await (await cache.match(`${APP}/engine_bg.wasm`))?.arrayBuffer();
  if (!engine || !WebAssembly.validate(engine)) await cache.add(`${APP}/engine_plain.wasm`);
  // Made anew, because a response that was redirected may not answer a navigation.
  // The headers hold the host's security policies, which must outlast the first visit.
  await cache.put("./", new Response(html, { headers: page.headers }));
}

/** @returns {Promise<void>} */
async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const address = new URL(request.url);
  const key = address.origin + address.pathname.replace(/\/index\.html$/, "/");
  return (await caches.match(key, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
// The page names the files that it uses, or gives way to this version.
worker.addEventListener("message", (event) => {
  /** @type {{ keep: string } | { keepNetworks: true } | { takeOver: true }} */
  const wish = event.data;
  if ("takeOver" in wish) return event.waitUntil(worker.skipWaiting());
  const files = "keep" in wish ? [wish.keep] : ON_DEMAND.filter((it) => it.startsWith("networks/"));
  // What fails is asked for again on the next visit.
  event.waitUntil(Promise.allSettled(files.map(keep)));
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  // Offline, the page is told that there is no server. The rest of the API goes past this worker.
  if (request.url === `${API}health`) {
    event.respondWith(fetch(request).catch(() => new Response("{}")));
  } else if (request.method === "GET" && !request.url.startsWith(API)) {
    event.respondWith(answer(request));
  }
});
