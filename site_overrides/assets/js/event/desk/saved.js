// The desk's format, in the browser and in a saved file. Organisers keep these: a new shape needs a new FORMAT.
import { playerOf } from "./standings.js";

/**
 * @typedef {import("./reports.js").Report} Report
 * @typedef {{was: string, now: string}} Rename what the organiser calls a player who was reported as `was`
 * @typedef {{player: string, status: string}} Status a player is "playing", "dropped" or "removed"
 * @typedef {Report | Rename | Status | import("../pairing/pair.js").PairedRound} Fact
 *   A round that is paired with nobody is unpaired.
 * @typedef {Fact & {changed: number, filed?: boolean}} Entry
 *   When two desks are merged, the one that `changed` last is kept. `filed` is whether a saved file holds it as it is.
 * @typedef {{label: string, before: [string, Entry | null][]}} Step a change, and what undoes it
 * @typedef {{entries: Entry[], rules: Record<string, import("./reports.js").Round>, steps: Step[]}} Saved
 *   `rules` are those that its games were played under, by `<round>/<hash>`.
 */

const FORMAT = 3;

/** A reason, fit to show, that something cannot be opened. */
export class Refusal extends Error {}

/**
 * Two entries with one key are the same report, or are about the same player or the same round's pairings.
 * @param {Fact} entry
 */
export function keyOf(entry) {
  if ("was" in entry) return `name:${playerOf(entry.was)}`;
  if ("player" in entry) return `player:${playerOf(entry.player)}`;
  if ("paired" in entry) return `paired:${entry.paired}`;
  return entry.code || JSON.stringify([entry.round, entry.table, entry.paper]);
}

/** @type {(event: string, saved: Saved) => object} */
export const forStorage = (event, { entries, rules, steps }) => ({
  format: FORMAT,
  event,
  reports: entries.filter((each) => "round" in each),
  names: entries.filter((each) => "was" in each),
  players: entries.filter((each) => "player" in each),
  pairings: entries.filter((each) => "paired" in each),
  rules,
  steps,
});

/**
 * Each entry has a line, so that the changes between two commits of a file can be read.
 * `check` scores no game, so the file tells it which are `undecided`.
 * @type {(event: string, saved: Saved, undecided: {round: number, table: number, why: string}[]) => string}
 */
export function forFile(event, saved, undecided) {
  const entries = saved.entries.map((each) => ({ ...each, filed: undefined }));
  const parts = Object.entries(forStorage(event, { ...saved, entries })).filter(([key]) => key !== "steps");
  const lines = [...parts, ["undecided", undecided]].map(([key, value]) => {
    const items = Array.isArray(value) && value.map((each) => `\n${JSON.stringify(each)}`);
    return `"${key}":` + (items ? `[${items}\n]` : JSON.stringify(value));
  });
  return `{\n${lines.join(",\n")}\n}\n`;
}

/**
 * Throws if it is not a desk of this event.
 * @type {(event: string, stored: any) => Saved}
 */
export function readSaved(event, stored) {
  const desk = stored.format === 1 ? fromFormat1(stored) : stored;
  const { format, event: id, reports, names, players = [], pairings = [], rules, steps = [] } = desk;
  if (format > FORMAT) throw new Refusal("It is from a newer version of the site. Go online and reload the page.");
  const isSound =
    reports.every(isReport) && names.every(isRename) && players.every(isStatus) && pairings.every(isPairing);
  if (![2, FORMAT].includes(format) || !isSound) throw new TypeError("Not a desk");
  if (id && id !== event) throw new Refusal(`It holds the results of another event, "${id}".`);
  return { entries: [...reports, ...names, ...players, ...pairings], rules: { ...rules }, steps };
}

/** @param {{reports: Report[], names: [string, string][]}} stored */
const fromFormat1 = ({ reports, names }) => ({
  format: FORMAT,
  reports: reports.map((each) => ({ ...each, changed: +!!each.aside })),
  names: names.map(([was, now]) => ({ was, now, changed: 0 })),
});

/** @type {(...values: unknown[]) => boolean} */
const areText = (...values) => values.every((value) => typeof value === "string");

/** @type {(entry: any) => boolean} */
const isRename = ({ was, now, changed }) => areText(was, now) && Number.isInteger(changed);

/** @type {(entry: any) => boolean} */
const isStatus = ({ player, status, changed }) => areText(player, status) && Number.isInteger(changed);

/** @type {(entry: import("../pairing/pair.js").PairedRound & {changed: number}) => boolean} */
const isPairing = ({ paired, tables, byes, changed }) =>
  [paired, changed, ...tables.map(({ table }) => table)].every(Number.isInteger) &&
  paired > 0 &&
  Array.isArray(byes) &&
  areText(...byes, ...tables.flatMap(({ players }) => Object.values(players)));

/** @type {(entry: any) => boolean} */
const isReport = ({ round, table, changed, code, paper, players = {} }) =>
  [round, table, changed].every(Number.isInteger) &&
  areText(paper ? paper.winner : code, ...Object.values(players)) &&
  (paper?.seats ?? []).every((/** @type {any} */ seat) => areText(seat.name, ...Object.values(seat.figures)));
