// Puts a scored game into words, for the screen and for copying. It matches `present/score_report.py`.
import { compare } from "./program.js";

/**
 * @typedef {import("./program.js").Data} Data
 * @typedef {import("./game.js").Game} Game
 * @typedef {import("./score.js").Score} Score
 * @typedef {{label: string, words: string, winner?: string | null, status?: string, side?: string | null}} Line
 */

/** @type {Record<string, string>} */
const CLASHES = { overlap: "Results overlap: ", conflict: "The rules conflict: " };

/**
 * To two places, and marked if that is not exact.
 * @param {import("./program.js").Exact} exact
 */
export function figure([top, bottom]) {
  const digits = (Number(top) / Number(bottom)).toLocaleString("en", { maximumFractionDigits: 2 });
  return (100n % bottom ? "≈" : "") + digits.replace("-", "−");
}

/** @type {(data: Data, side: unknown) => string} */
export const sideName = (data, side) => data.sides.find(({ id }) => id === side)?.name ?? "";

/** @type {(data: Data, game: Game, side: string) => string} */
export const playerName = (data, game, side) =>
  game.players[side] ? `${game.players[side]} (${sideName(data, side)})` : sideName(data, side);

/** @type {(context: import("./game.js").Context) => string} */
export const eventLine = ({ name, event, round, table }) => `${name ?? event}, round ${round}, table ${table}`;

/**
 * A winner is named once: "Attacker: Rout / Victory".
 * @type {(outcomes: import("./program.js").Outcome[]) => string}
 */
const outcomeNames = (outcomes) =>
  outcomes
    .map(({ name, winner }, n) => (winner === outcomes[n - 1]?.winner ? name.replace(/^.*?: /, "") : name))
    .join(" / ");

/**
 * The corrections that this game's score has followed, and the errata that explain why it has no single result.
 * Rules saved in format 1 do not say which errata apply to a game, so there they all do.
 * @type {(data: Data, score: Score) => Record<"followed" | "explaining", Data["errata"]>}
 */
export function errataOf(data, { last, verdicts }) {
  const errata = data.errata.filter(({ applies }) => applies === undefined || last[applies][0]);
  const statuses = verdicts.length ? verdicts.map(({ status }) => `${status}`) : ["gap"];
  return {
    followed: errata.filter(({ followed }) => followed),
    explaining: errata.filter(({ explains }) => explains.some((each) => statuses.includes(each))),
  };
}

/**
 * The finishing order of more than two sides, with those that are level together.
 * @type {(data: Data, score: Score) => string[][]}
 */
export function places({ ranking = [] }, { playing, winners, conceded, last }) {
  /** @type {(a: string, b: string) => number} */
  const ahead = (a, b) =>
    [
      +winners.includes(b) - +winners.includes(a),
      +conceded.includes(a) - +conceded.includes(b),
      ...ranking.map(({ values }) => compare(last[values[b]], last[values[a]])),
    ].find(Boolean) ?? 0;
  const order = ranking.length ? playing.toSorted(ahead) : [];
  const firsts = order.filter((side, n) => !n || ahead(order[n - 1], side));
  return firsts.map((first) => order.filter((side) => !ahead(first, side)));
}

/** @type {(game: Game, score: Score) => boolean} */
export const isEnding = ({ over }, { ends }) => over || ends.length > 0;

/**
 * The result, with the line that outranks the others first.
 * @type {(data: Data, game: Game, score: Score) => Line[]}
 */
export function resultLines(data, game, score) {
  const { verdicts, winners, overallWinner, conceded, unmade } = score;
  if (unmade.length) return [{ label: "Still to settle", words: [...new Set(unmade)].join(", ") }];
  const gap = isEnding(game, score) ? "The rules give no result" : "No result yet";
  const byConcession = conceded.length > 0;
  /** @type {Line[]} */
  const lines = verdicts.map(({ contest, status, counting }) => ({
    label: contest.name || (byConcession ? "As it stood" : data.primaryOnly || data.overall.length ? "Primary" : ""),
    words: status === "gap" ? gap : (CLASHES[status] ?? "") + outcomeNames(counting),
    winner: status === "decided" ? counting[0]?.winner : null,
    status,
    side: contest.side,
  }));
  if (byConcession) {
    const names = winners.map((side) => sideName(data, side)).join(" and ");
    const how = score.playing.length > conceded.length + winners.length ? "Victory" : "Victory by concession";
    lines.unshift({ label: "", words: names ? `${names}: ${how}` : "No winner", winner: winners[0] });
  }
  if (data.overall.length) {
    const words = overallWinner ? `${sideName(data, overallWinner)}: Victory` : "Draw";
    lines.unshift({ label: "Overall", words, winner: overallWinner });
  }
  const order = places(data, score).map((level) => level.map((side) => sideName(data, side)).join(" = "));
  if (order.length > 1 && score.playing.length > 2) lines.push({ label: "Order", words: order.join(", ") });
  return lines.length ? lines : [{ label: "", words: "The rules name no winner", status: "gap" }];
}

/**
 * Why the game ended, or ends on this turn.
 * @type {(data: Data, game: Game, score: Score) => string[]}
 */
export function endings(data, { facts }, { ends }) {
  const stops = ["conceded", "retreated"].filter((key) => sideName(data, facts[key]?.[0]));
  const said = stops.map((key) => `${sideName(data, facts[key][0])} ${key}`);
  if (facts["out-of-time"]?.[0] === 1) said.push("Time ran out");
  return said.length ? said : ends.map(({ name }) => name);
}

/** @type {(data: Data, game: Game, score: Score, context: import("./game.js").Context | null) => string} */
export function plainText(data, game, score, context) {
  /** @type {(side: string | null) => string[]} */
  const points = (side) =>
    data.totals.filter((total) => total.side === side).map((t) => `${t.name} ${figure(score.last[t.points])}`);
  const sides = score.playing.map((id) => {
    const secondaries = data.secondaries
      .filter((each) => each.id in (game.secondaries[id] ?? {}))
      .map((each) => `${each.name} ${game.secondaries[id][each.id] ? "achieved" : "not achieved"}`);
    return [playerName(data, game, id), [...points(id), ...secondaries].join(", ")].filter(Boolean).join(": ");
  });
  return [
    context && eventLine(context),
    data.name + (data.version && ` (rules ${data.version})`),
    [`${game.over ? "Ended on" : "In progress, on"} turn ${game.turn}`, ...endings(data, game, score)].join(". "),
    ...sides,
    ...points(null),
    ...resultLines(data, game, score).map(({ label, words }) => `${label || "Result"}: ${words}`),
    data.primaryOnly && "This decides the primary objective only.",
    errataOf(data, score).followed.length > 0 && "Scored with the site's rulings on errata.",
    ...score.impossible.map((why) => `Not a possible game: ${why}`),
  ]
    .filter(Boolean)
    .join("\n");
}
