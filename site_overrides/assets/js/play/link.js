// A game goes into a link, `…#game=<format>.<code>`, and comes out again. Nothing here needs a page.
// The code is JSON in zlib, whose checksum shows up any damage, in URL-safe base 64. A last `z` is added, because chat
// apps cut a `-` or `_` off the end of a link.
import { FORMAT } from "./game.js";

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

/** @type {(bytes: BlobPart, through: GenericTransformStream) => Response} */
const piped = (bytes, through) => new Response(new Blob([bytes]).stream().pipeThrough(through));

/**
 * @param {import("./program.js").Data} data
 * @param {Linked["game"]} game
 * @param {Linked["context"]} context
 * @returns {Promise<string>} what follows MARK
 */
export async function encode({ pack, mission, version, rules }, game, context) {
  const text = JSON.stringify({ pack, mission, version, rules, context, game });
  const bytes = new Uint8Array(await piped(text, new CompressionStream("deflate")).arrayBuffer());
  const code = btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  return `${FORMAT}.${code}z`;
}

/**
 * @param {string} text what follows MARK
 * @returns {Promise<Linked | "damaged" | "newer">}
 */
export async function decode(text) {
  const [, format, code] = /^(\d+)\.([\w-]{1,20000})z[^\w-]*$/.exec(text) ?? [];
  if (+format !== FORMAT) return +format > FORMAT ? "newer" : "damaged";
  try {
    const bytes = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
    const linked = await piped(bytes, new DecompressionStream("deflate")).json();
    return linked.game ? linked : "damaged";
  } catch {
    return "damaged";
  }
}
