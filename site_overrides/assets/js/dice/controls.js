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

/** @param {Roll} rolled */
export const showRoll = (rolled) => [
  ...(rolled.faces.length > 1 ? rolled.faces : []).map((face) => el("span", { class: "die" }, face)),
  el("span", { class: "die die--total" }, rolled.total),
];

/**
 * @param {string} label of the button
 * @param {() => string} dice
 * @param {(rolled: Roll) => void} use
 * @param {string} name what the roll is for, to tell several sets of controls apart
 * @param {...(Node | false)} before
 */
export function rollControls(label, dice, use, name, ...before) {
  const problem = el("p", { class: "roller__problem", role: "alert" });
  const field = el("input", {
    inputmode: "decimal",
    enterkeyhint: "done",
    placeholder: "Real dice",
    "aria-label": `Real dice for ${name}`,
  });
  /** @param {boolean} typed */
  const act = (typed) => {
    const valid = parseDice(dice());
    const rolled = valid && (typed ? readRoll(dice(), field.value) : roll(dice()));
    const fix = valid ? `Type what ${valid.text} showed: each die, or their sum.` : "Write dice like 2D6 or 3D10+2.";
    problem.textContent = rolled ? "" : fix;
    if (!rolled) return;
    field.value = "";
    use(rolled);
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    // Enter in another field, such as the one that names the dice, rolls them.
    const focused = document.activeElement;
    act(field.value !== "" || !before.some((each) => each === focused));
    if (problem.textContent) field.focus();
  };
  const main = button(label, () => act(false), "button--main");
  const onclick = (/** @type {MouseEvent} */ event) => event.detail && field.focus(); // Safari gives a button no focus
  const typed = el("span", { class: "roller__typed" }, field, el("button", { class: "button", onclick }, "Use"));
  return el("form", { class: "roller__controls", onsubmit }, before, main, typed, problem);
}
