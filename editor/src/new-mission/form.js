// Show the questions of `missiondeck.editor.mission_form.questions`, and read their answers.

import { el } from "../dom.js";

/**
 * @typedef {object} Question
 * @property {string} key
 * @property {string} label
 * @property {"text" | "prose" | "number" | "choice" | "tick"} kind
 * @property {string} value
 * @property {string} hint
 * @property {Record<string, string>} options
 * @property {Record<string, string[]>} only_if
 * @property {Record<string, Record<string, string>>} follows
 */
/** @typedef {{title: string, note: string, questions: Question[]}} Section */

/** @param {Question} question */
function controlFor({ kind, options }) {
  if (kind === "prose") return el("textarea", { rows: 2 });
  if (kind === "choice") {
    return el(
      "select",
      {},
      Object.entries(options).map(([value, text]) => el("option", { value }, text)),
    );
  }
  if (kind === "tick") return el("input", { type: "checkbox" });
  // A text box keeps whatever was typed, for Python to judge. A number box would hide "six".
  return el("input", { type: "text", inputmode: kind === "number" && "numeric", autocomplete: "off" });
}

class Field {
  /** @param {Question} question */
  constructor(question) {
    const { key, kind, label, hint } = (this.question = question);
    const id = `new-mission-${key}`;
    this.control = Object.assign(controlFor(question), { id, name: key });
    this.control.setAttribute("aria-describedby", `${id}-hint ${id}-fault`);
    this.fault = el("p", { class: "problem", id: `${id}-fault` });
    const caption = el("label", { for: id }, label);
    const parts = kind === "tick" ? [this.control, caption] : [caption, this.control];
    const note = el("small", { id: `${id}-hint`, hidden: !hint }, hint);
    this.element = el("div", { class: `new-mission-${kind}` }, parts, note, this.fault);
  }

  get value() {
    const { control } = this;
    if (control instanceof HTMLInputElement && control.type === "checkbox") return control.checked ? "yes" : "";
    return control.value;
  }

  set value(value) {
    const { control } = this;
    if (control instanceof HTMLInputElement && control.type === "checkbox") control.checked = Boolean(value);
    else if (control.value !== value) control.value = value;
  }

  /** @param {string} [message] */
  showFault(message = "") {
    this.fault.textContent = message;
    this.control.setAttribute("aria-invalid", `${Boolean(message)}`);
  }
}

/**
 * @param {Section[]} sections
 * @param {Record<string, string>} typed The answers that the author has changed. The form keeps it up to date.
 */
export function buildForm(sections, typed) {
  const groups = sections.map((section) => section.questions.map((question) => new Field(question)));
  const fields = groups.flat();

  /** Show the questions that apply, and give their answers. A question depends only on earlier ones. */
  function answers() {
    /** @type {Record<string, string>} */
    const given = {};
    for (const field of fields) {
      const { key, value, only_if: conditions, follows } = field.question;
      const [usual] = Object.entries(follows).map(([other, values]) => values[given[other]]);
      field.value = typed[key] ?? usual ?? value;
      field.element.hidden = !Object.entries(conditions).every(([other, values]) => values.includes(given[other]));
      if (!field.element.hidden) given[key] = field.value;
    }
    return given;
  }

  /** @param {Record<string, string>} faults */
  function showFaults(faults) {
    for (const field of fields) field.showFault(faults[field.question.key]);
    const first = fields.find((field) => faults[field.question.key]);
    first?.control.focus();
    first?.element.scrollIntoView({ block: "nearest" });
  }

  for (const field of fields) {
    field.control.addEventListener("input", () => {
      typed[field.question.key] = field.value;
      field.showFault();
      answers();
    });
  }
  answers();
  const fieldsets = sections.map(({ title, note }, index) =>
    el("fieldset", {}, el("legend", {}, title), note && el("p", { class: "quiet" }, note), inRows(groups[index])),
  );
  return { fieldsets, answers, showFaults };
}

/**
 * A tick starts a row, and names it, since the fields of several rows have one label, such as "Points".
 * @param {Field[]} fields
 */
function inRows(fields) {
  /** @type {HTMLElement[]} */
  const rows = [];
  for (const { question, element } of fields) {
    const isTick = question.kind === "tick";
    const group = isTick ? { role: "group", "aria-label": question.label } : {};
    if (isTick || !rows.length) rows.push(el("div", { class: "new-mission-row", ...group }));
    rows.at(-1)?.append(element);
  }
  return rows;
}
