// Questions a paper result that the round's rules could not have given.
import { OPERATORS, compare } from "../../play/program.js";
import { figure, sideName } from "../../play/report.js";
import { overallWinner } from "../../play/score.js";
import { exact } from "./reports.js";

/**
 * @typedef {import("./reports.js").Exact} Exact
 * @typedef {import("./reports.js").Round} Round
 * @typedef {object} Possible what one figure can be, as fractions in text
 * @property {string[][]} ranges for each side, its least, its most, and the step between values or 0
 * @property {string[][] | null} combinations where they are few, all the sides' values that can occur together
 * @property {boolean} winnerLeads whether the mission's winner never has less than another side
 */

/** @type {(texts: string[]) => Exact[]} */
const numbers = (texts) => texts.map((text) => /** @type {Exact} */ (exact(text)));

/**
 * Who wins by the figures alone: a side, "" for a draw, or null if they do not decide the game.
 * @type {(rules: Round, figures: Exact[][]) => string | null}
 */
export function winnerByFigures({ overall, sides }, figures) {
  const values = (/** @type {number} */ n) =>
    Object.fromEntries(sides.map(({ id }, place) => [id, place * figures[0].length + n]));
  const decided = { sides, overall: overall.map(({ name }, n) => ({ name, values: values(n) })) };
  return overall.length ? (overallWinner(decided, figures.flat()) ?? "") : null;
}

/** @type {(value: Exact, range: string[]) => boolean} */
function isInRange(value, range) {
  const [low, high, step] = numbers(range);
  const [, under] = OPERATORS.div(OPERATORS.add(value, [-low[0], low[1]]), step);
  return compare(low, value) <= 0 && compare(value, high) <= 0 && under === 1n;
}

/** @type {(rules: Round, name: string, values: Exact[], possible: Possible) => string[]} */
function impossible({ sides }, name, values, { ranges, combinations }) {
  /** @type {(listed: string[], place: number) => boolean} */
  const has = (listed, place) => !compare(numbers(listed)[place], values[place]);
  const alone = values.flatMap((value, n) =>
    (combinations?.some((listed) => has(listed, n)) ?? isInRange(value, ranges[n]))
      ? []
      : `The rules cannot give ${sides[n].name} ${figure(value)} for ${name}.`,
  );
  const isPossible = combinations?.some((listed) => values.every((_, n) => has(listed, n))) ?? true;
  const together = `The rules cannot give ${values.map(figure).join(" and ")} for ${name}.`;
  return alone.length || isPossible ? alone : [together];
}

/** @type {(event: import("./reports.js").Event, result: import("./reports.js").Result) => string[]} */
export function doubtsAbout(event, { report, rules, seats, winner }) {
  if (!report.table) return [];
  const figures = /** @type {Exact[][]} */ (seats.map((seat) => seat.figures));
  const [byFigures, place] = [winnerByFigures(rules, figures), seats.findIndex(({ side }) => side === winner)];
  const doubts = rules.figures.flatMap(({ name }, n) => {
    const [values, possible] = [figures.map((own) => own[n]), event.possible[report.round - 1][n]];
    if (!possible) return []; // the players are asked for it, so it may be anything
    const trails = byFigures === null && possible.winnerLeads && values.some((v) => compare(v, values[place] ?? v) > 0);
    const behind = trails ? [`${sideName(rules, winner)} is the winner, but is behind on ${name}.`] : [];
    return [...impossible(rules, name, values, possible), ...behind];
  });
  const result = byFigures ? `${sideName(rules, byFigures)} wins` : "it is a draw";
  return byFigures === null || byFigures === winner ? doubts : [`By these scores ${result}.`, ...doubts];
}
