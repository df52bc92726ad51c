// What the desk's page and the standings' page share.
import { ROOT } from "../../tools.js";

/**
 * Shows each part with a `data-if` that applies, and hides the rest. Dialogs see to their own.
 * @type {(element: HTMLElement, applies: Record<string, unknown>) => void}
 */
export function showParts(element, applies) {
  for (const part of /** @type {NodeListOf<HTMLElement>} */ (element.querySelectorAll("[data-if]:not(dialog *)")))
    part.hidden = !applies[part.dataset.if ?? ""];
}

/**
 * The element's event, with each round's rules. If they cannot be fetched, the element says so.
 * @type {(element: HTMLElement) => Promise<import("./reports.js").Event | undefined>}
 */
export async function eventIn(element) {
  /** @type {import("./reports.js").Event} */
  const event = JSON.parse(element.dataset.event ?? "");
  try {
    const rules = await Promise.all(event.rounds.map(async (at) => (await fetch(`${ROOT}${at}play.json`)).json()));
    return { ...event, rules };
  } catch {
    showParts(element, { failed: true });
  }
}
