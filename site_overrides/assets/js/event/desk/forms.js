// The desk's dialogs for a paper result, a name to correct, and text to copy.
import { el, fill } from "../../dom.js";
import { listed } from "../pairing/rounds.js";
import { doubtsAbout, winnerByFigures } from "./paper-checks.js";
import { exact, fromPaper } from "./reports.js";
import { named, playerOf, speller, tidy } from "./standings.js";

/**
 * @typedef {import("./desk.js").Desk} Desk
 * @typedef {import("./reports.js").Result} Result
 */

// No side has this id, and it is not the empty one that the form would refuse.
const DRAW = " ";

/**
 * `save` gives false to keep the form open.
 * @type {(form: HTMLFormElement, save: (button: HTMLElement | null) => unknown) => void}
 */
function open(form, save) {
  const dialog = /** @type {HTMLDialogElement} */ (form.parentElement);
  form.onsubmit = (event) => {
    event.preventDefault();
    if (save(event.submitter) !== false) dialog.close();
  };
  dialog.showModal();
}

/** @type {(value?: import("./reports.js").Exact | null) => string} */
const typed = (value) => (value ? value.join("/").replace(/\/1$/, "") : "");

/** @type {(rules: import("./reports.js").Round, legend: string, seat?: Result["seats"][0]) => Node} */
function seatFields(rules, legend, seat) {
  const attributes = { required: true, pattern: ".*\\S.*", maxlength: 60, list: "desk-players", value: seat?.name };
  /** @param {any} event */
  const oninput = ({ target }) =>
    target.setCustomValidity(exact(target.value) ? "" : "Give a number, such as 14 or 7.5.");
  return el(
    "fieldset",
    {},
    el("legend", {}, legend),
    el("label", {}, "Player", el("input", attributes)),
    rules.figures.map(({ name }, n) =>
      el("label", {}, name, el("input", { required: true, maxlength: 20, oninput, value: typed(seat?.figures[n]) })),
    ),
  );
}

/**
 * For each side, its player's name and then its figures.
 * @type {(form: HTMLFormElement) => string[][]}
 */
const written = (form) =>
  [...form.querySelectorAll("fieldset")].map((side) => [...side.querySelectorAll("input")].map(({ value }) => value));

/**
 * Once the figures that decide the game are typed, they choose the winner. The organiser may still overrule them.
 * @type {(form: HTMLFormElement, rules: import("./reports.js").Round) => void}
 */
function followFigures(form, rules) {
  const figures = written(form).map(([, ...typed]) => typed.map(exact));
  if (figures.length < rules.sides.length || figures.flat().includes(null)) return;
  const winner = winnerByFigures(rules, /** @type {import("./reports.js").Exact[][]} */ (figures));
  if (winner !== null) form.winner.value = winner || DRAW;
}

