// Rolls on the table named by `data-table`. A secret roll, and rows already drawn, are kept until a new game.
import { button } from "../dice/controls.js";
import { el, fill } from "../dom.js";
import { load, save } from "../store.js";
import { packOf, rowsFor } from "./data.js";
import { highlight, rowWords } from "./result.js";
import { roller } from "./roller.js";

/**
 * @typedef {import("./throw.js").Throw} Roll
 * @typedef {{drawn?: string[], secret?: Roll, revealed?: boolean, before?: Roll[]}} Rolled
 *   A table that another leads to may be rolled again while a roll is hidden. Those `before` are kept too.
 * @typedef {Rolled & {game?: number, earlier?: Kept}} Kept a game is known by when it began
 */

/**
 * The page and the play screen may both show one table, so they share what is kept, even with no storage.
 * @type {Record<string, Kept>}
 */
const kept = {};

/**
 * Whoever rolled in secret must be able to look, and hide it again before handing the phone over.
 * @param {import("./data.js").Table} table
 * @param {Roll[]} secrets
 */
function hidden(table, secrets) {
  /** @type {(rolled: Roll, place: number) => string} */
  const told = ({ dice, total }, place) => {
    const words = rowsFor(table, total).map((row) => rowWords(table, row, table.read === "apart" ? place : undefined));
    return [dice && `Rolled ${total}`, ...words].filter(Boolean).join(" · ");
  };
  const results = secrets.map((rolled) => [rolled, ...(rolled.others ?? [])].map(told).join("; "));
  const cover = table.dice ? "Rolled, and hidden." : "Drawn, and hidden.";
  const words = el("p", {}, cover);
  const peek = button("Peek", () => {
    const isHidden = words.textContent === cover;
    fill(words, isHidden ? results.join(". Before that: ") : cover);
    fill(peek, isHidden ? "Hide" : "Peek");
  });
  return [words, peek];
}

/** @param {HTMLElement} element */
export async function start(element) {
  const pack = await packOf(element);
  const path = element.dataset.table ?? "";
  const table = pack?.tables[path];
  if (!pack || !table) return;
  // A game from a link has rolls of its own, which are not saved.
  const isLinked = !!element.closest("[data-linked]");
  const key = `${isLinked ? "linked-" : ""}table:${pack.folder}${path}`;
  let isDue = "led" in element.dataset;
  kept[key] ??= load(key) ?? {};

  /** @param {Kept} state */
  const keep = (state) => {
    kept[key] = state;
    if (!isLinked) save(key, state);
    document.dispatchEvent(new Event(key));
  };
  const drawn = () => kept[key].drawn ?? [];
  const secrets = () => {
    const { secret, before = [] } = kept[key];
    return secret ? [secret, ...before] : [];
  };
  /** With `draw`, the rows that have come up, in the open or in secret. */
  const used = () => {
    const unseen = secrets().flatMap(({ total }) => rowsFor(table, total).slice(0, 1));
    return table.draw ? [...new Set([...drawn(), ...unseen.reverse().map(({ id }) => id)])] : [];
  };
  const dice = roller(pack, path, {
    label: table.secret ? `${table.dice ? "Roll " + table.dice : "Draw"} in secret` : undefined,
    column: element.dataset.column,
    quiet: isLinked,
    barred: (row) => (used().includes(row.id) ? "That has come up already, so roll again" : ""),
    onResult: (row) => table.draw && !table.secret && keep({ ...kept[key], drawn: [...drawn(), row.id] }),
    onReroll: () => table.draw && keep({ ...kept[key], drawn: drawn().slice(0, -1), secret: undefined, before: [] }),
    onRoll: table.secret ? hide : undefined,
  });
  /** @param {Roll} rolled */
  function hide(rolled) {
    isDue = false;
    keep({ ...kept[key], secret: rolled, revealed: false, before: kept[key].revealed ? [] : secrets() });
  }
  const unmark = () => isLinked || highlight(path, []);
  const state = el("div", { class: "actions", "aria-live": "polite" });
  const reveal = () => keep({ ...kept[key], revealed: true, drawn: used() });
  const reset = () => keep({});
  const takeBack = () => (fill(dice.result), unmark(), keep({ ...kept[key], drawn: drawn().slice(0, -1) }));
  const isOnPage = element.classList.contains("roller-slot");

  /**
   * A new game starts with nothing rolled. Should it be undone, the game before gets its rolls back.
   * @param {any} event
   */
  function followGame({ detail: { from, to } }) {
    const { earlier, ...now } = kept[key];
    if (now.game !== to) keep({ ...(earlier?.game === to && earlier), game: to, earlier: { ...now, game: from } });
  }

  /** @param {Event} [change] */
  const draw = (change) => {
    const { secret, revealed, before = [] } = isDue ? /** @type {Rolled} */ ({}) : kept[key];
    const hadFocus = element.contains(document.activeElement);
    const names = drawn().map((id) => {
      const row = table.rows.find((each) => each.id === id);
      return row?.label || (row?.cells[0]?.text ?? id);
    });
    dice.controls.hidden = table.draw ? used().length >= table.draw : Boolean(secret);
    if (secret && revealed && !dice.result.hasChildNodes()) dice.show(secret, isLinked || !change || !hadFocus);
    if (!revealed && (secret || names.length === 0)) {
      fill(dice.result);
      unmark();
    }
    fill(
      state,
      secret && !revealed && [...hidden(table, [secret, ...before]), button("Reveal", reveal)],
      names.length > 0 && el("p", {}, `Drawn (${names.length} of ${table.draw}): ${names.join(", ")}`),
      names.length > 0 && !table.secret && button("Take back", takeBack),
      (revealed || (isOnPage && names.length > 0)) && button("Start again", reset),
    );
    const usable = [...element.querySelectorAll("button")].find((each) => each.offsetParent);
    if (hadFocus && (dice.controls.hidden || !element.contains(document.activeElement))) usable?.focus();
  };

  const title = !isOnPage && el("b", {}, table.name);
  const rulings = table.rulings.map((ruling) => el("p", { class: "quiet" }, `Our ruling: ${ruling}`));
  fill(element, el("div", { class: "roller" }, title, dice.element, state, rulings));
  document.addEventListener(key, draw);
  document.addEventListener("missiondeck:game", followGame);
  draw();
}
