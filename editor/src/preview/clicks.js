// What a click in a preview does: follow a link within the editor, open a game, or go to the line that made the part.
import { ROOT } from "./assets/js/tools.js";
import { el } from "../dom.js";

/** @import { Location } from "../checker.js" */
/** @import { Actions } from "./frame.js" */

const CONTROLS = "a, button, input, select, textarea, label, summary, dialog";

/** @param {Record<string, Location>} places @param {Actions} actions */
export function followClicks(places, actions) {
  for (const command of document.querySelectorAll("dd > code")) offerGame(command, actions);
  /** @type {Map<Element, Location>} */
  const parts = new Map();
  for (const [selector, place] of Object.entries(places)) {
    for (const part of document.querySelectorAll(selector)) parts.set(part, place);
  }
  document.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target);
    const link = target.closest("a");
    if (link && !event.defaultPrevented) return followLink(event, new URL(link.href), actions);
    if (!target.isConnected || target.closest(CONTROLS) || !getSelection()?.isCollapsed) return;
    const place = placeOf(target, parts);
    if (place) actions.goTo(place);
  });
  // A picture that is dropped here is meant for the editor.
  for (const type of /** @type {const} */ (["dragover", "drop"])) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      parent.dispatchEvent(new DragEvent(type, event));
    });
  }
}

/** @type {(event: Event, url: URL, actions: Actions) => void} */
function followLink(event, url, actions) {
  const isThisPage = url.href.split("#")[0] === location.href.split("#")[0];
  if (url.protocol === "blob:" || (isThisPage && url.hash === "#play")) return; // the site's own tools
  event.preventDefault();
  if (isThisPage) document.getElementById(decodeURIComponent(url.hash.slice(1)))?.scrollIntoView();
  else if (url.href.startsWith(ROOT.href)) actions.follow(decodeURI(url.href.slice(ROOT.href.length)));
  else if (/^(https?|mailto):$/.test(url.protocol)) open(url, "_blank", "noopener,noreferrer");
}

/**
 * That of the part that was clicked, or else of the heading that it is under.
 * @type {(element: Element, parts: Map<Element, Location>) => Location | undefined}
 */
function placeOf(element, parts) {
  for (let /** @type {Element | null} */ outer = element; outer; outer = outer.parentElement) {
    if (parts.has(outer)) return parts.get(outer);
  }
  const heading = [...document.querySelectorAll("h1, h2, h3, h4")]
    .filter((each) => parts.has(each) && each.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING)
    .at(-1);
  return heading && parts.get(heading);
}

/** The balance report gives each game as a command. @param {Element} command @param {Actions} actions */
function offerGame(command, actions) {
  const replay = command.textContent ?? "";
  const mission = /^missiondeck score '?([^\s']+)/.exec(replay)?.[1];
  const onclick = () => actions.play(`${mission}/`, replay);
  if (mission)
    command.replaceWith(el("button", { type: "button", class: "open-game", onclick }, "Open in the calculator"));
}
