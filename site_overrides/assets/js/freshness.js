// Asks the site whether this page is of its latest build, and shows what depends on today's date.
import { load, save } from "./store.js";
import { ROOT } from "./tools.js";

/**
 * @typedef {object} Freshness
 * @property {"current" | "outdated" | "offline" | "moved" | "gone"} state
 * @property {string} [latest] the site's build
 * @property {string} asOf when the site last answered, as words to follow "as of"
 */

const PATIENCE_MILLISECONDS = 6000;

/** A site that another program built from our pages has none. */
export const BUILD = document.querySelector("[name=missiondeck-build]")?.getAttribute("content");

/** @returns {Promise<Pick<Freshness, "state" | "latest">>} */
async function ask() {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
    const response = await fetch(`${ROOT}build.json`, { cache: "no-store", redirect: "manual", signal });
    if (response.type === "opaqueredirect") return { state: "moved" };
    if (response.status >= 500) return { state: "offline" };
    const text = await response.text();
    const [, latest] = /^{"build":"(\w+)"/.exec(text) ?? [];
    return { state: !latest ? "gone" : latest === BUILD ? "current" : "outdated", latest };
  } catch {
    return { state: "offline" };
  }
}

/** @returns {Promise<Freshness>} */
export async function checkFreshness() {
  const answer = BUILD ? await ask() : { state: /** @type {const} */ ("current") };
  if (answer.latest) save("checked", { time: Date.now(), outdated: answer.state === "outdated" && BUILD });
  const { time, outdated } = load("checked") ?? {};
  const asOf = time ? new Date(time).toLocaleDateString("en-GB", { dateStyle: "long" }) : "your last visit";
  return { ...answer, ...(answer.state === "offline" && outdated === BUILD && { state: "outdated" }), asOf };
}

/** The answer as this page opened. */
export const freshness = checkFreshness();

/**
 * Whether the reader's own date is on or after an element's `data-from`, and before its `data-until`.
 * @param {HTMLElement} element
 */
export function holdsToday({ dataset: { from = "", until = "~" } }) {
  const now = new Date();
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  return from <= today && today < until;
}

/** A build does not know on which day it will be read, so a page has a banner for each span of dates. */
export function showTodaysBanners() {
  const dated = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-from], [data-until]"));
  for (const element of dated) element.hidden = !holdsToday(element);
}
