// Compare files, and remember what they held without keeping a second copy.

/** @typedef {Map<string, Uint8Array>} Files By their names from the project's root. */
/** @typedef {Map<string, string>} Digests The SHA-256 of each file, in hexadecimal. */

/** @type {WeakMap<Uint8Array, string>} An edit replaces a file's bytes, and never changes them in place. */
const known = new WeakMap();

/** @param {Uint8Array} data */
async function digest(data) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", /** @type {BufferSource} */ (data)));
  const text = Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
  known.set(data, text);
  return text;
}

/**
 * @param {Files} files
 * @returns {Promise<Digests>}
 */
export async function digestsOf(files) {
  const digests = new Map();
  for (const [name, data] of [...files]) digests.set(name, known.get(data) ?? (await digest(data)));
  return digests;
}

/**
 * The files that were added, changed or removed.
 * @param {Digests} before
 * @param {Digests} after
 */
export function differing(before, after) {
  return [...new Set([...before.keys(), ...after.keys()])].filter((name) => before.get(name) !== after.get(name));
}

/**
 * @param {Uint8Array | null | undefined} one
 * @param {Uint8Array | null | undefined} other
 */
export function sameBytes(one, other) {
  if (!one || !other) return !one && !other;
  return one.length === other.length && one.every((byte, index) => byte === other[index]);
}
