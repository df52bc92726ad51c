// Shows what a roll on a table gave, and marks its row on the page.
import { showRoll } from "../dice/controls.js";
import { el } from "../dom.js";
import { ROOT } from "../tools.js";
import { rowsFor } from "./data.js";

/**
 * @typedef {import("./data.js").Pack} Pack
 * @typedef {import("./data.js").Table} Table
 * @typedef {import("./data.js").Row} Row
 * @typedef {import("./data.js").Cell} Cell
 * @typedef {{line: Element, rows: Row[], places: number[], says: string, words: string}} Result
 *   `places` are the columns that were read, and `says` is why there is no result, if there is none.
 */

/**
 * A heading and then the text, for each cell of a row in these columns. One that is chosen needs no heading.
 * @type {(table: Table, row: Row, places: number[]) => {heading: string, cell: Cell, text: string}[]}
 */
function cellsOf(table, row, places) {
  return places.flatMap((place) => {
    const cell = row.cells[place];
    if (!cell) return [];
    const heading = table.read ? `${table.columns[place] ?? ""}: ` : "";
    return [{ heading, cell, text: table.lists === "turns" ? `Turn ${cell.text}` : cell.text }];
  });
}

/**
 * A row in one column, or in all of them.
 * @type {(table: Table, row: Row, place?: number) => string}
 */
export function rowWords(table, row, place) {
  const cells = cellsOf(table, row, place === undefined ? [...row.cells.keys()] : [place]);
  return [row.label, ...cells.map(({ heading, text }) => heading + text)].filter(Boolean).join(" · ");
}

/**
 * @param {Pack} pack
 * @param {Table} table
 * @param {import("../dice/roll.js").Roll} rolled
 * @param {number} place the column to read, unless they are read together
 * @param {(row: Row) => string} whyAgain
 * @returns {Result}
 */
export function resultOf(pack, table, rolled, place, whyAgain) {
  const rows = rowsFor(table, rolled.total);
  const [row] = rows;
  const places = table.read === "together" ? [...table.columns.keys()] : [place];
  const reason = (rows.length === 1 && whyAgain(row)) || explain(rows, place, table.columns[place], rolled.total);
  const says = reason && table.read === "apart" ? `${table.columns[place]}: ${reason}` : reason;
  const line = el("p", { class: "roller__result" }, showRoll(rolled));
  if (says) {
    line.append(el("span", {}, `${says}.`));
    return { line, rows, places, says, words: "" };
  }
  const cells = cellsOf(table, row, places);
  const parts = cells.map(({ heading, cell, text }) => [heading, linked(pack, table, cell, text)]);
  const shown = [...(row.label ? [[row.label]] : []), ...parts].flatMap((part, n) => [n > 0 && " · ", ...part]);
  const what = shown.length ? el("b", {}, shown) : el("span", {}, pack.tables[row.then ?? ""]?.name);
  line.append(what, ...(row.text ? [el("span", { class: "quiet" }, row.text)] : []));
  return { line, rows, places, says, words: what.textContent ?? "" };
}

/**
 * Why these rows give no result, or nothing if they give one.
 * @type {(rows: Row[], place: number, column: string | undefined, total: number) => string}
 */
function explain(rows, place, column, total) {
  if (rows.length === 0) return `No row is printed for ${total}`;
  if (rows.length > 1) return `${rows.length} rows are printed for ${total}`;
  const [{ cells, then, label }] = rows;
  const isBlank = !cells[place] && (cells.length > 0 || !(then || label));
  return isBlank ? `Nothing is printed for ${total}${column ? " under " + column : ""}` : "";
}

/** @type {(pack: Pack, table: Table, cell: Cell, words: string) => Node | string} */
function linked(pack, table, cell, words) {
  if (!cell.id) return words;
  const address = table.lists === "missions" ? `${cell.id}/` : `secondaries/#${cell.id}`;
  return el("a", { href: new URL(pack.folder + address, ROOT) }, words);
}

/**
 * Marks the rows and cells of these results in the table as the page prints it, and unmarks the rest.
 * @type {(path: string, results: Result[]) => void}
 */
export function highlight(path, results) {
  for (const line of document.querySelectorAll(`[data-rows="${CSS.escape(path)}"] [data-row]`)) {
    const here = results.filter(({ rows }) => rows.some((row) => row.id === line.getAttribute("data-row")));
    if (here.length === 0 && !line.ariaCurrent) continue;
    const chosen = here.flatMap(({ places }) => places);
    line.ariaCurrent = here.length ? "true" : null;
    line.querySelectorAll("td").forEach((cell, n) => cell.classList.toggle("is-chosen", chosen.includes(n)));
  }
}
