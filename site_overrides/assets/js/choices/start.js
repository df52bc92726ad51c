// Makes a mission's choices outside the calculator, in the same saved game, and shows the options that are in play.
import { el } from "../dom.js";
import { box, button, patch } from "../play/controls.js";
import { ownSession } from "../play/session.js";
import { holds, offerBlock, offersOf, quantities } from "./offers.js";

/** @typedef {import("../play/session.js").Session} Session */

/**
 * `data-mission` is the address of the mission's page, if that is not this one.
 * @param {HTMLElement} element
 */
export async function start(element) {
  const address = new URL("play.json", element.dataset.mission ?? location.href);
  /** @type {import("../play/program.js").Data} */
  const data = await (await fetch(address, { cache: "no-cache" })).json();

  function resume() {
    const session = ownSession(data, null, {});
    session.changed = (message = "") => {
      patch(element, box("", controls(session), el("p", { role: "alert" }, message)));
      if (!element.dataset.mission) showInPlay(session);
    };
    session.changed();
  }
  // The calculator, or another tab, may have changed the game.
  document.querySelector("dialog.play")?.addEventListener("close", resume);
  for (const event of ["storage", "pageshow"])
    addEventListener(event, () => document.querySelector(".play[open]") || resume());
  resume();
}

/** @param {Session} session */
function controls(session) {
  const { game } = session;
  if (game.turn > 1 || game.over) {
    const state = game.over ? "Your last game of this mission is over." : `Your game is on turn ${game.turn}.`;
    const again = button({ class: game.over && "play-main" }, () => session.replace(), "Set up a new game");
    return [el("p", {}, `${state} The page shows its choices.`), quantities(session), box("choice-row", again)];
  }
  const offers = offersOf(session).filter(({ refill }) => !refill);
  const undo =
    session.steps.length > 0 &&
    box(
      "choice-row",
      button({}, () => session.undo(), "Undo"),
    );
  return [...offers.map((offer) => offerBlock(session, offer)), quantities(session), undo];
}

/**
 * Folds away each option that has lost to another, and shows the diagram of those that are in play.
 * @param {Session} session
 */
function showInPlay(session) {
  const offers = offersOf(session).filter(({ refill }) => !refill);
  const ids = offers.flatMap(({ id, options }) =>
    options.flatMap((each) => (holds(session, each.held) ? `${id}.${each.id}` : [])),
  );
  let hasDiagram = false;
  for (const combined of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-options]"))) {
    combined.hidden = !combined.dataset.options?.split(" ").every((id) => ids.includes(id));
    hasDiagram ||= !combined.hidden;
  }
  const isCombined = hasDiagram;
  for (const option of /** @type {NodeListOf<HTMLDetailsElement>} */ (document.querySelectorAll("[data-option]"))) {
    const id = option.dataset.option ?? "";
    const isInPlay = option.classList.toggle("option--in-play", ids.includes(id));
    const makers = offers.filter((offer) => id.startsWith(`${offer.id}.`));
    const isSettled = makers.every(({ options }) => options.some(({ held }) => holds(session, held)));
    option.open = isInPlay || !isSettled;
    option.classList.toggle("option--combined", isInPlay && isCombined);
    hasDiagram ||= isInPlay && !!option.querySelector(".diagram");
  }
  document.querySelector("[data-base-diagrams] > :last-child")?.toggleAttribute("hidden", hasDiagram);
}
