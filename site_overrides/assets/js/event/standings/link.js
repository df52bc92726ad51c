// Writes how an event stands as a read-only link, `standings/#results=<code>`, and reads it back as a saved desk.
// To keep it short, names are given once and a game is only its winner and figures. Players keep these links.
import { fromCode, toCode } from "../../play/link.js";
import { Refusal, readSaved } from "../desk/saved.js";

/**
 * @typedef {import("../desk/reports.js").Event} Event
 * @typedef {object} PackedRound players are places in the list of names
 * @property {string[]} sides
 * @property {string[]} figures their names
 * @property {number[][]} tables each is its number, and then a player for each side
 * @property {number[]} byes
 * @property {[number, number, ...[number, ...string[]][]][]} games the table, the winner's side or -1, and for
 *   each side its player and figures
 * @typedef {{event: string, at: number, names: string[], dropped: number[], rounds: PackedRound[]}} Packed
 */

export const MARK = "#results=";

/** @type {(event: Event, tally: import("../desk/tally.js").Tally) => Promise<string>} what follows MARK */
export function encodeResults(event, { players, pairings, counted }) {
  const names = players.map(({ name }) => name);
  const placeOf = (/** @type {string} */ name) => names.indexOf(name);
  const rounds = event.rules.map((rules, place) => {
    const [sides, pairing] = [rules.sides.map(({ id }) => id), pairings.get(place + 1)];
    const games = counted.filter(({ report, isGiven }) => report.round === place + 1 && !isGiven);
    return {
      sides,
      figures: rules.figures.map(({ name }) => name),
      tables: pairing?.tables.map(({ table, players }) => [table, ...sides.map((id) => placeOf(players[id]))]) ?? [],
      byes: pairing?.byes.map(placeOf) ?? [],
      games: games.map(({ report, winner, seats }) => [
        report.table,
        seats.findIndex(({ side }) => side === winner),
        ...seats.map(({ name, figures }) => [placeOf(name), ...figures.map((n) => n?.join("/").replace(/\/1$/, ""))]),
      ]),
    };
  });
  const dropped = players.filter((each) => each.dropped).map(({ name }) => placeOf(name));
  return toCode({ event: event.id, at: Date.now(), names, dropped, rounds });
}

/** @param {Packed} packed */
function asSaved({ event, names, dropped, rounds }) {
  const reports = rounds.flatMap(({ sides, figures, games }, place) =>
    games.map(([table, winner, ...seated]) => {
      const seats = seated.map(([player, ...values], n) => ({
        side: sides[n],
        name: names[player],
        figures: Object.fromEntries(figures.map((name, at) => [name, values[at]])),
      }));
      return { round: place + 1, table, paper: { winner: sides[winner] ?? "", seats }, changed: 0 };
    }),
  );
  const pairings = rounds.map(({ sides, tables, byes }, place) => ({
    paired: place + 1,
    tables: tables.map(([table, ...seated]) => ({
      table,
      players: Object.fromEntries(sides.map((side, n) => [side, names[seated[n]]])),
    })),
    byes: byes.map((player) => names[player]),
    changed: 0,
  }));
  const players = names.map((player, n) => ({
    player,
    status: dropped.includes(n) ? "dropped" : "playing",
    changed: 0,
  }));
  return { format: 3, event, reports, names: [], players, pairings };
}

const UNREAD = {
  damaged: "It is damaged, perhaps cut short. Ask for it again.",
  newer: "It is from a newer version of the site. Go online and reload the page.",
  unsupported: "This browser is too old to read it.",
};

/**
 * It throws if the link cannot be read.
 * @type {(event: Event, code: string) => Promise<import("../desk/saved.js").Saved & {at: number}>}
 */
export async function decodeResults(event, code) {
  const packed = await fromCode(code);
  if (typeof packed === "string") throw new Refusal(UNREAD[/** @type {keyof UNREAD} */ (packed)]);
  return { ...readSaved(event.id, asSaved(packed)), at: packed.at };
}
