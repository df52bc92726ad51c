// Controls to roll on one table, which follow it through any table that it leads to.
import { button, rollControls, showRoll } from "../dice/controls.js";
import { record } from "../dice/log.js";
import { roll } from "../dice/roll.js";
import { el, fill } from "../dom.js";
import { ROOT, enhance } from "../tools.js";

/**
 * @typedef {import("./data.js").Row} Row
 * @typedef {import("./data.js").Cell} Cell
 * @typedef {import("../dice/roll.js").Roll} Roll
 * @typedef {object} Options
 * @property {string} [label] of the button
 * @property {string} [column] the name of the one to offer first
 * @property {boolean} [quiet] it is not the player's own game, so the log and the page's table are left alone
 * @property {(row: Row) => string} [barred] why a row must be rolled again, if it must
 * @property {(row: Row, cell: Cell | undefined) => void} [onResult]
 * @property {(rolled: Roll) => void} [onRoll] takes the roll, in place of showing it
 * @property {(rolled: Roll) => void} [restart] what to do when a later table says to roll again
 */

// One tap makes no more rolls than this, should tables lead round in a circle or have nothing left to give.
const MOST_ROLLS = 300;
let rolls = 0;

/**
 * @param {import("./data.js").Pack} pack
 * @param {string} path
 * @param {Options} options
 */
export function roller(pack, path, options = {}) {
  const table = pack.tables[path];
  const result = el("div", { class: "roller__outcome", role: "status" });
  const columns = table.columns.map((name) => el("option", { selected: name === options.column }, name));
  const column = el("select", { "aria-label": "Column" }, columns);

  /**
   * A roll's result in the chosen column.
   * @type {(rolled: Roll, rows: Row[], again?: string) => {line: Element, says: string, words: string, cell?: Cell}}
   */
  function read(rolled, rows, again) {
    const place = Math.max(column.selectedIndex, 0);
    const cell = rows[0]?.cells[place];
    const says = again || explain(rows, place, table.columns[place], rolled.total);
    const words = cell ? cellWords(table, cell) : pack.tables[rows[0]?.then ?? ""]?.name;
    if (!options.quiet) highlight(path, rows, place);
    const what = says ? el("span", {}, `${says}.`) : el(cell ? "b" : "span", {}, linked(pack, table, cell, words));
    return { line: el("p", { class: "roller__result" }, showRoll(rolled), what), says, words, cell };
  }

  /** @param {Roll} rolled */
  function show(rolled, quietly = options.quiet) {
    const rows = table.rows.filter((row) => row.rolls.includes(rolled.total));
    const [row] = rows;
    const again = rows.length === 1 ? (row.reroll ? "The table says to roll again" : options.barred?.(row)) : "";
    const { line, says, words, cell } = read(rolled, rows, again);
    if (!quietly) record(rolled, [table.name, says || words].filter(Boolean).join(": "));
    fill(result, line);
    column.onchange = () => {
      if (!result.hasChildNodes()) return;
      const now = read(rolled, rows, again);
      result.firstChild?.replaceWith(now.line);
      if (!now.says && !row.then && !table.draw) options.onResult?.(row, now.cell);
    };
    if (again) return (options.restart ?? restart)(rolled);
    if (says) result.append(button("Roll again", () => begin(roll(table.dice))));
    else if (row.then) leadOn(row.then, rolled);
    else options.onResult?.(row, cell);
  }

  /** @param {Roll} rolled */
  function restart(rolled) {
    // Real dice are the player's to roll again.
    if (!rolled.typed && rolls++ < MOST_ROLLS) show(roll(table.dice));
  }

  /** @param {Roll} rolled */
  function begin(rolled) {
    rolls = 0;
    (options.onRoll ?? show)(rolled);
  }

  /**
   * @param {string} next
   * @param {Roll} rolled
   */
  function leadOn(next, rolled) {
    const { name, dice, onlyIf, secret } = pack.tables[next];
    if (secret) {
      const tool = el("div", { "data-tool": "table", "data-table": next, "data-led": true });
      result.append(onlyIf && `Only if: ${onlyIf}`, tool);
      return enhance(result);
    }
    const { barred, onResult, quiet } = options;
    const after = roller(pack, next, { barred, onResult, quiet, restart: options.restart ?? restart });
    if (rolled.typed || onlyIf || rolls++ > MOST_ROLLS) {
      result.append(el("p", {}, el("b", {}, name), onlyIf && `. Only if: ${onlyIf}`), after.element);
    } else {
      result.append(after.result);
      after.show(roll(dice));
    }
  }

  const label = options.label || `Roll ${table.dice}`;
  const controls = rollControls(label, () => table.dice, begin, table.name, table.columns.length > 1 && column);
  return { element: el("div", {}, controls, result), controls, result, show };
}

/** @type {(table: import("./data.js").Table, cell: Cell) => string} */
export const cellWords = ({ lists }, { text }) => (lists === "turns" ? `Turn ${text}` : text);

/**
 * Why these rows give no result, or nothing if they give one.
 * @param {Row[]} rows
 * @param {number} place
 * @param {string | undefined} column
 * @param {number} total
 */
function explain(rows, place, column, total) {
  if (rows.length === 0) return `No row is printed for ${total}`;
  if (rows.length > 1) return `${rows.length} rows are printed for ${total}`;
  const isBlank = !rows[0].cells[place] && (rows[0].cells.length > 0 || !rows[0].then);
  return isBlank ? `Nothing is printed for ${total}${column ? " under " + column : ""}` : "";
}

/**
 * @param {import("./data.js").Pack} pack
 * @param {import("./data.js").Table} table
 * @param {Cell | undefined} cell
 * @param {string} words
 */
function linked(pack, table, cell, words) {
  if (!cell?.id) return words;
  const address = table.lists === "missions" ? `${cell.id}/` : `secondaries/#${cell.id}`;
  return el("a", { href: new URL(pack.folder + address, ROOT) }, words);
}

/**
 * Marks rows of the table as the page prints it, and unmarks the rest.
 * @param {string} path
 * @param {Row[]} rows
 */
export function highlight(path, rows, place = 0) {
  for (const line of document.querySelectorAll(`[data-rows="${CSS.escape(path)}"] [data-row]`)) {
    line.ariaCurrent = rows.some((row) => row.id === line.getAttribute("data-row")) ? "true" : null;
    line.querySelectorAll("td").forEach((cell, n) => cell.classList.toggle("is-chosen", n === place));
  }
}
