// A file's bytes as text, and back.

/** The checker counts these as the ends of lines, and CodeMirror does not. @param {string} text */
export const withPlainLineEnds = (text) => text.replace(/\r\n?|[\x85\u2028\u2029]/g, "\n");

/** Notepad's "Unicode" is UTF-16. @param {Uint8Array} data @returns {string | undefined} nothing, if it is not text */
export function decode(data) {
  const encoding = { 0xfffe: "utf-16le", 0xfeff: "utf-16be" }[(data[0] << 8) | data[1]] ?? "utf-8";
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(data);
    return text.includes("\0") ? undefined : text;
  } catch {
    return undefined;
  }
}

/** An edited file keeps the ends of its lines, so that its history shows only the edit. */
export const encode = (/** @type {string} */ text, /** @type {boolean} */ isWindows) =>
  new TextEncoder().encode(isWindows ? text.replaceAll("\n", "\r\n") : text);
