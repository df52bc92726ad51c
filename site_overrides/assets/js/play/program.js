// Runs a mission's `play.json` on a game, as `scoring/evaluator.py` does: every step's value on every turn comes
// out, as an exact fraction. Every number in the types below that is not plainly a count is a step's position.
import { answersOf, withFate } from "./game.js";

/**
 * @typedef {[bigint, bigint]} Exact in lowest terms, with a positive denominator
 * @typedef {{id: string, name: string}} Named
 * @typedef {{key: string, name: string, pilot: string, side: string, group: string, count: number, fates: string[],
 *   scored: boolean}} Unit
 * @typedef {{key: string, fact: string, ask: string, kind: "flag" | "choice" | "number" | "list", side: string | null,
 *   thing: string, eachTurn: boolean, atStart: boolean, stays: boolean, low: number, high: number, start: number,
 *   options: Named[], atMost: number, unitValues: string, dice: string, builtIn: boolean, asked: number,
 *   read: boolean, choice?: string, option?: string, secret?: boolean, rolls?: number[]}} Input
 * @typedef {{name: string, holds: number, everyTurn: boolean, clears?: string, isLimit?: boolean}} Test
 * @typedef {{name: string, side: string | null, track: string | null, points: number}} Points
 * @typedef {Named & {winner: string | null, band: string, span: (number | null)[] | null, text: string,
 *   matches: number, counts: number}} Outcome
 * @typedef {{name: string, side: string | null, track?: string | null, measure: number | null, outcomes: Outcome[],
 *   gap: number, overlap: number, conflict: number}} Contest
 * @typedef {{name: string, note: string, ruling: string, followed: boolean, explains: string[],
 *   applies?: number}} Erratum
 * @typedef {Named & {rolls: number[], held: number, key: string, discard: string, redraw: string}} Pickable
 * @typedef {Named & {side: string | null, key: string, asked: number, options: Pickable[], count: number, dice: string,
 *   drawn: boolean, secret: boolean, refill: boolean}} Offer
 * @typedef {Named & {side: string | null, value: number, applies: number, option: string}} Figure
 * @typedef {{name: string, values: Record<string, number>}} Criterion
 *
 * @typedef {object} Data saved games hold their rules, and the oldest lack the properties that are optional
 * @property {string} pack
 * @property {string} mission
 * @property {string[]} formerly the mission's earlier ids
 * @property {string} name
 * @property {string} version
 * @property {string} rules a hash that changes when the rules do
 * @property {boolean} primaryOnly
 * @property {number | null} [mostSecondaries] how many each side may have, where an event limits that
 * @property {string[]} [asked] the figures that an event asks the players for
 * @property {{most: number, measure: string} | null} [forceLimit] an event's
 * @property {number | null} turns
 * @property {Named[]} sides
 * @property {Named[]} fates
 * @property {Unit[]} units
 * @property {Input[]} inputs
 * @property {[string, ...any[]][]} steps
 * @property {Test[]} limits
 * @property {Test[]} ends
 * @property {(Points & {id: string, option?: string, applies?: number})[]} earnings
 * @property {(Points & {key: string})[]} totals
 * @property {Contest[]} contests
 * @property {Record<string, number>} won
 * @property {Criterion[]} overall
 * @property {Record<string, number>} [conceded]
 * @property {Record<string, number>} [playing] for the sides that may be left out
 * @property {Criterion[]} [ranking]
 * @property {Offer[]} [offers]
 * @property {Figure[]} [quantities]
 * @property {Figure[]} [checklist]
 * @property {Record<string, string[]>} [optionTexts]
 * @property {(Named & {points: number, text: string[]})[]} secondaries
 * @property {{name: string, first: number, last: number | null, text: string[], table: string}[]} reminders
 * @property {Erratum[]} errata
 */

/** @type {(value: number | boolean | bigint) => Exact} */
const whole = (value) => [BigInt(value), 1n];
const ZERO = whole(0);

/** @type {(top: bigint, bottom: bigint) => Exact} */
export function fraction(top, bottom) {
  if (bottom === 1n) return [top, bottom];
  let [a, b] = [top, bottom];
  while (b) [a, b] = [b, a % b];
  if (a < 0n !== bottom < 0n) a = -a;
  return bottom ? [top / a, bottom / a] : ZERO;
}

/** @type {(a: Exact, b: Exact) => number} */
export const compare = (a, b) => Math.sign(Number(a[0] * b[1] - b[0] * a[1]));

/** @type {Record<string, (...values: Exact[]) => Exact>} */
export const OPERATORS = {
  add: (a, b) => fraction(a[0] * b[1] + b[0] * a[1], a[1] * b[1]),
  mul: (a, b) => fraction(a[0] * b[0], a[1] * b[1]),
  div: (a, b) => fraction(a[0] * b[1], a[1] * b[0]),
  floor: ([top, bottom]) => whole(top / bottom - (top % bottom < 0n ? 1n : 0n)),
  less: (a, b) => whole(compare(a, b) < 0),
  equal: (a, b) => whole(!compare(a, b)),
  and: (a, b) => (a[0] ? b : a),
  or: (a, b) => (a[0] ? a : b),
  not: (a) => whole(!a[0]),
  if: (test, a, b) => (test[0] ? a : b),
};

/**
 * @param {Data} data
 * @param {import("./game.js").Game} game
 * @returns {Exact[][]} by turn, from turn 1
 */
export function run(data, game) {
  const facts = new Map(data.inputs.map((input) => [input.key, { input, answers: answersOf(data, game, input) }]));

  /** @type {(op: string, args: any[], turn: number) => Exact} */
  function leaf(op, [key, ...rest], turn) {
    if (op === "number") return [BigInt(key), BigInt(rest[0])];
    if (op === "turn") return whole(turn);
    if (op === "units") return whole(rest.reduce((sum, place) => sum + withFate(game, data.units[place], key), 0));
    const { input, answers } = /** @type {{input: Input, answers: number[]}} */ (facts.get(key));
    return whole(op === "length" ? answers.length : (answers[input.eachTurn ? turn - 1 : rest[0]] ?? input.start));
  }

  const turns = [data.steps.map(() => ZERO)];
  for (let turn = 1; turn <= game.turn; turn++) {
    const [before, now] = [turns[turn - 1], (turns[turn] = /** @type {Exact[]} */ ([]))];
    data.steps.forEach(([op, ...args], at) => {
      if (op in OPERATORS) now[at] = OPERATORS[op](...args.map((arg) => now[arg]));
      else if (op === "previous") now[at] = before[args[0]];
      else if (op === "total") now[at] = OPERATORS.add(before[at], now[args[0]]);
      else if (op === "streak") now[at] = now[args[0]][0] ? whole(before[at][0] + 1n) : ZERO;
      else now[at] = leaf(op, args, turn);
    });
  }
  return turns.slice(1);
}
