/** The editor's own files, kept for use offline. Each is kept under its digest, so two builds never mix. */

export const KEPT = "X-Kept"; // a header of every response that comes from here

/** @param {string} folder The editor's address. Editors on one host share their caches. */
export const openKeptFiles = (folder) => caches.open(`missiondeck-editor ${folder}`);

/** @param {string} address @param {string} digest */
export const keyOf = (address, digest) => `${address}?${digest}`;

/**
 * Keep a file, and give its digest.
 * @param {Cache} cache @param {string} address @param {Blob} file With its type, which browsers need of scripts.
 */
export async function keep(cache, address, file) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await file.arrayBuffer()));
  const digest = Array.from(hash.slice(0, 8), (byte) => byte.toString(16).padStart(2, "0")).join("");
  await cache.put(keyOf(address, digest), new Response(file, { headers: { [KEPT]: digest } }));
  return digest;
}
