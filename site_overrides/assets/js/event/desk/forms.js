// The desk's two dialogs: a paper result, and a name to mend.
import { el, fill } from "../../dom.js";
import { overallWinner } from "../../play/score.js";
import { exact } from "./reports.js";
import { playerOf, tidy } from "./tally.js";

/**
 * @typedef {import("./desk.js").Desk} Desk
 * @typedef {import("./reports.js").Result} Result
 */

// No side has this id, and it is not the empty one that the form would refuse.
const DRAW = " ";

/** @type {(form: HTMLFormElement, save: () => unknown) => void} */
function open(form, save) {
  const dialog = /** @type {HTMLDialogElement} */ (form.parentElement);
  form.onsubmit = (event) => {
    event.preventDefault();
    dialog.close();
    save();
  };
  dialog.showModal();
}

/** @type {(value?: import("./reports.js").Exact | null) => string} */
const typed = (value) => (value ? value.join("/").replace(/\/1$/, "") : "");

/** @type {(rules: import("./reports.js").Round, place: number, isBye: boolean, seat?: Result["seats"][0]) => Node} */
function seatFields(rules, place, isBye, seat) {
  const attributes = { required: true, pattern: ".*\\S.*", maxlength: 60, list: "desk-players", value: seat?.name };
  /** @param {any} event */
  const oninput = ({ target }) =>
    target.setCustomValidity(exact(target.value) ? "" : "Give a number, such as 14 or 7.5.");
  return el(
    "fieldset",
    {},
    el("legend", {}, isBye ? "A bye counts as a win" : rules.sides[place].name),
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
function followFigures(form, { overall, sides }) {
  const figures = written(form).map(([, ...typed]) => typed.map(exact));
  if (!overall.length || figures.length < sides.length || figures.flat().includes(null)) return;
  const values = (/** @type {number} */ n) =>
    Object.fromEntries(sides.map(({ id }, place) => [id, place * figures[0].length + n]));
  const decided = { sides, overall: overall.map(({ name }, n) => ({ name, values: values(n) })) };
  form.winner.value = overallWinner(decided, /** @type {import("./reports.js").Exact[]} */ (figures.flat())) ?? DRAW;
}

/** @type {(desk: Desk, form: HTMLFormElement, round: number, table: number, corrected: Result[]) => void} */
export function enterPaper(desk, form, round, table, corrected) {
  const find = (/** @type {string} */ name) => /** @type {HTMLElement} */ (form.querySelector(name));
  const rules = () => desk.event.rules[form.round.value - 1];
  const sides = () => rules().sides.slice(0, +form.table.value ? Infinity : 1);
  let shape = "";

  // What has been typed stays, unless the new round or table asks for something else.
  function draw() {
    const isBye = !+form.table.value;
    const isTaken = desk
      .tally()
      .games.some((game) => game.round === +form.round.value && game.table === +form.table.value);
    find("[data-if=replaces]").hidden = isBye || !isTaken;
    find("[data-if=contest]").hidden = form.winner.disabled = isBye;
    if (shape === (shape = JSON.stringify([sides(), rules().figures.map(({ name }) => name)]))) return;
    const [was] = corrected;
    fill(
      find("[data-slot=seats]"),
      sides().map((_, n) => seatFields(rules(), n, isBye, was?.seats[n])),
    );
    const options = [{ id: "", name: "Choose…" }, ...sides(), { id: DRAW, name: "A draw" }];
    const chosen = was && !was.fault ? was.winner || DRAW : "";
    fill(
      form.winner,
      options.map(({ id, name }) => el("option", { value: id, selected: id === chosen }, name)),
    );
  }

  function save() {
    const seats = written(form).map(([name, ...figures], place) => ({
      side: sides()[place].id,
      name,
      figures: Object.fromEntries(rules().figures.map(({ name }, n) => [name, figures[n]])),
    }));
    const paper = { winner: form.winner.disabled ? seats[0].side : form.winner.value.trim(), seats };
    return desk.enter({ round: +form.round.value, table: +form.table.value, paper }, corrected);
  }

  for (const [select, value] of [
    [form.round, round],
    [form.table, table],
  ]) {
    select.value = value;
    select.selectedIndex = Math.max(0, select.selectedIndex);
    select.onchange = draw;
  }
  find("[data-slot=seats]").oninput = (/** @type {any} */ { target }) => target.list || followFigures(form, rules());
  find("h3").textContent = corrected[0]?.seats.length ? "Correct a result" : "A paper result";
  draw();
  open(form, save);
}

/** @type {(desk: Desk, form: HTMLFormElement) => void} */
export function mendName(desk, form) {
  const reported = desk.reported.flatMap(({ seats }) => seats.map(({ name }) => tidy(name))).filter(Boolean);
  const names = [...new Map(reported.map((name) => [playerOf(name), name])).values()].sort(new Intl.Collator().compare);
  fill(
    form.was,
    names.map((name) => el("option", {}, name)),
  );
  form.reset();
  open(form, () => desk.rename(form.was.value, form.now.value));
}
