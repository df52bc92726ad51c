// The preview beside the text: its tabs, what each asks Python for, and the last good one when a file is broken.
import { el, fill } from "../dom.js";
import { packFolderOf } from "../files/kinds.js";
import { placeInWords } from "../problems.js";
import { withCode } from "../project/wording.js";
import { Frames } from "./frames.js";

/** @import { Checker, Location } from "../checker.js" */
/** @import { Preview } from "./frame.js" */
/** @typedef {keyof typeof TABS} Tab */

const TABS = { page: "Page", card: "Card", balance: "Balance", changes: "Changes" };
const CARD_NOTE = "Your browser lays this out. The PDFs on your published site are the exactly fitted ones.";

export class PreviewPane {
  /** @type {Tab} */
  #tab = "page";
  #file = "";
  /** From the site's root, if a link has led away from the file's own page. It may have a query and a hash. */
  #link = "";
  #card = "";
  /** The command of a game to open in the calculator, once. */
  #replay = "";
  /** Counts what the author asks to see, so that the answer to an earlier request is not shown. */
  #request = 0;
  #tabs = Object.entries(TABS).map(([tab, label]) =>
    el("button", { type: "button", value: tab, onclick: () => this.#choose(/** @type {Tab} */ (tab)) }, label),
  );
  #tools = el("div", { class: "preview-tools" });
  #drawnTools = "";
  #notice = el("p", { class: "preview-notice", role: "status" }, "The preview comes when the checker has loaded.");
  #checker;
  #goTo;
  #frames;

  /**
   * @param {Checker} checker
   * @param {(place: Location) => void} goTo
   * @param {(address: string) => void} onLink
   */
  constructor(checker, goTo, onLink) {
    this.#checker = checker;
    this.#goTo = goTo;
    this.#frames = new Frames({
      goTo,
      play: (address, replay) => this.play(address, replay),
      follow: (link) => {
        this.#link = link;
        onLink(this.#address);
        this.#choose("page");
      },
    });
    const tabs = el("div", { class: "preview-tabs", role: "group", "aria-label": "Preview to show" }, this.#tabs);
    const parts = [el("header", {}, tabs, this.#tools), this.#notice, this.#frames.element];
    this.element = el("section", { class: "preview-part", "aria-label": "Preview" }, parts);
  }

  /** Show a file's page. One that is in no pack has none, so the preview stays. @param {string} file */
  follow(file) {
    if (packFolderOf(file) && (file !== this.#file || this.#link))
      [this.#file, this.#link, this.#card] = [file, "", ""];
    this.#choose(this.#tab);
  }

  /** @param {string} address @param {string} replay */
  play(address, replay) {
    [this.#link, this.#replay] = [address, replay];
    this.#choose("page");
  }

  async refresh() {
    const [tab, address, request, replay] = [this.#tab, this.#address, this.#request, this.#replay];
    const extra = { page: [replay], card: [this.#card], balance: [], changes: [] }[tab];
    this.#replay = "";
    try {
      if (address === "/") throw new Error("Open one of a pack’s files to see it here.");
      /** @type {Preview | {error: Location & {message: string}}} */
      const preview = await this.#checker.call(`${tab}_preview`, address, ...extra);
      if (request !== this.#request) return;
      if ("error" in preview) return this.#holdBack(preview.error);
      await this.#frames.show(preview, `${tab} ${address}`, /[?#].*/.exec(this.#link)?.[0] ?? "");
      this.#drawTools(tab, address, preview.choices ?? []);
      fill(this.#notice, tab === "card" && CARD_NOTE).className = "preview-notice";
    } catch (error) {
      fill(this.#notice, /** @type {Error} */ (error).message).className = "preview-notice is-warning";
    } finally {
      if (request === this.#request) this.element.removeAttribute("aria-busy");
    }
  }

  get #address() {
    const own = this.#checker.pageOf(this.#file) ?? `${this.#checker.packIn(packFolderOf(this.#file) ?? "")}/`;
    return this.#link.replace(/[?#].*/, "") || own;
  }

  /** @param {Tab} tab */
  #choose(tab) {
    this.#tab = tab;
    this.#request++;
    for (const each of this.#tabs) each.setAttribute("aria-pressed", `${each.value === tab}`);
    this.element.setAttribute("aria-busy", "true");
    this.#checker.refresh();
  }

  /** @param {Location & {message: string}} error */
  #holdBack(error) {
    const place = el(
      "button",
      { type: "button", class: "link", onclick: () => this.#goTo(error) },
      placeInWords(error),
    );
    const lead = this.#frames.isEmpty ? "There is no preview until you fix " : "This is the last good preview. Fix ";
    fill(this.#notice, lead, place, ". ", withCode(error.message)).className = "preview-notice is-warning";
  }

  /** @type {(tab: Tab, address: string, choices: [string, string][]) => void} */
  #drawTools(tab, address, choices) {
    const wanted = JSON.stringify([tab, address, [...choices].sort()]);
    if (wanted === this.#drawnTools) return;
    this.#drawnTools = wanted;
    const options = choices.map(([value, label]) => el("option", { value }, label));
    if (tab === "card") {
      const cards = el("select", { "aria-label": "Card" }, options);
      cards.onchange = () => ((this.#card = cards.value), this.#choose(tab));
      return void fill(
        this.#tools,
        cards,
        el("button", { type: "button", onclick: () => this.#frames.print() }, "Print"),
      );
    }
    const games = el("select", { "aria-label": "Example game" }, options);
    const open = el("button", { type: "button", onclick: () => this.play(address, games.value) }, "Open example");
    fill(this.#tools, choices.length ? [games, open] : []);
  }
}
