// The desk's format, in the browser and in a saved file. Organisers keep these: a new shape needs a new FORMAT.
import { playerOf } from "./standings.js";

/**
 * @typedef {import("./reports.js").Report} Report
 * @typedef {{was: string, now: string}} Rename what the organiser calls a player who was reported as `was`
 * @typedef {(Report | Rename) & {changed: number, filed?: boolean}} Entry
 *   When two desks are merged, the one that `changed` last is kept. `filed` is whether a saved file holds it as it is.
 * @typedef {{label: string, before: [string, Entry | null][]}} Step a change, and what undoes it
 * @typedef {{entries: Entry[], rules: Record<string, import("./reports.js").Round>, steps: Step[]}} Saved
 *   `rules` are those that its games were played under, by `<round>/<hash>`.
 */

const FORMAT = 2;

/** A reason, fit to show, that something cannot be opened. */
export class Refusal extends Error {}

/**
 * Two entries with one key are the same report, or the same player's name.
 * @param {Report | Rename} entry
 */
export function keyOf(entry) {
  if ("was" in entry) return `name:${playerOf(entry.was)}`;
  return entry.code || JSON.stringify([entry.round, entry.table, entry.paper]);
}

/** @type {(event: string, saved: Saved) => object} */
export const forStorage = (event, { entries, rules, steps }) => ({
  format: FORMAT,
  event,
  reports: entries.filter((each) => !("was" in each)),
  names: entries.filter((each) => "was" in each),
  rules,
  steps,
});

/** @type {(event: string, saved: Saved) => string} */
export function forFile(event, saved) {
  const entries = saved.entries.map((each) => ({ ...each, filed: undefined }));
  return JSON.stringify({ ...forStorage(event, { ...saved, entries }), steps: undefined });
}

/**
 * Throws if it is not a desk of this event.
 * @type {(event: string, stored: any) => Saved}
 */
export function readSaved(event, stored) {
  const { format, event: id, reports, names, rules, steps = [] } = stored.format === 1 ? fromFormat1(stored) : stored;
  if (format > FORMAT) throw new Refusal("It is from a newer version of the site. Go online and reload the page.");
  if (format !== FORMAT || !reports.every(isReport) || !names.every(isRename)) throw new TypeError("Not a desk");
  if (id && id !== event) throw new Refusal(`It holds the results of another event, "${id}".`);
  return { entries: [...reports, ...names], rules: { ...rules }, steps };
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
const isReport = ({ round, table, changed, code, paper, players = {} }) =>
  [round, table, changed].every(Number.isInteger) &&
  areText(paper ? paper.winner : code, ...Object.values(players)) &&
  (paper?.seats ?? []).every((/** @type {any} */ seat) => areText(seat.name, ...Object.values(seat.figures)));
