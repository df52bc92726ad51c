// Parses dice such as "2D6+1", as `model/values/dice.py` does, rolls them, and reads what real dice showed.

/**
 * @typedef {{count: number, faces: number, keep: number, lowest: boolean, sign: number}} Pool
 * @typedef {{pools: Pool[], modifier: number, digits: boolean, text: string}} Dice
 * @typedef {{dice: string, faces: number[], total: number, typed: boolean, added?: number}} Roll
 *   `added` is what a table's modifiers put into the total.
 */

const DIGITS = /^(?:d([2-9])(\1{1,3})|0*1?d0*66)([+-]\d{1,9})?$/;
const KEEP = /[,(]?(keep|drop|k|d)(?:the)?(highest|lowest|h|l)(\d{0,2})\)?/.source;
const TERM = new RegExp(`([+-])(?:(\\d{0,9})d(\\d{1,9}|%)(?:${KEEP})?|(\\d{1,9}))(?=[+-]|$)`, "g");

/** @type {(numbers: number[]) => number} */
export const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/**
 * @param {string} text
 * @returns {Dice | null} null if it is not dice, or is past the limits
 */
export function parseDice(text) {
  const plain = text.replace(/\s/g, "").replace(/[‐‑‒–—−]/g, "-").toLowerCase();
  const digits = DIGITS.exec(plain);
  if (digits) {
    const count = 1 + (digits[2] ?? "6").length;
    const pools = [{ count, faces: Number(digits[1] ?? 6), keep: count, lowest: false, sign: 1 }];
    return { pools, modifier: Number(digits[3] ?? 0), digits: true, text: plain.toUpperCase() };
  }
  const terms = [...`+${plain}`.matchAll(TERM)];
  if (!terms[0]?.[3] || terms.map(([written]) => written).join("") !== `+${plain}`) return null;
  const read = terms.filter((term) => term[3]).map(poolOf);
  const pools = read.filter((pool) => pool !== null);
  if (pools.length < read.length || sum(pools.map(({ count }) => count)) > 20) return null;
  const modifier = sum(terms.filter((term) => term[7]).map(([written]) => Number(written)));
  return { pools, modifier, digits: false, text: text.trim().replace(/ ?([+-]) ?/g, "$1").replace(/d(?=[\d%])/g, "D") };
}

/** @type {(term: string[]) => Pool | null} */
function poolOf([, plus, number, size, verb, end, some]) {
  const [count, faces, sign] = [Number(number || 1), size === "%" ? 100 : Number(size), plus === "+" ? 1 : -1];
  if (count < 1 || faces < 2 || faces > 1000) return null;
  if (!verb) return { count, faces, keep: count, lowest: false, sign };
  const [many, drops] = [Number(some || 1), verb.startsWith("d")];
  if (many < 1 || many >= count || count > 10 || faces > 100) return null;
  return { count, faces, keep: drops ? count - many : many, lowest: end.startsWith("l") !== drops, sign };
}

/**
 * Numbers past the last whole multiple of `faces` are drawn again, since they would favour the low faces.
 * @param {number} faces
 */
export function rollDie(faces) {
  const limit = 2 ** 32 - (2 ** 32 % faces);
  for (;;) {
    const [number] = crypto.getRandomValues(new Uint32Array(1));
    if (number < limit) return (number % faces) + 1;
  }
}

/** @type {(dice: Dice) => number[]} */
const sizesOf = ({ pools }) => pools.flatMap(({ count, faces }) => Array(count).fill(faces));

/** @type {(dice: Dice, faces: number[]) => number} */
function totalOf(dice, faces) {
  if (dice.digits) return Number(faces.join("")) + dice.modifier;
  const left = [...faces];
  const sums = dice.pools.map(({ count, keep, lowest, sign }) => {
    const best = left.splice(0, count).sort((a, b) => (lowest ? a - b : b - a));
    return sign * sum(best.slice(0, keep));
  });
  return sum(sums) + dice.modifier;
}

/**
 * @param {string} text valid dice
 * @returns {Roll}
 */
export function roll(text) {
  const dice = /** @type {Dice} */ (parseDice(text));
  const faces = sizesOf(dice).map((size) => rollDie(size));
  return { dice: dice.text, faces, total: totalOf(dice, faces), typed: false };
}

/**
 * Real dice, typed one by one ("3 4") or as their sum ("7"), before any modifier.
 * @param {string} text valid dice
 * @param {string} typed
 * @returns {Roll | null} null if those dice cannot fall so
 */
export function readRoll(text, typed) {
  const dice = /** @type {Dice} */ (parseDice(text));
  if (!/^\s*\d[\d\s,.+]*$/.test(typed)) return null;
  const sizes = sizesOf(dice);
  const numbers = (typed.match(dice.digits ? /\d/g : /\d+/g) ?? []).map(Number);
  // A D10 shows its top face as 0, and a D100 as 00.
  const faces = numbers.map((face, n) => face || ([10, 100].includes(sizes[n]) ? sizes[n] : 0));
  if (faces.length === sizes.length && faces.every((face, n) => face >= 1 && face <= sizes[n])) {
    return { dice: dice.text, faces, total: totalOf(dice, faces), typed: true };
  }
  const ends = dice.pools.map(({ keep, faces, sign }) => [sign * keep, sign * keep * faces]);
  const [least, most] = [Math.min, Math.max].map((end) => sum(ends.map((pair) => end(...pair))));
  const isSum = !dice.digits && numbers.length === 1 && numbers[0] >= least && numbers[0] <= most;
  return isSum ? { dice: dice.text, faces: numbers, total: numbers[0] + dice.modifier, typed: true } : null;
}
