// Runs inside a preview's frame. It stands in for the built site, so that the site's own scripts run unchanged.
import { ignoreDoubleTaps } from "./assets/js/accidental-input.js";
import { ROOT, enhance } from "./assets/js/tools.js";
import { el } from "../dom.js";
import { pictureUrl } from "../picture-url.js";
import { layOutCard } from "./card.js";
import { followClicks } from "./clicks.js";
import { openQuietly, seatGame } from "./game.js";

/** @import { Location } from "../checker.js" */

/**
 * `files` are by their addresses from the site's root, and `places` by a CSS selector.
 * @typedef {{html: string, address?: string, files?: Record<string, Uint8Array>, places?: Record<string, Location>,
 *   game?: object, choices?: [string, string][]}} Preview
 * @typedef {{goTo(place: Location): void, follow(link: string): void,
 *   play(address: string, replay: string): void}} Actions
 * @typedef {{link: string, scrolled?: number[], unfolded?: boolean[]}} Position
 * @typedef {Window & {show?: typeof show, position?: typeof position}} FrameWindow
 */

const scrollers = () => [...document.querySelectorAll("html, dialog")];
const folds = () => [...document.querySelectorAll("details")].filter((each) => !each.closest("dialog"));

/** @returns {Position} */
const position = () => ({
  link: location.search + location.hash,
  scrolled: scrollers().map((each) => each.scrollTop),
  unfolded: folds().map((each) => each.open),
});

/** @type {(preview: Preview, position: Position, actions: Actions) => Promise<void>} */
async function show(preview, { link, scrolled, unfolded }, actions) {
  const { html, address = "frame.html", files = {} } = preview;
  history.replaceState(null, "", new URL(address + link, ROOT));
  /** @param {string} url */
  const fileAt = (url) =>
    files[url] ?? files[decodeURIComponent(new URL(url, location.href).href.replace(ROOT.href, ""))];
  standInForTheSite(fileAt);

  const page = parse(html, fileAt);
  document.title = page.title;
  const sheets = page.body.matches(".site") ? ["material.css", "assets/css/missiondeck.css"] : [];
  const links = sheets.map((name) => el("link", { rel: "stylesheet", href: new URL(name, ROOT) }));
  const loaded = links.map((each) => new Promise((resolve) => (each.onload = each.onerror = resolve)));
  document.head.prepend(...links, ...page.head.querySelectorAll("style"));
  document.body.replaceWith(page.body);
  const isDark = matchMedia("(prefers-color-scheme: dark)").matches;
  Object.assign(document.body.dataset, { mdColorScheme: isDark ? "slate" : "default", mdColorPrimary: "custom" });

  if (document.body.matches(".cards")) await layOutCard((face) => parse(face, fileAt));
  const rules = fileAt("play.json");
  if (rules) seatGame(JSON.parse(new TextDecoder().decode(rules)), preview.game);
  const opened = location.hash === "#play" && openQuietly();
  ignoreDoubleTaps();
  followClicks(preview.places ?? {}, actions);
  enhance(document.body);
  await Promise.all([...loaded, opened]);
  if (unfolded?.length === folds().length) folds().forEach((each, index) => (each.open = unfolded[index]));
  if (scrolled) scrollers().forEach((each, index) => (each.scrollTop = scrolled[index] ?? 0));
  else if (!opened) document.getElementById(decodeURIComponent(location.hash.slice(1)))?.scrollIntoView();
}

/** @param {(url: string) => Uint8Array | undefined} fileAt */
function standInForTheSite(fileAt) {
  window.fetch = async (url) => {
    const data = /** @type {BufferSource | undefined} */ (fileAt(`${url}`));
    return new Response(data, { status: data ? 200 : 404 });
  };
  // A frame shares the tab's history, where Back goes to the last file.
  history.pushState = history.replaceState;
  history.back = () => history.replaceState(null, "", location.pathname + location.search);
}

/**
 * A document whose pictures and fonts are the given files. Scripts that are parsed like this never run.
 * @type {(html: string, fileAt: (url: string) => Uint8Array | undefined) => Document}
 */
function parse(html, fileAt) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const urlOf = (/** @type {string} */ url) =>
    url.startsWith("data:") ? url : pictureUrl(fileAt(url) ?? new Uint8Array());
  for (const [tag, attribute] of [
    ["img", "src"],
    ["image", "href"],
  ]) {
    for (const each of page.querySelectorAll(tag))
      each.setAttribute(attribute, urlOf(each.getAttribute(attribute) ?? ""));
  }
  for (const style of page.head.querySelectorAll("style")) {
    style.textContent = (style.textContent ?? "").replace(/(?<=url\(")asset:\w+/g, urlOf);
  }
  return page;
}

Object.assign(window, { show, position });
