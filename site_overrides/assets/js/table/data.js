// A pack's tables, as the build writes them to `tables.json`.
import { ROOT } from "../tools.js";

/** @typedef {{text: string, id: string | null}} Cell `id` is that of the mission or objective that it names */
/**
 * @typedef {{id: string, label: string, rolls: (number | null)[][], cells: Cell[], then: string | null,
 *   reroll: boolean, mayReroll: boolean, text: string}} Row `rolls` are runs, in which null is an open end
 * @typedef {{name: string, amount: string, low: number | null, high: number | null}} Modifier
 * @typedef {{name: string, dice: string, modifiers: Modifier[], columns: string[], read: string | null,
 *   lists: string | null, secret: boolean, draw: number | null, onlyIf: string, rulings: string[], rows: Row[]}} Table
 *   A deck has no `dice`.
 * @typedef {{id: string, rollOff: string | null, table: string | null, eachSide: boolean, veto: number | null}} Step
 * @typedef {{folder: string, tables: Record<string, Table>, steps: Step[], sides: {id: string, name: string}[]}} Pack
 */

/** @type {Record<string, Promise<Pack>>} */
const fetched = {};

/**
 * The pack named by the nearest `data-pack`, or else by the page's. An old version's page has none.
 * @param {Element} element
 */
export function packOf(element) {
  const folder = (element.closest("[data-pack]") ?? document.querySelector("[data-pack]"))?.getAttribute("data-pack");
  if (!folder) return null;
  fetched[folder] ??= fetch(new URL(`${folder}tables.json`, ROOT))
    .then((response) => response.json())
    .then((pack) => ({ ...pack, folder }));
  return fetched[folder];
}

/** @type {(table: Table, total: number) => Row[]} */
export const rowsFor = (table, total) =>
  table.rows.filter(({ rolls }) => rolls.some(([low, high]) => (low ?? total) <= total && total <= (high ?? total)));

/**
 * A table, and every table that it can lead to.
 * @param {Pack} pack
 * @param {string} path
 */
export function chainOf(pack, path) {
  const chain = new Set([pack.tables[path]]);
  for (const table of chain) for (const row of table.rows) if (row.then) chain.add(pack.tables[row.then]);
  return [...chain];
}

/**
 * Every result that a table can end on, once each.
 * @param {Pack} pack
 * @param {string} path
 * @returns {Cell[]}
 */
export function resultsOf(pack, path) {
  const cells = chainOf(pack, path).flatMap(({ rows }) => rows.flatMap((row) => (row.then ? [] : row.cells)));
  return [...new Map(cells.map((cell) => [cell.id ?? cell.text, cell])).values()];
}
