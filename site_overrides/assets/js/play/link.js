// Writes a game as a link, `…#game=<format>.<code>`, and reads it back. Nothing here needs a page.
// The code is JSON in zlib, whose checksum shows up any damage, in URL-safe base 64. A last `z` is added, because chat
// apps cut a `-` or `_` off the end of a link.

/**
 * @typedef {object} Linked
 * @property {string} pack
 * @property {string} mission
 * @property {string} version
 * @property {string} rules
 * @property {import("./game.js").Context | null} context
 * @property {import("./game.js").Game} game check it with `fits` before use
 */

export const MARK = "#game=";
const LINK_FORMAT = 1;

/** @type {(bytes: BlobPart, through: GenericTransformStream) => Response} */
const piped = (bytes, through) => new Response(new Blob([bytes]).stream().pipeThrough(through));

/**
 * Zlib's form with no compression (RFC 1950 and 1951), for a browser that cannot compress. It makes a longer link.
 * @param {Uint8Array} bytes
 */
function uncompressed(bytes) {
  let [a, b] = [1, 0];
  for (const byte of bytes) b = (b + (a = (a + byte) % 65521)) % 65521;
  const size = bytes.length;
  return Uint8Array.of(0x78, 1, 1, size, size >> 8, ~size, ~size >> 8, ...bytes, b >> 8, b, a >> 8, a);
}

/**
 * @param {import("./program.js").Data} data
 * @param {Linked["game"]} game
 * @param {Linked["context"]} context
 * @returns {Promise<string>} what follows MARK
 */
export const encode = ({ pack, mission, version, rules }, game, context) =>
  toCode({ pack, mission, version, rules, context, game });

/** @param {object} value */
export async function toCode(value) {
  const text = JSON.stringify(value);
  const bytes = self.CompressionStream
    ? new Uint8Array(await piped(text, new CompressionStream("deflate")).arrayBuffer())
    : uncompressed(new TextEncoder().encode(text));
  const code = btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  return `${LINK_FORMAT}.${code}z`;
}

/**
 * The rules with a link's hash, if an event's round at this address had them in another release.
 * @type {(address: string, hash: string) => Promise<any>}
 */
export const otherRules = (address, hash) =>
  fetch(`${address}play-${encodeURIComponent(hash)}.json`)
    .then((response) => response.json())
    .catch(() => undefined);

/**
 * @param {string} text what follows MARK
 * @returns {Promise<Linked | "damaged" | "newer" | "unsupported">}
 */
export async function decode(text) {
  const linked = text.length > 20000 ? null : await fromCode(text);
  return typeof linked === "string" || linked?.game ? linked : "damaged";
}

/** @type {(text: string) => Promise<any>} an object, or as `decode` gives it, why there is none */
export async function fromCode(text) {
  const [, format, code] = /^(\d+)\.([\w-]+)z[^\w-]*$/.exec(text) ?? [];
  if (+format !== LINK_FORMAT) return +format > LINK_FORMAT ? "newer" : "damaged";
  if (!self.DecompressionStream) return "unsupported";
  try {
    const bytes = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
    return { ...(await piped(bytes, new DecompressionStream("deflate")).json()) };
  } catch {
    return "damaged";
  }
}