/** @type {(desk: Desk, form: HTMLFormElement, round: number, table: number, corrected: Result[]) => void} */
export function enterPaper(desk, form, round, table, corrected) {
  const find = (/** @type {string} */ name) => /** @type {HTMLElement} */ (form.querySelector(name));
  const rules = () => desk.event.rules[form.round.value - 1];
  const sides = () => rules().sides.slice(0, +form.table.value ? Infinity : 1);
  const { games, pairings, spelt } = desk.tally();
  const paired = () => pairings.get(+form.round.value)?.tables.find(({ table }) => table === +form.table.value);
  let shape = "";
  /** @type {string[]} the names that the form has filled in */
  let offered = [];

  /** A name that the organiser has typed, or that the report has, stays. */
  function offerNames() {
    const fields = /** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("[list]"));
    offered = sides().map(({ id }, n) => {
      const name = paired()?.players[id] ?? "";
      if (["", offered[n]].includes(fields[n].value)) fields[n].value = name;
      return name;
    });
  }

  /** @type {(typed: Result) => string[]} */
  function strangers({ report, seats }) {
    const names = Object.values(paired()?.players ?? {});
    if (!report.table || !pairings.has(report.round) || seats.every(({ name }) => names.includes(spelt(name))))
      return [];
    return [names.length ? `${listed(names)} were paired at this table.` : "Nobody was paired at this table."];
  }

  // What has been typed stays, unless the new round or table asks for something else.
  function draw() {
    const isBye = !+form.table.value;
    const isTaken = games.some((game) => game.round === +form.round.value && game.table === +form.table.value);
    find("[data-if=replaces]").hidden = isBye || !isTaken;
    find("[data-if=contest]").hidden = form.winner.disabled = isBye;
    if (shape === (shape = JSON.stringify([sides(), rules().figures.map(({ name }) => name)]))) return;
    const [was] = corrected;
    fill(
      find("[data-slot=seats]"),
      sides().map(({ name }, n) =>
        seatFields(rules(), isBye ? `A bye counts as a ${desk.event.byeOutcome}` : name, was?.seats[n]),
      ),
    );
    const options = [{ id: "", name: "Choose…" }, ...sides(), { id: DRAW, name: "A draw" }];
    const chosen = was?.winner || (was?.fault === "" ? DRAW : "");
    fill(
      form.winner,
      options.map(({ id, name }) => el("option", { value: id, selected: id === chosen }, name)),
    );
  }

  /** @type {(doubts: string[], mayOverrule?: boolean) => false} */
  function question(doubts, mayOverrule) {
    fill(
      find("[data-slot=doubts]"),
      doubts.map((doubt) => el("p", {}, doubt)),
    );
    find("[data-if=doubts]").hidden = !doubts.length;
    find("[name=anyway]").hidden = !mayOverrule;
    if (doubts.length) find(".actions").scrollIntoView({ block: "nearest" });
    return false;
  }

  /** @param {HTMLElement | null} button */
  function save(button) {
    const seats = written(form).map(([name, ...figures], place) => ({
      side: sides()[place].id,
      name,
      figures: Object.fromEntries(rules().figures.map(({ name }, n) => [name, figures[n]])),
    }));
    const paper = { winner: form.winner.disabled ? seats[0].side : form.winner.value.trim(), seats };
    const typed = fromPaper(rules(), { round: +form.round.value, table: +form.table.value, paper });
    const [{ fault }] = named([typed], speller(desk.names));
    if (fault) return question([fault]);
    const odd = desk.restated(typed, corrected).length ? [] : doubtsAbout(desk.event, typed);
    const doubts = button === find("[name=anyway]") ? [] : [...strangers(typed), ...odd];
    return doubts.length ? question(doubts, true) : desk.enter(typed, corrected);
  }

  const count = Math.max(
    desk.event.tables,
    ...[...pairings.values()].flatMap(({ tables }) => tables.map(({ table }) => table)),
  );
  fill(
    form.table,
    Array.from({ length: count }, (_, n) => el("option", {}, n + 1)),
    el("option", { value: 0 }, "A bye"),
  );
  for (const [select, value] of [
    [form.round, round],
    [form.table, table],
  ]) {
    select.value = value;
    select.selectedIndex = Math.max(0, select.selectedIndex);
    select.onchange = () => (draw(), offerNames());
  }
  find("[data-slot=seats]").oninput = (/** @type {any} */ { target }) => target.list || followFigures(form, rules());
  find("h3").textContent = corrected[0]?.seats.length ? "Correct a result" : "A paper result";
  form.oninput = () => question([]);
  question([]);
  draw();
  offerNames();
  open(form, save);
  // With the names filled in, the first thing to type is a figure.
  if (paired()) /** @type {HTMLElement} */ (form.querySelector(":is(input, select):invalid"))?.focus();
}

/** @type {(desk: Desk, form: HTMLFormElement) => void} */
export function correctName(desk, form) {
  const known = [...desk.tally().players, ...desk.reported.flatMap(({ seats }) => seats)];
  const reported = known.map(({ name }) => tidy(name)).filter(Boolean);
  const names = [...new Map(reported.map((name) => [playerOf(name), name])).values()].sort(new Intl.Collator().compare);
  fill(
    form.was,
    names.map((name) => el("option", {}, name)),
  );
  form.reset();
  open(form, () => desk.rename(form.was.value, form.now.value));
}

/** @type {(form: HTMLFormElement, title: string, text: string) => Promise<void>} */
export async function offerText(form, title, text) {
  const [heading, said] = form.querySelectorAll("h3, p");
  [heading.textContent, said.textContent, form.text.value] = [title, "", text];
  open(form, () => {});
  try {
    await navigator.clipboard.writeText(text);
    said.textContent = "Copied. Paste it where the players will see it.";
  } catch {
    said.textContent = "This browser will not copy for us. Select the text and copy it.";
    form.text.select();
  }
}
