// Keeps one whole version of the site for offline play. A new version waits until every tab of
// the old one has closed, or one asks for it and all reload, so a page never gets files from two.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const APP = "{{app}}";
const FILES = "{{files}}".split(" ");
// One origin can host the game under several paths.
const PREFIX = `mancala ${worker.registration.scope} `;
const CACHE = PREFIX + APP;
const API = `${worker.registration.scope}api/`;

/**
 * This version's files for the languages that an earlier version has kept.
 * @returns {Promise<Set<string>>}
 */
async function languagesInUse() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const kept = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  const files = kept.flat().flatMap(({ url }) => url.match(/\/language-[\w-]+\.json$/) ?? []);
  return new Set(files.map((file) => APP + file));
}

/** @returns {Promise<void>} */
async function install() {
  const page = await fetch("./", { cache: "no-cache" });
  const html = await page.text();
  if (!page.ok || !html.includes(APP)) throw new Error("The site is in the middle of an update.");
  const cache = await caches.open(CACHE);
  await cache.addAll([...FILES, ...(await languagesInUse())]);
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
// The page names the file of the language that it uses, or gives way to this version.
worker.addEventListener("message", (event) => {
  /** @type {{ keep: string } | { takeOver: true }} */
  const wish = event.data;
  if ("takeOver" in wish) return event.waitUntil(worker.skipWaiting());
  const keep = async (/** @type {Cache} */ cache) =>
    (await cache.match(wish.keep)) ?? cache.add(wish.keep);
  event.waitUntil(caches.open(CACHE).then(keep));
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
