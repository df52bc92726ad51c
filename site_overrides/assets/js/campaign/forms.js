// The forms that open over a campaign's page: a game's result, a change to a stock, a new unit, and a link to share.
import { el, fill } from "../dom.js";
import { box, button, small } from "../play/controls.js";
import { fielding, outcomesOf, spentOn } from "./standing.js";
import { unitName } from "./words.js";

/**
 * @typedef {import("./standing.js").Campaign} Campaign
 * @typedef {import("./standing.js").Standing} Standing
 * @typedef {import("./standing.js").Stop} Stop
 * @typedef {import("./standing.js").Listed} Listed
 * @typedef {import("./saved.js").Entry} Entry
 * @typedef {import("./saved.js").Fared} Fared
 * @typedef {Omit<import("./saved.js").GameEntry, "winner"> & {winner: string | null}} Draft
 * @typedef {import("../dom.js").Child} Child
 *
 * @typedef {object} Form
 * @property {string} title
 * @property {Child[]} fields
 * @property {string} action the words on its button
 * @property {() => Entry | string} read the entry, or what is wrong
 */

const [NONE, NOBODY] = ["(none)", "(nobody)"];
const MOST_AT_ONCE = 1e9;

/** @type {(dialog: HTMLDialogElement, title: string, fields: Child[], main: Child, onsubmit?: () => void) => void} */
function show(dialog, title, fields, main, onsubmit) {
  const actions = box(
    "actions",
    main,
    button({ class: "button" }, () => dialog.close(), onsubmit ? "Cancel" : "Close"),
  );
  const form = el("form", {}, el("h3", { id: "campaign-form" }, title), fields, actions);
  form.onsubmit = (event) => (event.preventDefault(), dialog.open && onsubmit?.());
  fill(dialog, form);
  if (!dialog.open) dialog.showModal();
}

/** @type {(dialog: HTMLDialogElement, form: Form, take: (entry: Entry) => void) => void} */
export function ask(dialog, { title, fields, action, read }, take) {
  const problem = el("p", { role: "alert" });
  show(dialog, title, [...fields, problem], el("button", { class: "button button--main" }, action), () => {
    const entry = read();
    if (typeof entry === "string") return fill(problem, entry).scrollIntoView({ block: "center" });
    dialog.close();
    take(entry);
  });
}

/** @type {(options: (string | number)[][], value: unknown, more?: Record<string, unknown>) => HTMLSelectElement} */
export const select = (options, value, attributes = {}) =>
  el(
    "select",
    attributes,
    options.map(([each, name]) => el("option", { value: each, selected: each === value }, name)),
  );

/** @type {(most: number) => number[][]} */
export const upTo = (most) => Array.from({ length: most + 1 }, (_, n) => [n, n]);

/** @type {(label: string, control: HTMLElement) => HTMLLabelElement} */
function labelled(label, control) {
  control.setAttribute("aria-label", label);
  return el("label", {}, label, control);
}

/**
 * The next game before anything is entered, or as the calculator hands it back. A lost unit takes its pilot with it.
 * @type {(campaign: Campaign, standing: Standing, stop: Stop, played?: import("./handover.js").Played) => Draft}
 */
export function draftOf(campaign, standing, stop, played) {
  const units = stop.units.map((listed) => {
    /** @type {(fate: string) => number} */
    const met = (fate) => Math.max(0, Math.trunc(played?.fates[listed.key]?.[fate] ?? 0) || 0);
    const fielded = played ? Math.max(0, listed.count - met("absent")) : fielding(campaign, standing, listed).count;
    const lost = Math.min(
      fielded,
      stop.lost.reduce((sum, fate) => sum + met(fate), 0),
    );
    return { unit: listed.unit, fielded, lost, pilotLost: !!listed.pilot && lost > 0 && lost === fielded };
  });
  const { outcomes = [], winner = null, code = "" } = played ?? {};
  return { kind: "game", stop: stop.id, outcomes, winner, units, code };
}

/** @type {(stop: Stop, draft: Draft) => Form} */
export function gameForm(stop, draft) {
  const results = resultFields(stop, draft);
  const losses = stop.units.flatMap((listed) => {
    const fared = draft.units.find(({ unit }) => unit === listed.unit);
    return fared?.fielded ? lossFields(listed, fared) : [];
  });
  return {
    title: stop.name,
    fields: [...results.fields, losses.length > 0 && el("h4", {}, "What was lost?"), ...losses.map(({ row }) => row)],
    action: "Record the game",
    read: () => ({ ...draft, ...results.read(), units: losses.map(({ read }) => read()) }),
  };
}

/**
 * A choice for each contest. The winner is asked for only where the result does not say.
 * @param {Stop} stop
 * @param {Draft} draft
 */
