// Works out how an event stands from its scored reports, players and pairings. The desk and the standings share it.
import { namesAt, listed } from "../pairing/rounds.js";
import { NO_SUCH_TABLE, fromPaper } from "./reports.js";
import { gameKey, gamesOf, named, speller, standingsOf } from "./standings.js";

/**
 * @typedef {import("./reports.js").Event} Event
 * @typedef {import("./reports.js").Result} Result
 * @typedef {import("./saved.js").Entry} Entry
 * @typedef {import("./standings.js").Game} Game
 * @typedef {import("../pairing/pair.js").Pairing} Pairing
 *
 * @typedef {object} Tally
 * @property {Game[]} games
 * @property {Result[]} counted one report of each game that counts
 * @property {Result[]} faulty it leaves out a bad report of a table that has since had a good one
 * @property {Result[]} aside
 * @property {{name: string, dropped: boolean}[]} players all who are listed, are paired or have played
 * @property {boolean} isListed whether any were listed, in the event's file or at the desk
 * @property {Map<number, Pairing>} pairings by round
 * @property {import("./standings.js").Standing[]} standings
 * @property {(name: string) => string} spelt the one spelling of a name
 */

/** @type {(entries: Entry[], spelt: Tally["spelt"]) => Tally["pairings"]} */
function pairingsIn(entries, spelt) {
  const made = entries.filter((each) => "paired" in each).filter(({ tables, byes }) => tables.length + byes.length);
  /** @param {import("../pairing/pair.js").Table} seated */
  const respelt = ({ table, players }) => ({
    table,
    players: Object.fromEntries(Object.entries(players).map(([side, name]) => [side, spelt(name)])),
  });
  return new Map(
    made.map(({ paired, tables, byes }) => [paired, { tables: tables.map(respelt), byes: byes.map(spelt) }]),
  );
}

/**
 * The byes of the pairings, as results. A round's count once it has a game's, so that pairing ahead moves nobody up.
 * @type {(event: Event, pairings: Tally["pairings"], reported: Result[]) => Result[]}
 */
function byesIn(event, pairings, reported) {
  return [...pairings].flatMap(([round, { byes }]) => {
    const rules = event.rules[round - 1];
    const inRound = reported.filter(({ report, fault }) => report.round === round && !fault && !report.aside);
    const waiting = byes.filter((name) => !inRound.some(({ seats }) => seats.some((seat) => seat.name === name)));
    return (inRound.length ? waiting : []).map((name) => {
      const figures = Object.fromEntries(rules.figures.map(({ name }, n) => [name, event.byeFigures[round - 1][n]]));
      const seats = [{ side: rules.sides[0].id, name, figures }];
      return { ...fromPaper(rules, { round, table: 0, paper: { winner: seats[0].side, seats } }), isGiven: true };
    });
  });
}

/**
 * A bye goes in the record as what it is worth.
 * @type {(event: Event, result: Result) => Result}
 */
function withByeOutcome({ byeOutcome }, result) {
  if (result.report.table || !result.seats.length) return result;
  return { ...result, winner: { win: result.seats[0].side, draw: "", loss: " " }[byeOutcome] ?? "" };
}

/** @type {(game: Game, pairing?: Pairing) => string} why it is not a game that was paired, if so. Roles may differ. */
function unexpected({ table, versions: [[{ seats }]] }, pairing) {
  if (!pairing || !table) return "";
  /** @type {(seated: import("../pairing/pair.js").Table) => boolean} */
  const isTheirs = (seated) => seats.every(({ name }) => namesAt(seated).includes(name));
  const [here, theirs] = [pairing.tables.find((each) => each.table === table), pairing.tables.find(isTheirs)];
  if (theirs) return theirs === here ? "" : `These players were paired at table ${theirs.table}.`;
  return here ? `${listed(namesAt(here))} were paired here.` : "Nobody was paired at this table.";
}

/** @type {(event: Event, entries: Entry[], reported: Result[]) => Tally} */
export function tallyOf(event, entries, reported) {
  const statuses = entries.filter((each) => "player" in each);
  const names = [...event.players, ...statuses.map(({ player }) => player)];
  const spelt = speller(entries.filter((each) => "was" in each));
  const listedNames = names.map(spelt);
  const pairings = pairingsIn(entries, spelt);
  // The event's file may have changed since a round was paired.
  for (const [round, { tables }] of pairings) {
    const sides = `${event.rules[round - 1]?.sides.map(({ id }) => id).sort()}`;
    if (round > event.rules.length || tables.some(({ players }) => `${Object.keys(players).sort()}` !== sides))
      pairings.delete(round);
  }
  /** @type {(report: Result["report"]) => unknown} */
  const hasTable = ({ round, table }) =>
    table <= event.tables || pairings.get(round)?.tables.some((each) => each.table === table);
  const placed = reported.map((each) => (hasTable(each.report) ? each : { ...each, fault: NO_SUCH_TABLE }));
  const results = named(placed, spelt);
  const all = [...results, ...byesIn(event, pairings, results)].map((each) => withByeOutcome(event, each));
  const games = gamesOf(all, (game) => unexpected(game, pairings.get(game.round)));
  const counted = games.filter(({ fault }) => !fault).map(({ versions }) => versions[0][0]);

  const heard = new Map(games.map(({ versions: [[first]] }) => [gameKey(first), first.winner]));
  /** @type {(each: Result, place: number) => unknown} */
  const isAside = (each, place) => {
    // A game that lacks only its names still disputes who won.
    const isOutdone = placed[place].fault || heard.get(gameKey(each)) === each.winner;
    return each.report.aside || (each.fault && heard.has(gameKey(each)) && isOutdone);
  };
  const faulty = results.filter((each, place) => each.fault && !isAside(each, place));

  // Where two spellings have been joined, the later word on either stands.
  const latest = [...statuses].sort((a, b) => a.changed - b.changed);
  const status = new Map(latest.map((each) => [spelt(each.player), each.status]));
  const involved = new Set([
    ...[...pairings.values()].flatMap(({ tables, byes }) => [...tables.flatMap(namesAt), ...byes]),
    ...counted.flatMap(({ seats }) => seats.map(({ name }) => name)),
  ]);
  const players = [...new Set([...listedNames, ...involved])]
    .filter((name) => status.get(name) !== "removed" || involved.has(name))
    .map((name) => ({ name, dropped: (status.get(name) ?? "playing") !== "playing" }));
  const ranked = players.filter(({ dropped }) => !dropped).map(({ name }) => name);
  const standings = standingsOf(event, counted, ranked);
  const isListed = names.length + pairings.size > 0;
  return { games, counted, faulty, aside: results.filter(isAside), players, isListed, pairings, standings, spelt };
}

/** @type {(event: Event, tally: Tally, round: number) => number[]} those that a result is expected from */
export function tablesOf(event, { pairings, games, isListed }, round) {
  const reported = games.filter((game) => game.round === round && game.table).map(({ table }) => table);
  const all = Array.from({ length: isListed && !reported.length ? 0 : event.tables }, (_, n) => n + 1);
  return pairings.get(round)?.tables.map(({ table }) => table) ?? all;
}
