// Scores a game, as `scoring/evaluator.py` does in Python. It needs no page.
import { compare, run } from "./program.js";

/**
 * @typedef {import("./program.js").Data} Data
 * @typedef {import("./program.js").Exact} Exact
 * @typedef {import("./program.js").Outcome} Outcome
 * @typedef {import("./program.js").Test} Test
 * @typedef {import("./game.js").Game} Game
 * @typedef {{contest: import("./program.js").Contest, status: string, counting: Outcome[]}} Verdict
 * @typedef {{test: Test, turn: number}} Fault a limit that a turn breaks, or an end that should have made it the last
 *
 * @typedef {object} Score how a game stands if it ends on its last turn
 * @property {Exact[][]} turns every step's value on every turn
 * @property {Exact[]} last every step's value on the last turn
 * @property {Verdict[]} verdicts each is decided, or a gap, an overlap or a conflict
 * @property {string[]} winners of the mission itself
 * @property {string | null} overallWinner null in a draw, or with no overall result
 * @property {string[]} playing the sides that take part
 * @property {string[]} conceded
 * @property {string[]} unmade the choices that the score waits for
 * @property {Test[]} ends those that are met
 * @property {string[]} impossible why the game could not have been played, if so
 */

/** @type {(data: Data, game: Game) => Score} */
export function score(data, game) {
  const turns = run(data, game);
  const last = turns[game.turn - 1];
  const holds = (/** @type {number} */ step) => last[step][0] > 0n;
  const faults = faultsIn(data, turns).map(({ test }) => test.name);
  const most = data.mostSecondaries ?? Infinity;
  if (Object.values(game.secondaries).some((own) => Object.keys(own).length > most)) {
    faults.push("A side has more secondary objectives than this round gives it");
  }
  const sides = data.sides.filter(({ id }) => !data.playing?.[id] || holds(data.playing[id]));
  const playing = sides.map(({ id }) => id);
  const conceded = playing.filter((id) => id === game.facts.conceded?.[0] || holds(data.conceded?.[id] ?? 0));
  const awaited = data.inputs.filter(({ choice, read, asked }) => choice && read && holds(asked));
  return {
    turns,
    last,
    verdicts: data.contests.map((contest) => ({
      contest,
      status: /** @type {const} */ (["conflict", "overlap", "gap"]).find((key) => holds(contest[key])) ?? "decided",
      counting: contest.outcomes.filter((outcome) => holds(outcome.counts)),
    })),
    winners: Object.keys(data.won).filter((side) => holds(data.won[side])),
    overallWinner: overallWinner({ ...data, sides: sides.filter(({ id }) => !conceded.includes(id)) }, last),
    playing,
    conceded,
    unmade: awaited
      .filter(({ key, low, high, start }) => (start < low || start > high) && !game.facts[key])
      .map(({ ask }) => ask),
    ends: data.ends.filter((end) => holds(end.holds)),
    impossible: [...new Set(faults)],
  };
}

/**
 * Turn by turn, the limits and then the ends.
 * @type {(data: Data, turns: Exact[][]) => Fault[]}
 */
export const faultsIn = (data, turns) =>
  turns.flatMap((values, place) => {
    const isLast = place + 1 === turns.length;
    return [
      ...data.limits.filter((limit) => (limit.everyTurn || isLast) && !values[limit.holds][0]),
      ...data.ends.filter((end) => end.everyTurn && !isLast && values[end.holds][0]),
    ].map((test) => ({ test, turn: place + 1 }));
  });

/** @type {(data: Pick<Data, "sides" | "overall">, last: Exact[]) => string | null} */
export function overallWinner(data, last) {
  let best = data.sides.map(({ id }) => id);
  for (const { values } of data.overall) {
    best = best.filter((side, _, all) => all.every((other) => compare(last[values[side]], last[values[other]]) >= 0));
  }
  return data.overall.length && best.length === 1 ? best[0] : null;
}
