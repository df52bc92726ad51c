// Plain dice, and the log of every roll.
import { el, fill } from "../dom.js";
import { button, rollControls, showRoll, signed } from "./controls.js";
import { log, record } from "./log.js";

/** @param {HTMLElement} element */
export function start(element) {
  const dice = el("input", { value: "2D6", class: "roller__dice", autocapitalize: "characters", "aria-label": "Dice" });
  const latest = el("p", { class: "roller__result", role: "status" });
  const list = el("ol", { class: "roller__log", tabindex: 0, "aria-label": "Latest rolls" });
  const clear = button("Clear the log", () => (fill(latest), record(null)));
  const draw = () => {
    list.hidden = clear.hidden = log.length === 0;
    fill(list, log.map((entry) => el("li", {}, el("b", {}, entry.dice && entry.total), ` ${describe(entry)}`)));
  };
  const use = (/** @type {import("./roll.js").Roll} */ rolled) => {
    fill(latest, showRoll(rolled));
    record(rolled);
  };
  const controls = rollControls("Roll", () => dice.value, use, "this roll", dice);
  fill(element, el("div", { class: "roller" }, controls, latest, list, clear));
  document.addEventListener("missiondeck:rolled", draw);
  draw();
}

/** @param {import("./log.js").Entry} entry */
function describe(entry) {
  if (!entry.dice) return entry.what;
  const added = entry.added ? ` ${signed(entry.added)}` : "";
  const faces = entry.faces.length > 1 ? ` (${entry.faces.join(", ")})` : "";
  return `on ${entry.dice}${faces}${added}${entry.typed ? ", real dice" : ""}${entry.what && " · " + entry.what}`;
}
