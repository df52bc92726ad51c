// Serves the site with no network. Each release is kept whole in a cache of its own, so pages and data never mix.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// The build puts the release here.
/** @type {{version: string, files: string[]}} */
const RELEASE = JSON.parse("RELEASE");
const { scope } = worker.registration;
// Sites on one host share their caches.
const PREFIX = `missiondeck ${scope} `;
const NAME = PREFIX + RELEASE.version;

async function keepRelease() {
  const address = (/** @type {string} */ file) => new URL(encodeURI(file).replace(/[#?]/g, encodeURIComponent), scope);
  const requests = RELEASE.files.map((file) => new Request(address(file), { cache: "no-cache" }));
  await (await caches.open(NAME)).addAll(requests);
  await worker.skipWaiting();
}

async function dropOtherReleases() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== NAME);
  await Promise.all(names.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {FetchEvent} event */
async function answer(event) {
  const cache = await caches.open(NAME);
  const url = new URL(event.request.url);
  const address = url.origin + url.pathname.replace(/\/index\.html$/, "/");
  const kept = await cache.match(address, { ignoreVary: true });
  if (kept) return kept;
  if (await cache.match(`${address}/`, { ignoreVary: true })) return Response.redirect(`${address}/${url.search}`);
  const response = await fetch(event.request, { cache: "no-cache" });
  if (response.status === 200 && !response.redirected) event.waitUntil(cache.put(address, response.clone()));
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(answer(event));
});
