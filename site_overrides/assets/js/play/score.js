// A mission's data and a game come in; how the game stands goes out, as in `scoring.evaluate`. It needs no page.
import { clear, moveTo } from "./game.js";
import { compare, run } from "./program.js";

/**
 * @typedef {import("./program.js").Data} Data
 * @typedef {import("./program.js").Exact} Exact
 * @typedef {import("./program.js").Outcome} Outcome
 * @typedef {import("./program.js").Test} Test
 * @typedef {import("./game.js").Game} Game
 * @typedef {{contest: import("./program.js").Contest, status: string, counting: Outcome[]}} Verdict
 *
 * @typedef {object} Score how a game stands if it ends on its last turn
 * @property {Exact[][]} turns every step's value on every turn
 * @property {Exact[]} last every step's value on the last turn
 * @property {Verdict[]} verdicts each is decided, or a gap, an overlap or a conflict
 * @property {string[]} winners of the mission itself
 * @property {string | null} overallWinner null in a draw, or with no overall result
 * @property {Test[]} ends those that are met
 * @property {string[]} impossible why the game could not have been played, if so
 */

/** @type {(data: Data, game: Game) => Score} */
export function score(data, game) {
  const turns = run(data, game);
  const last = turns[game.turn - 1];
  const holds = (/** @type {number} */ step) => last[step][0] > 0n;
  const faults = turns.flatMap((values, place) => faultsOn(data, values, place + 1 === game.turn));
  return {
    turns,
    last,
    verdicts: data.contests.map((contest) => ({
      contest,
      status: /** @type {const} */ (["conflict", "overlap", "gap"]).find((key) => holds(contest[key])) ?? "decided",
      counting: contest.outcomes.filter((outcome) => holds(outcome.counts)),
    })),
    winners: Object.keys(data.won).filter((side) => holds(data.won[side])),
    overallWinner: overallWinner(data, last),
    ends: data.ends.filter((end) => holds(end.holds)),
    impossible: [...new Set(faults.map((test) => test.name))],
  };
}

/**
 * The limits that one turn breaks, then the ends that should have made it the last.
 * @type {(data: Data, values: Exact[], isLast: boolean) => Test[]}
 */
const faultsOn = (data, values, isLast) => [
  ...data.limits.filter((limit) => (limit.everyTurn || isLast) && !values[limit.holds][0]),
  ...data.ends.filter((end) => end.everyTurn && !isLast && values[end.holds][0]),
];

/** @type {(data: Pick<Data, "sides" | "overall">, last: Exact[]) => string | null} */
export function overallWinner(data, last) {
  let best = data.sides.map(({ id }) => id);
  for (const { values } of data.overall) {
    best = best.filter((side, _, all) => all.every((other) => compare(last[values[side]], last[values[other]]) >= 0));
  }
  return data.overall.length && best.length === 1 ? best[0] : null;
}

/**
 * After a change, forgets the answers that no longer apply and the turns that came after the game ended.
 * @type {(data: Data, game: Game) => void}
 */
export function settle(data, game) {
  for (const [place, values] of run(data, game).entries()) {
    for (const fault of faultsOn(data, values, place + 1 === game.turn)) {
      const input = data.inputs.find(({ key }) => key === fault.clears);
      if (input) clear(game, input, place + 1);
      else if (data.ends.includes(fault)) moveTo(data, game, place + 1);
      else continue;
      return settle(data, game);
    }
  }
}
