// The controls that every roll has: a button to roll, and a field for real dice.
import { el } from "../dom.js";
import { parseDice, readRoll, roll } from "./roll.js";

/** @typedef {import("./roll.js").Roll} Roll */

/**
 * @param {string} label
 * @param {() => void} onclick
 */
export const button = (label, onclick, kind = "") =>
  el("button", { type: "button", class: `button ${kind}`, onclick }, label);

/**
 * A draw from a deck has no dice to show.
 * @param {Roll} rolled
 */
export function showRoll({ dice, faces, added, total }) {
  if (!dice) return [];
  return [
    ...(faces.length > 1 || added ? faces : []).map((face) => el("span", { class: "die" }, face)),
    ...(added ? [el("span", { class: "die die--added" }, signed(added))] : []),
    el("span", { class: "die die--total" }, total),
  ];
}

/** @param {number} number */
export const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);

/**
 * @param {string} label of the button
 * @param {() => string} dice
 * @param {(rolled: Roll) => void} use
 * @param {string} name what the roll is for, to tell several sets of controls apart
 * @param {...(Node | false)} before
 */
export function rollControls(label, dice, use, name, ...before) {
  /** @param {string | null} typed */
  const act = (typed) => {
    const valid = parseDice(dice());
    if (!valid) return "Write dice like 2D6 or 3D10+2.";
    const rolled = typed === null ? roll(dice()) : readRoll(dice(), typed);
    if (!rolled) return `Type what ${valid.text} showed: each die, or their sum.`;
    use(rolled);
    return "";
  };
  return rollForm(label, act, name, ...before);
}

/**
 * @param {string} label of the button
 * @param {(typed: string | null) => string} act rolls, or reads the real dice, and says what is wrong if it cannot
 * @param {string} name what the roll is for, or nothing if it cannot be made with real dice
 * @param {...(Node | false)} before
 */
export function rollForm(label, act, name, ...before) {
  const problem = el("p", { class: "roller__problem", role: "alert" });
  const field = el("input", {
    inputmode: "decimal",
    enterkeyhint: "done",
    placeholder: "Real dice",
    "aria-label": `Real dice for ${name}`,
  });
  /** @param {boolean} typed */
  const attempt = (typed) => {
    problem.textContent = act(typed ? field.value : null);
    if (!problem.textContent) field.value = "";
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    // Enter in another field, such as the one that names the dice, rolls them.
    const focused = document.activeElement;
    attempt(field.value !== "" || !before.some((each) => each && each.contains(focused)));
    if (problem.textContent) field.focus();
  };
  const main = button(label, () => attempt(false), "button--main");
  const onclick = (/** @type {MouseEvent} */ event) => event.detail && field.focus(); // Safari gives a button no focus
  const typed = el("span", { class: "roller__typed" }, field, el("button", { class: "button", onclick }, "Use"));
  return el("form", { class: "roller__controls", onsubmit }, before, main, name && typed, problem);
}