function resultFields(stop, draft) {
  const contests = stop.contests.map(({ name, outcomes }) => {
    const given = outcomes.map(({ key }) => key).filter((key) => draft.outcomes.includes(key));
    const options = [["", "Choose…"], ...outcomes.map(({ key, name }) => [key, name]), [NONE, "None of these"]];
    const control = select(options, given.at(-1) ?? (draft.winner === null ? "" : NONE), { required: true });
    // An automatic win and a result may both count, and the list can show only one.
    const keys = () => (control.value === given.at(-1) ? given : control.value === NONE ? [] : [control.value]);
    return { control, keys, label: labelled(name || "Result", control) };
  });
  const sides = [["", "Choose…"], ...stop.sides.map(({ id, name }) => [id, name]), [NOBODY, "Nobody"]];
  const winner = select(sides, draft.winner === "" ? NOBODY : draft.winner);
  const winnerLabel = labelled("Winner", winner);
  function showWinner() {
    const isImplied = !stop.hasOverall && contests.length === 1 && contests[0].control.value !== NONE;
    [winnerLabel.hidden, winner.required] = [isImplied, !isImplied];
  }
  for (const { control } of contests) control.onchange = showWinner;
  showWinner();
  function read() {
    const outcomes = contests.flatMap(({ keys }) => keys());
    const won = winnerLabel.hidden ? outcomesOf(stop, outcomes)[0].winner : winner.value;
    return { outcomes, winner: won === NOBODY ? "" : won };
  }
  return { fields: [...contests.map(({ label }) => label), winnerLabel], read };
}

/** @type {(listed: Listed, fared: Fared) => {row: HTMLElement, read: () => Fared}} */
function lossFields(listed, fared) {
  const isOne = fared.fielded === 1;
  const unit = el("input", { type: "checkbox", checked: fared.lost > 0, "aria-label": `${unitName(listed)} is lost` });
  const several = select(upTo(fared.fielded), fared.lost);
  const pilot = el("input", { type: "checkbox", checked: fared.pilotLost });
  unit.onchange = () => (pilot.checked = unit.checked && !!listed.pilot);
  const row = box(
    "campaign__loss",
    isOne
      ? el("label", { class: "campaign__tick" }, unit, el("span", {}, listed.name, small(!listed.pilot && listed.side)))
      : labelled(`${listed.name}: how many of ${fared.fielded}?`, several),
    listed.pilot &&
      el("label", { class: "campaign__tick campaign__tick--under" }, pilot, `${listed.pilotName} is lost`),
  );
  return { row, read: () => ({ ...fared, lost: isOne ? +unit.checked : +several.value, pilotLost: pilot.checked }) };
}

/** @type {(standing: Standing, entries: Entry[], stock: import("./standing.js").Stock) => Form} */
export function stockForm(standing, entries, stock) {
  const [left, most] = [standing.stocks.get(stock.id) ?? 0, stock.maxPerUnit];
  const way = select(
    [
      ["-", "Spend"],
      ["+", "Gain"],
    ],
    left > 0 ? "-" : "+",
  );
  const amount = el("input", { type: "number", inputmode: "numeric", min: 1, max: MOST_AT_ONCE, required: true });
  const units = [...standing.units.values()].map((each) => [each.unit, unitName(each)]);
  const unit = select([["", "No one unit"], ...units], "");
  const why = el("input", { maxlength: 200 });
  return {
    title: `${stock.name}: ${left} left`,
    fields: [
      stock.text && el("p", {}, stock.text),
      labelled("Spend or gain", way),
      labelled("How many", amount),
      units.length > 0 && labelled("For", unit),
      labelled("Note", why),
    ],
    action: "Record it",
    read() {
      const [number, isSpent] = [+amount.value, way.value === "-"];
      if (isSpent && number > left) return left > 0 ? `There are only ${left} left.` : "There are none left.";
      if (isSpent && most && units.length) {
        if (!unit.value) return `Choose a unit: each may have at most ${most}.`;
        const had = spentOn(entries, stock, unit.value);
        const allowed = most * (standing.units.get(unit.value)?.count ?? 1);
        if (had + number > allowed) return `This unit may have at most ${allowed} in the campaign, and has had ${had}.`;
      }
      return {
        kind: "stock",
        stock: stock.id,
        amount: isSpent ? -number : number,
        unit: unit.value,
        why: why.value.trim(),
      };
    },
  };
}

/** @returns {Form} */
export function unitForm() {
  const name = el("input", { maxlength: 80, required: true });
  return {
    title: "Add a unit",
    fields: [labelled("Name", name)],
    action: "Add it",
    read: () =>
      name.value.trim() ? { kind: "join", unit: `own:${Date.now()}`, name: name.value.trim() } : "Give it a name.",
  };
}

/** @type {(dialog: HTMLDialogElement, link: string) => void} */
export function showLink(dialog, link) {
  const said = el("p", { role: "status" }, "The link holds the campaign as it stands now. Share again after a change.");
  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
      fill(said, "Copied.");
    } catch {
      fill(said, "This browser will not copy for us. Select the link and copy it.");
    }
  }
  const fields = [labelled("The campaign's link", el("textarea", { readonly: true, rows: 4 }, link)), said];
  show(dialog, "Share this campaign", fields, button({ class: "button button--main" }, copy, "Copy link"));
}
