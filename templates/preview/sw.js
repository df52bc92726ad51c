// Stands in for the site's service worker while it is previewed, and answers no request, so that no page is stale.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** A built site may have been served at this address before, and its pages may be on show now. */
async function dropKeptPages() {
  const kept = (await caches.keys()).filter((name) => name.startsWith(`missiondeck ${worker.registration.scope} `));
  await Promise.all(kept.map((name) => caches.delete(name)));
  const stale = kept.length ? await worker.clients.matchAll({ type: "window" }) : [];
  // Not awaited: a page cannot load until this worker is active.
  for (const page of stale) page.navigate(page.url.replace(/#.*/, ""));
}

worker.addEventListener("install", (event) => event.waitUntil(worker.skipWaiting()));
worker.addEventListener("activate", (event) => event.waitUntil(dropKeptPages()));
