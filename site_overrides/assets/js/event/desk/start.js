// The results desk. The element of `event_desk.html` comes in; results are collected and ranked on it.
import { fill } from "../../dom.js";
import { ROOT } from "../../tools.js";
import { download, resultRows, standingRows } from "./csv.js";
import { Desk } from "./desk.js";
import { enterPaper, mendName } from "./forms.js";
import { slots } from "./view.js";

const FATES = { new: "new", repeated: "already here", conflicting: "in conflict", faulty: "that cannot count" };

/** @param {string[]} fates */
function summary(fates) {
  if (!fates.length)
    return "There is no result link in that. A result link has #game= in it: players get it from Share result.";
  const counts = Object.entries(FATES).map(([fate, words]) => [fates.filter((each) => each === fate).length, words]);
  const said = counts.filter(([count]) => count).map((pair) => pair.join(" "));
  return `Found ${fates.length} link${fates.length > 1 ? "s" : ""}: ${said.join(", ")}.`;
}

/** @param {HTMLElement} element */
export async function start(element) {
  const find = (/** @type {string} */ name) => /** @type {HTMLElement} */ (element.querySelector(name));
  const [paste, paper, rename] = element.querySelectorAll("form");
  const said = find("[data-slot=said]");
  /** @type {import("./reports.js").Event} */
  const event = JSON.parse(element.dataset.event ?? "");
  try {
    event.rules = await Promise.all(
      event.rounds.map(async (round) => (await fetch(`${ROOT}${round}play.json`)).json()),
    );
  } catch {
    find("[data-if=failed]").hidden = false;
    return;
  }
  const desk = new Desk(event);
  /** @type {import("./view.js").Enter} */
  const enter = (round, table, corrected = []) => enterPaper(desk, paper, round, table, corrected);

  desk.changed = () => {
    const tally = desk.tally();
    const focused = document.activeElement;
    for (const [name, children] of Object.entries(slots(desk, tally, enter)))
      fill(find(`[data-slot=${name}]`), children);
    const applies = {
      ready: true,
      unsaved: !desk.stored,
      unreadable: desk.unreadable,
      open: find("[data-slot=open]").hasChildNodes(),
      any: tally.games.length,
      aside: tally.aside.length,
      kept: desk.reported.length,
    };
    for (const [name, shown] of Object.entries(applies)) find(`[data-if=${name}]`).hidden = !shown;
    said.textContent = "";
    if (!focused?.isConnected) said.focus({ preventScroll: true });
  };

  /** The first gap is most likely the sheet in the organiser's hand. */
  function enterNext() {
    const gap = /** @type {HTMLElement | null} */ (element.querySelector("[data-state=missing]"));
    return gap ? gap.click() : enter(1, 0);
  }
  /** @type {Record<string, (click: any) => unknown>} */
  const actions = {
    enter: enterNext,
    rename: () => mendName(desk, rename),
    close: ({ target }) => target.closest("dialog").close(),
    standings: () => download(`${event.id}-standings.csv`, standingRows(event, desk.tally().standings)),
    results: () => download(`${event.id}-results.csv`, resultRows(event, desk.tally().games)),
    clear: () => confirm("Delete every result of this event from this browser?") && desk.clear(),
  };
  for (const button of element.querySelectorAll("[data-do]"))
    button.addEventListener("click", actions[button.getAttribute("data-do") ?? ""]);
  paste.onsubmit = async (submit) => {
    submit.preventDefault();
    const fates = await desk.paste(paste.text.value);
    said.textContent = summary(fates);
    if (fates.length) paste.reset();
  };
  // Another tab may be collecting the same event, and this one must not write over what it saves.
  addEventListener("storage", ({ key }) => key?.endsWith(desk.key) && desk.resume());
  await desk.resume();
}
