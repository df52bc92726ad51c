// An address for an author's picture or font, which cannot run script even if it is opened in a tab of its own.

/** @param {Uint8Array} data */
export function pictureUrl(data) {
  const isSvg = /^\s*</.test(new TextDecoder().decode(data.subarray(0, 200)));
  // An SVG must say that it is one, and as a blob it would then share the editor's origin.
  if (isSvg) return `data:image/svg+xml;base64,${btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""))}`;
  return URL.createObjectURL(new Blob([/** @type {BufferSource} */ (data)], { type: "application/octet-stream" }));
}
