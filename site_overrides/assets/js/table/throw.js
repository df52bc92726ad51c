// Makes one throw for a table: its dice with their modifiers, or a draw from its deck.
import { readRoll, roll, rollDie, sum } from "../dice/roll.js";
import { el } from "../dom.js";
import { rowsFor } from "./data.js";

/**
 * @typedef {import("./data.js").Table} Table
 * @typedef {import("./data.js").Row} Row
 * @typedef {import("../dice/roll.js").Roll} Roll
 * @typedef {Roll & {others?: Roll[]}} Throw `others` are for the later columns of a table that is read apart
 */

// One tap makes no more rolls than this, should tables lead round in a circle or have nothing left to give.
export const MOST_ROLLS = 300;

/** @type {(table: Table) => number} */
export const rollsNeeded = (table) => (table.read === "apart" ? table.columns.length : 1);

/** @type {(rolls: Roll[], added: number) => Throw} */
function throwOf(rolls, added) {
  const [first, ...others] = rolls.map((each) => (added ? { ...each, added, total: each.total + added } : each));
  return others.length ? { ...first, others } : first;
}

/** @type {(table: Table, isOut: (row: Row) => boolean) => Roll} */
function drawCard(table, isOut) {
  const left = table.rows.filter((row) => !isOut(row));
  const runs = (left.length ? left : table.rows).map(({ rolls }) => /** @type {number[]} */ (rolls[0]));
  let card = rollDie(sum(runs.map(([low, high]) => high - low + 1)));
  const [low] = runs.find(([first, last]) => (card -= last - first + 1) <= 0) ?? runs[0];
  return { dice: "", faces: [], total: low, typed: false };
}

/**
 * A deck never gives a row that `isOut`. Dice may, so that players see the reroll, unless it is to be `settled`.
 * @type {(table: Table, added: number, isOut: (row: Row) => boolean, settled: boolean) => Throw}
 */
export function makeThrow(table, added, isOut, settled) {
  const one = () => {
    if (!table.dice) return drawCard(table, isOut);
    for (let tries = settled ? MOST_ROLLS : 1; ; tries--) {
      const rolled = roll(table.dice);
      if (tries === 1 || !rowsFor(table, rolled.total + added).some(isOut)) return rolled;
    }
  };
  return throwOf(Array.from({ length: rollsNeeded(table) }, one), added);
}

/**
 * Real dice. For columns that are read apart, the numbers are shared out among them in order.
 * @type {(table: Table, added: number, typed: string) => Throw | null}
 */
export function readThrow(table, added, typed) {
  const [count, numbers] = [rollsNeeded(table), typed.trim().split(/[\s,.+]+/)];
  if (numbers.length % count) return null;
  const each = numbers.length / count;
  const read = Array.from({ length: count }, () => readRoll(table.dice, numbers.splice(0, each).join(" ")));
  const rolls = read.filter((rolled) => rolled !== null);
  return rolls.length === count ? throwOf(rolls, added) : null;
}

/**
 * A tick box for each modifier of one figure, and a field for each that is a range.
 * @param {Table} table
 */
export function modifierFields({ modifiers }) {
  const fields = modifiers.map(({ low, high }) => {
    if (low === high) return el("input", { type: "checkbox", value: low });
    const nearestToZero = Math.min(Math.max(0, low ?? 0), high ?? Infinity);
    return el("input", { type: "number", min: low, max: high, value: nearestToZero, required: true });
  });
  const labels = modifiers.map(({ name, amount }, n) => el("label", {}, fields[n], `${name} ${amount}`));
  const group = el("div", { class: "roller__choices", role: "group", "aria-label": "Modifiers" }, labels);
  return {
    element: labels.length > 0 && group,
    added: () => sum(fields.map((field) => (field.type === "number" || field.checked ? Number(field.value) : 0))),
    problem() {
      const wrong = modifiers.find((_, n) => !fields[n].validity.valid);
      return wrong ? `${wrong.name} must be ${wrong.amount}.` : "";
    },
  };
}
