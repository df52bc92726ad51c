// Encodes a link as a QR code (ISO/IEC 18004): bytes, at error level L, in versions 1 to 30. It needs no page.

// For each version: into how many blocks its data is cut, and how many bytes of error correction each has.
const BLOCKS = [1, 1, 1, 1, 1, 2, 2, 2, 2, 4, 4, 4, 4, 4, 6, 6, 6, 6, 7, 8, 8, 9, 9, 10, 12, 12, 12, 13, 14, 15];
const CHECKS = [
  7, 10, 15, 20, 26, 18, 20, 24, 30, 18, 20, 24, 26, 30, 22, 24, 28, 30, 28, 28, 28, 28, 30, 30, 26, 28, 30, 30, 30, 30,
];
/** @type {((x: number, y: number) => number)[]} a module is inverted where its mask gives 0 */
const MASKS = [(x, y) => (x + y) % 2, (_, y) => y % 2, (x) => x % 3, (x, y) => (x + y) % 3];

/** @type {(length: number) => number[]} */
const upTo = (length) => [...Array(length).keys()];

/** @type {(value: number, width: number) => string} */
const bits = (value, width) => value.toString(2).padStart(width, "0");

/** @type {(value: number, divisor: number) => number} the value, followed by its remainder as a binary polynomial */
function withRemainder(value, divisor) {
  const shifted = value << (31 - Math.clz32(divisor));
  let rest = shifted;
  while (Math.clz32(rest) <= Math.clz32(divisor)) rest ^= divisor << (Math.clz32(divisor) - Math.clz32(rest));
  return shifted | rest;
}

/** @type {(a: number, b: number) => number} in the field of 256 elements */
const times = (a, b) => b && (b & 1 ? a : 0) ^ times((a << 1) ^ (a & 0x80 ? 0x11d : 0), b >> 1);

/** @type {(data: number[], count: number) => number[]} its Reed-Solomon bytes */
function checkBytes(data, count) {
  let divisor = [1];
  for (let root = 1; divisor.length <= count; root = times(root, 2))
    divisor = [...divisor, 0].map((term, n, terms) => term ^ times(terms[n - 1] ?? 0, root));
  const rest = [...data, ...Array(count).fill(0)];
  for (const at of data.keys()) {
    const lead = rest[at];
    divisor.forEach((term, n) => (rest[at + n] ^= times(term, lead)));
  }
  return rest.slice(data.length);
}

/** @type {(version: number, mask: number) => (number | null)[][]} the fixed patterns, and null where data goes */
function frame(version, mask) {
  const size = 17 + 4 * version;
  /** @type {(number | null)[][]} */
  const rows = upTo(size).map((y) => upTo(size).map((x) => (x === 6 || y === 6 ? 1 - ((x + y) % 2) : null)));
  /** @type {(x: number, y: number, rings: number[]) => void} */
  function target(x, y, rings) {
    const steps = upTo(2 * rings.length - 1).map((n) => n + 1 - rings.length);
    for (const down of steps.filter((n) => rows[y + n]))
      for (const across of steps.filter((n) => x + n in rows))
        rows[y + down][x + across] = rings[Math.max(Math.abs(across), Math.abs(down))];
  }
  const gaps = version > 1 ? Math.floor(version / 7) + 1 : 0;
  const step = 2 * Math.ceil((size - 13) / (2 * gaps));
  const centres = [6, ...upTo(gaps).map((n) => size - 7 - n * step)];
  const isCorner = (/** @type {number[]} */ ...at) => at.includes(6) && at.every((n) => n === 6 || n === size - 7);
  for (const y of centres) for (const x of centres) if (!isCorner(x, y)) target(x, y, [1, 0, 1]);
  for (const corner of [0, 1, 2]) target(corner === 1 ? size - 4 : 3, corner === 2 ? size - 4 : 3, [1, 1, 0, 1, 0]);

  const format = withRemainder(0b01000 | mask, 0x537) ^ 0x5412;
  for (const n of upTo(15)) {
    rows[n < 6 ? n : n < 8 ? n + 1 : size - 15 + n][8] = (format >> n) & 1;
    rows[8][n < 8 ? size - 1 - n : n === 8 ? 7 : 14 - n] = (format >> n) & 1;
  }
  rows[size - 8][8] = 1;
  for (const n of upTo(version < 7 ? 0 : 18)) {
    const [near, far] = [Math.floor(n / 3), size - 11 + (n % 3)];
    rows[near][far] = rows[far][near] = (withRemainder(version, 0x1f25) >> n) & 1;
  }
  return rows;
}

/** @type {(bytes: Uint8Array, version: number) => string} the bits to draw, or "" if they do not fit */
function message(bytes, version) {
  const [count, checks] = [BLOCKS[version - 1], CHECKS[version - 1]];
  const free = frame(version, 0).flatMap((row) => row.filter((each) => each === null)).length;
  const room = (free >> 3) - count * checks;
  const text = `0100${bits(bytes.length, version < 10 ? 8 : 16)}${[...bytes].map((n) => bits(n, 8)).join("")}0000`;
  const data = (text.match(/.{8}/g) ?? []).map((byte) => parseInt(byte, 2));
  if (data.length > room) return "";
  data.push(...upTo(room - data.length).map((n) => (n % 2 ? 0x11 : 0xec)));
  const blocks = upTo(count).map((n) => data.splice(0, Math.floor(data.length / (count - n))));
  /** @type {(lists: number[][]) => number[]} */
  const woven = (lists) => lists[count - 1].flatMap((_, n) => lists.flatMap((list) => list[n] ?? []));
  const all = [...woven(blocks), ...woven(blocks.map((block) => checkBytes(block, checks)))];
  return all.map((byte) => bits(byte, 8)).join("");
}

/** @type {(text: string, version: number, mask: number) => string[]} data snakes up and down, two columns at a time */
function drawn(text, version, mask) {
  const rows = frame(version, mask);
  let next = 0;
  for (let right = rows.length - 1, isUp = true; right > 0; right -= right === 8 ? 3 : 2, isUp = !isUp) {
    for (const y of isUp ? upTo(rows.length).reverse() : upTo(rows.length))
      for (const x of [right, right - 1]) rows[y][x] ??= +(text[next++] ?? 0) ^ +!MASKS[mask](x, y);
  }
  return rows.map((row) => row.join(""));
}

/** @type {(rows: string[]) => number} how much of it is long runs, or looks like a corner's pattern */
function awkwardness(rows) {
  const lines = [...rows, ...rows.map((_, x) => rows.map((row) => row[x]).join(""))].join();
  return (lines.match(/0{5,}|1{5,}/g) ?? []).join("").length + 40 * lines.split(/00001011101|10111010000/).length;
}

/**
 * @param {string} link
 * @returns {string[]} rows, in which 1 is a dark module. There are none if the link is too long.
 */
export function qrCode(link) {
  const bytes = new TextEncoder().encode(link);
  for (let version = 1; version <= BLOCKS.length; version++) {
    const text = message(bytes, version);
    if (text) return MASKS.map((_, n) => drawn(text, version, n)).sort((a, b) => awkwardness(a) - awkwardness(b))[0];
  }
  return [];
}
