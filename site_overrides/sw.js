// Serves the site with no network. Each build is kept whole in a cache of its own, so pages and data never mix.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// The build puts these here. `files` are fetched at once, and `later` ones are kept when they are first opened.
/** @type {{build: string, files: string[], later: string[]}} */
const SITE = JSON.parse("SITE");
const { scope } = worker.registration;
// Sites on one host share their caches.
const PREFIX = `missiondeck ${scope} `;
const NAME = PREFIX + SITE.build;
const BASE = decodeURIComponent(new URL(scope).pathname);
const OURS = new Set([...SITE.files, ...SITE.later].map((file) => BASE + file));

/** @param {string} path */
const addressOf = (path) => new URL(path.split("/").map(encodeURIComponent).join("/"), scope).href;

/** A host may be half way through an upload, and give some pages of another build. */
async function keepBuild() {
  const cache = await caches.open(NAME);
  await cache.addAll(SITE.files.map((file) => new Request(addressOf(BASE + file), { cache: "no-cache" })));
  for (const page of SITE.files.filter((file) => /(^|\/)$/.test(file))) {
    const text = (await (await cache.match(addressOf(BASE + page), { ignoreVary: true }))?.text()) ?? "";
    const isOfAnotherBuild = text.includes("missiondeck-build") && !text.includes(SITE.build);
    if (isOfAnotherBuild) throw new Error(`${page} is of another build`);
  }
  await worker.skipWaiting();
}

async function dropOtherBuilds() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== NAME);
  await Promise.all(names.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @type {(event: FetchEvent, address: string) => Promise<Response>} */
async function answer(event, address) {
  const cache = await caches.open(NAME);
  const kept = await cache.match(address, { ignoreVary: true });
  if (kept) return kept;
  try {
    const response = await fetch(event.request, { cache: "no-cache" });
    if (response.status === 200 && !response.redirected) event.waitUntil(cache.put(address, response.clone()));
    return response;
  } catch (error) {
    if (event.request.mode !== "navigate") throw error;
    const page = '<html lang="en"><meta name="viewport" content="width=device-width"><p>This needs a connection.';
    return new Response(page, { status: 503, headers: { "Content-Type": "text/html" } });
  }
}

worker.addEventListener("install", (event) => event.waitUntil(keepBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener("message", (event) => event.ports[0]?.postMessage(SITE.build));
// Other sites may lie under our scope, as they do when ours is at a host's root.
worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method !== "GET" || !url.href.startsWith(scope) || /%(?![\da-f]{2})/i.test(url.pathname)) return;
  const path = decodeURIComponent(url.pathname).replace(/\/index\.html$/, "/");
  if (OURS.has(path)) event.respondWith(answer(event, addressOf(path)));
  else if (OURS.has(`${path}/`)) event.respondWith(Response.redirect(addressOf(`${path}/`) + url.search));
});
