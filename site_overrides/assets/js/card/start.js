// Says whether the card whose QR code opened this page is current, and follows a link to an anchor that has moved.
import { fill } from "../dom.js";
import { freshness, holdsToday } from "../freshness.js";

/** @param {HTMLElement} element */
export async function start(element) {
  const templates = [...element.querySelectorAll("template")];
  const moved = templates.find(({ dataset }) => dataset.anchor && `#${encodeURI(dataset.anchor)}` === location.hash);
  if (moved?.dataset.href) location.replace(moved.dataset.href);

  const fingerprint = new URLSearchParams(location.search).get("card")?.toLowerCase();
  if (!fingerprint) return;
  /** @param {string} card */
  const named = (card) => templates.find((each) => each.dataset.card === card && holdsToday(each));
  const show = (/** @type {HTMLTemplateElement | undefined} */ each) => fill(element, each?.content.cloneNode(true));
  show(named("asking"));
  const { state, asOf } = await freshness;
  const verdict = named(fingerprint) ?? named("unknown");
  // A card that is out of date stays so, whatever has been released since.
  if (state === "current" || verdict?.content.querySelector(".banner--stale")) return show(verdict);
  if (state !== "offline") return show(named("unsure"));
  const words = verdict?.content.querySelector("b")?.textContent;
  show(named("offline"));
  element.querySelector("span")?.append(`As of ${asOf}: ${words?.replace(" is ", " was ").toLowerCase()}.`);
}
