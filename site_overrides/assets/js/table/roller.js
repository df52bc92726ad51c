// Controls to roll on one table, which follow it through any table that it leads to.
import { button, rollForm } from "../dice/controls.js";
import { record } from "../dice/log.js";
import { el, fill } from "../dom.js";
import { enhance } from "../tools.js";
import { highlight, resultOf } from "./result.js";
import { MOST_ROLLS, makeThrow, modifierFields, readThrow } from "./throw.js";

/**
 * @typedef {import("./data.js").Row} Row
 * @typedef {import("./data.js").Cell} Cell
 * @typedef {import("./throw.js").Throw} Roll
 * @typedef {object} Options
 * @property {string} [label] of the button
 * @property {string} [column] the name of the one to offer first
 * @property {boolean} [quiet] it is not the player's own game, so the log and the page's table are left alone
 * @property {(row: Row) => string} [barred] why a row must be rolled again, if it must
 * @property {(row: Row, cell: Cell | undefined) => void} [onResult]
 * @property {() => void} [onReroll] the player has given up the last result, for an optional reroll
 * @property {(rolled: Roll) => void} [onRoll] takes a roll that need not be made again, in place of showing it
 * @property {(rolled: Roll) => void} [restart] what to do when a later table says to roll again
 */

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
  const modifiers = modifierFields(table);
  const verb = table.dice ? "Roll" : "Draw";

  /** @type {(row: Row) => string} */
  const bySelf = (row) => (row.reroll ? "The table says to roll again" : "");
  /** @type {(row: Row) => string} */
  const whyAgain = (row) => bySelf(row) || (options.barred?.(row) ?? "");
  const isSettled = Boolean(options.onRoll) || table.read === "apart";
  const fresh = () => makeThrow(table, modifiers.added(), (row) => Boolean(whyAgain(row)), isSettled);

  /** @type {(rolled: Roll, why: (row: Row) => string) => import("./result.js").Result[]} */
  const read = (rolled, why) =>
    [rolled, ...(rolled.others ?? [])].map((each, n) =>
      resultOf(pack, table, each, table.read ? n : Math.max(column.selectedIndex, 0), why),
    );

  /** @param {Roll} rolled */
  function show(rolled, quietly = options.quiet) {
    // A roll that `onRoll` took was not barred then, and may since have been barred by itself.
    const why = options.onRoll ? bySelf : whyAgain;
    const results = read(rolled, why);
    const [{ rows, places }] = results;
    const [row] = rows;
    const again = rows.length === 1 ? why(row) : "";
    [rolled, ...(rolled.others ?? [])].forEach((each, n) => {
      const { says, words } = results[n];
      if (!quietly) record(each, [table.name, says || words].filter(Boolean).join(": "));
    });
    fill(result, results.map(({ line }) => line));
    if (!options.quiet) highlight(path, results);
    column.onchange = () => {
      if (!result.hasChildNodes()) return;
      const [now] = read(rolled, () => again);
      result.firstChild?.replaceWith(now.line);
      if (!options.quiet) highlight(path, [now]);
      if (!now.says && !row.then && !table.draw) options.onResult?.(row, row.cells[now.places[0]]);
    };
    if (again) return (options.restart ?? restart)(rolled);
    if (results.some(({ says }) => says)) return result.append(button(`${verb} again`, () => begin(fresh())));
    results.forEach((each, n) => each.rows[0].mayReroll && each.line.after(offerReroll(rolled, n)));
    if (row.then) leadOn(row.then, rolled);
    else options.onResult?.(row, row.cells[places[0]]);
  }

  /**
   * Only the roll in that `place` is made again, so columns that are read apart keep theirs.
   * @type {(rolled: Roll, place: number) => HTMLElement}
   */
  function offerReroll({ others = [], ...first }, place) {
    const reroll = () => {
      options.onReroll?.();
      const again = { ...fresh(), others: undefined };
      const [head, ...rest] = [first, ...others].with(place, again);
      begin({ ...head, others: rest });
    };
    return el("div", { class: "actions" }, el("p", {}, "You may keep this."), button(`${verb} again`, reroll));
  }

  /** @param {Roll} rolled */
  function restart(rolled) {
    // Real dice are the player's to roll again.
    if (!rolled.typed && rolls++ < MOST_ROLLS) show(fresh());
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
    const { name, onlyIf, secret, modifiers: asked } = pack.tables[next];
    if (secret) {
      const tool = el("div", { "data-tool": "table", "data-table": next, "data-led": true });
      result.append(onlyIf && `Only if: ${onlyIf}`, tool);
      return enhance(result);
    }
    const { barred, onResult, quiet } = options;
    const after = roller(pack, next, { barred, onResult, quiet, restart: options.restart ?? restart });
    if (rolled.typed || onlyIf || asked.length > 0 || rolls++ > MOST_ROLLS) {
      result.append(el("p", {}, el("b", {}, name), onlyIf && `. Only if: ${onlyIf}`), after.element);
    } else {
      result.append(after.result);
      after.show(after.fresh());
    }
  }

  /** @param {string | null} typed */
  function act(typed) {
    if (modifiers.problem()) return modifiers.problem();
    const rolled = typed === null ? fresh() : readThrow(table, modifiers.added(), typed);
    const each = table.read === "apart" ? " for each column, in order" : "";
    if (!rolled) return `Type what ${table.dice} showed${each}: each die, or their sum.`;
    const reasons = options.onRoll ? read(rolled, whyAgain).flatMap(({ rows }) => rows.map(whyAgain)) : [];
    const again = reasons.find(Boolean);
    if (!again) begin(rolled);
    return again ? `${again}.` : "";
  }

  const label = options.label || `${verb} ${table.dice}`.trim();
  const chooser = table.columns.length > 1 && !table.read && column;
  const controls = rollForm(label, act, table.dice && table.name, chooser, modifiers.element);
  return { element: el("div", {}, controls, result), controls, result, show, fresh };
}
