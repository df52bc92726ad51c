// The desk's two dialogs: a paper result, and a name to mend.
import { el, fill } from "../../dom.js";
import { exact } from "./reports.js";
import { playerOf, tidy } from "./tally.js";

/**
 * @typedef {import("./desk.js").Desk} Desk
 * @typedef {import("./reports.js").Result} Result
 */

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
    const options = [{ id: "", name: "Choose…" }, ...sides(), { id: " ", name: "A draw" }];
    const chosen = was && !was.fault ? was.winner || " " : "";
    fill(
      form.winner,
      options.map(({ id, name }) => el("option", { value: id, selected: id === chosen }, name)),
    );
  }

  function save() {
    const seats = [...form.querySelectorAll("fieldset")].map((fields, place) => {
      const [name, ...figures] = [...fields.querySelectorAll("input")].map(({ value }) => value);
      return {
        side: sides()[place].id,
        name,
        figures: Object.fromEntries(rules().figures.map(({ name }, n) => [name, figures[n]])),
      };
    });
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
