/** Serves the editor with no network. It serves one build, and is installed only once it has the whole of it. */

import { keep, keyOf, openKeptFiles } from "./kept-files.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const DIGESTS = new Map(Object.entries(BUILD).map(([name, digest]) => [new URL(name, scope).href, digest]));

/** Only what has changed is fetched. A host may be half way through an upload, and the next visit then tries again. */
async function keepBuild() {
  const cache = await openKeptFiles(scope);
  await Promise.all(
    Array.from(DIGESTS, async ([address, digest]) => {
      if (await cache.match(keyOf(address, digest))) return;
      const file = await (await fetch(address, { cache: "no-cache" })).blob();
      if ((await keep(cache, address, file)) !== digest) throw new Error(`${address} is of another build`);
    }),
  );
}

async function dropOtherBuilds() {
  const cache = await openKeptFiles(scope);
  const ours = new Set(Array.from(DIGESTS, (each) => keyOf(...each)));
  await Promise.all((await cache.keys()).filter((key) => !ours.has(key.url)).map((key) => cache.delete(key)));
  await worker.clients.claim();
}

/** Another tab would go on running the old build's scripts on this one's files. */
async function takeOverIfAlone() {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tabs = windows.filter((each) => each.frameType !== "nested" && each.url.startsWith(scope));
  if (tabs.length <= 1) await worker.skipWaiting();
}

/** @param {Request} request @param {string} key */
async function answer(request, key) {
  return (await (await openKeptFiles(scope)).match(key)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/\/$/, "/index.html");
  const digest = DIGESTS.get(address);
  if (digest && event.request.method === "GET") event.respondWith(answer(event.request, keyOf(address, digest)));
});
