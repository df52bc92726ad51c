// Sorts scored reports into games that count or need a decision, and ranks the players. It needs no page.
import { OPERATORS, compare } from "../../play/program.js";
import { exact } from "./reports.js";

/**
 * @typedef {import("./reports.js").Event} Event
 * @typedef {import("./reports.js").Exact} Exact
 * @typedef {import("./reports.js").Result} Result
 *
 * @typedef {object} Game all that was reported of one table in one round
 * @property {number} round
 * @property {number} table
 * @property {Result[][]} versions reports that agree stand together
 * @property {string} fault why it does not count, if so
 * @property {boolean} [isUnexpected] the fault is that it was not paired
 *
 * @typedef {{name: string, games: Result[], record: number[], values: Exact[], place: number}} Standing
 *   `record` is wins, draws and losses. `values` are the points, then each tie-breaker.
 */

const OUTCOMES = /** @type {const} */ (["win", "draw", "loss"]);

/** @type {(name: string) => string} */
export const tidy = (name) => name.replace(/[\s\p{Cc}\u200b\u200e\u200f\u202a-\u202e]+/gu, " ").trim();

/**
 * Letter case, spacing and a phone's curly apostrophe do not make another player.
 * @type {(name: string) => string}
 */
export const playerOf = (name) => tidy(name).normalize("NFKC").toLowerCase().replaceAll("’", "'");

/**
 * Each player gets one spelling: the organiser's correction, or else the first that this is asked about.
 * @type {(names: import("./saved.js").Rename[]) => (name: string) => string}
 */
export function speller(names) {
  const corrected = new Map(names.map(({ was, now }) => [playerOf(was), now]));
  const spellings = new Map(names.map(({ now }) => [playerOf(now), now]));
  return (reported) => {
    const name = corrected.get(playerOf(reported)) ?? tidy(reported);
    if (!spellings.has(playerOf(name))) spellings.set(playerOf(name), name);
    return spellings.get(playerOf(name)) ?? name;
  };
}

/** @type {(results: Result[], spelt: (name: string) => string) => Result[]} */
export function named(results, spelt) {
  return results.map((result) => {
    const seats = result.seats.map((seat) => ({ ...seat, name: spelt(seat.name) }));
    const players = new Set(seats.map(({ name }) => name));
    const unnamed = players.has("")
      ? "A player's name is missing."
      : players.size < seats.length && "Two sides have the same name.";
    return { ...result, seats, fault: result.fault || unnamed || "" };
  });
}

/**
 * Paper does not give the mission's own points.
 * @type {(one: Result, other: Result) => boolean}
 */
export const agree = (one, other) =>
  one.winner === other.winner &&
  one.seats.every(({ name, figures, points }, n) => {
    const seat = other.seats[n];
    const samePoints = !points.length || !seat.points.length || `${points}` === `${seat.points}`;
    return name === seat.name && `${figures}` === `${seat.figures}` && samePoints;
  });

/** @type {(result: Result) => string} */
export const gameKey = ({ report: { round, table }, seats }) => `${round}/${table}/${table ? "" : seats[0]?.name}`;

/** @type {(results: Result[], unexpected: (game: Game) => string) => Game[]} */
export function gamesOf(results, unexpected) {
  /** @type {Map<string, Game>} */
  const byTable = new Map();
  for (const result of results.filter(({ fault, report }) => !fault && !report.aside)) {
    const { round, table } = result.report;
    const game = byTable.get(gameKey(result)) ?? { round, table, versions: [], fault: "" };
    byTable.set(gameKey(result), game);
    const same = game.versions.find((version) => version.every((other) => agree(other, result)));
    if (same) same.push(result);
    else if (game.versions.push([result]) > 1) game.fault = "These reports disagree. None counts until you choose.";
  }
  const games = [...byTable.values()].sort((a, b) => a.round - b.round || a.table - b.table);
  for (const game of games.filter(({ fault }) => !fault)) game.isUnexpected = !!(game.fault = unexpected(game));
  markDoubles(games.filter(({ fault }) => !fault));
  return games;
}

/**
 * A player at two tables in one round is a report with the wrong table, or two players with one name.
 * @param {Game[]} games
 */
function markDoubles(games) {
  const seated = games.flatMap((game) => game.versions[0][0].seats.map(({ name }) => ({ game, name })));
  for (const { game, name } of seated) {
    if (seated.some((other) => other.name === name && other.game.round === game.round && other.game !== game))
      game.fault = `${name} has another game in this round. Set one aside, or correct it.`;
  }
}

/** @type {(values: Exact[]) => Exact} */
const sum = (values) => values.reduce((a, b) => OPERATORS.add(a, b), [0n, 1n]);

/** @type {(game: Result, name: string) => import("./reports.js").Seat} */
const seatOf = ({ seats }, name) => seats[seats.findIndex((seat) => seat.name === name)];

/** @type {(game: Result, side: string) => typeof OUTCOMES[number]} */
export const outcome = ({ winner }, side) => (winner === side ? "win" : winner ? "loss" : "draw");

/** @type {(event: Event, game: Result, side: string) => Exact} */
export const pointsFor = (event, game, side) =>
  /** @type {Exact} */ (exact(event.points[game.report.table ? outcome(game, side) : "bye"]));

/** @type {(a: Standing, b: Standing) => number} */
const order = (a, b) => a.values.map((value, n) => compare(b.values[n], value)).find(Boolean) ?? 0;

/** @type {(event: Event, counted: Result[], listed: string[]) => Standing[]} those `listed` are ranked with no game */
export function standingsOf(event, counted, listed) {
  /** @type {(name: string, games: Result[]) => Exact} */
  const points = (name, games) => sum(games.map((game) => pointsFor(event, game, seatOf(game, name).side)));
  const names = new Set([...counted.flatMap(({ seats }) => seats.map(({ name }) => name)), ...listed]);
  const rows = [...names].map((name) => {
    const games = counted.filter((game) => seatOf(game, name));
    const record = OUTCOMES.map(
      (each) => games.filter((game) => outcome(game, seatOf(game, name).side) === each).length,
    );
    return { name, games, record, values: [points(name, games)], place: 0 };
  });
  const byName = new Map(rows.map((row) => [row.name, row]));
  /** @type {(row: Standing, game: Result) => Standing[]} */
  const opponents = (row, game) => game.seats.flatMap(({ name }) => (name !== row.name && byName.get(name)) || []);
  /** @type {Record<string, (row: Standing, places: number[]) => Exact>} */
  const measures = {
    wins: ({ record }) => [BigInt(record[0]), 1n],
    opponents: (row) => sum(row.games.flatMap((game) => opponents(row, game).map(({ values }) => values[0]))),
    "head-to-head": (row) =>
      points(
        row.name,
        row.games.filter((game) => opponents(row, game).some((other) => !order(row, other))),
      ),
    "": ({ name, games }, places) =>
      sum(games.map((game) => /** @type {Exact} */ (seatOf(game, name).figures[places[game.report.round - 1]]))),
  };
  for (const { counted, places } of event.tieBreakers) {
    // Head to head asks who is level so far, so nobody's value is added until all are known.
    rows.map((row) => measures[counted](row, places)).forEach((value, n) => rows[n].values.push(value));
  }
  rows.sort((a, b) => order(a, b) || a.name.localeCompare(b.name, "en", { numeric: true }));
  return rows.map((row) => ({ ...row, place: rows.findIndex((other) => !order(row, other)) + 1 }));
}
