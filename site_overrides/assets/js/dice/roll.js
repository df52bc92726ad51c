// Parses dice such as "2D6+1", rolls them, and reads what real dice showed.

/** @typedef {{count: number, faces: number, modifier: number, d66: boolean, text: string}} Dice */
/** @typedef {{dice: string, faces: number[], total: number, typed: boolean}} Roll */

/**
 * @param {string} text
 * @returns {Dice | null} null if it is not dice, or is past the limits
 */
export function parseDice(text) {
  const match = /^(\d*)d(\d+)([+-]\d{1,6})?$/i.exec(text.replace(/\s/g, "").replace(/[–−]/, "-"));
  if (!match) return null;
  const [count, faces, modifier] = [Number(match[1] || 1), Number(match[2]), Number(match[3] ?? 0)];
  if (count < 1 || count > 20 || faces < 2 || faces > 1000) return null;
  const d66 = count === 1 && faces === 66;
  return { count: d66 ? 2 : count, faces: d66 ? 6 : faces, modifier, d66, text: match[0].toUpperCase() };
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

/**
 * @param {Dice} dice
 * @param {number[]} faces
 * @param {boolean} typed
 * @returns {Roll}
 */
function rollOf(dice, faces, typed) {
  const sum = dice.d66 ? faces[0] * 10 + faces[1] : faces.reduce((a, b) => a + b);
  return { dice: dice.text, faces, total: sum + dice.modifier, typed };
}

/** @param {string} text valid dice */
export function roll(text) {
  const dice = /** @type {Dice} */ (parseDice(text));
  return rollOf(dice, Array.from({ length: dice.count }, () => rollDie(dice.faces)), false);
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
  const numbers = (typed.match(dice.d66 ? /\d/g : /\d+/g) ?? []).map(Number);
  const eachDie = numbers.length === dice.count && numbers.every((face) => face >= 1 && face <= dice.faces);
  const sum = !dice.d66 && numbers.length === 1 && numbers[0] >= dice.count && numbers[0] <= dice.count * dice.faces;
  return eachDie || sum ? rollOf(dice, numbers, true) : null;
}
