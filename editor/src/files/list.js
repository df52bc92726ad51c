// The list of a project's files, pack by pack, with the number of problems in each.
import { el, fill } from "../dom.js";
import { counted } from "../project/wording.js";
import { isFrozen, isMission, isPackFile, packFolderOf } from "./kinds.js";

/** @import { Finding } from "../checker.js" */
/** @import { Project } from "../project/index.js" */

/** @typedef {{title: string, folder: string, isFolded: boolean}} Group `folder` is left out of its files' names. */

export class FileList {
  element = el("div", { class: "file-list" });
  /** @type {Map<string, boolean>} Whether each group is open, where the author has chosen. */
  #isOpen = new Map();
  #drawn = "";
  #project;
  #show;

  /** @param {Project} project @param {(name: string) => void} show */
  constructor(project, show) {
    this.#project = project;
    this.#show = show;
  }

  /** @param {string} current @param {Finding[]} findings */
  draw(current, findings) {
    const open = findings.filter((each) => !each.erratum && each.severity !== "note");
    const names = this.#project.names().sort((a, b) => rank(a) - rank(b));
    const wanted = JSON.stringify([current, names, open.map((each) => [each.file, each.severity])]);
    if (wanted === this.#drawn) return;
    this.#drawn = wanted;
    const focused = this.element.querySelector("button:focus")?.getAttribute("title");
    const groups = [...new Map(names.map(groupOf).map((group) => [group.folder, group])).values()];
    groups.sort((a, b) => Number(a.isFolded) - Number(b.isFolded));
    const details = groups.map(({ title, folder, isFolded }) => {
      const own = names.filter((name) => groupOf(name).folder === folder);
      const items = own.map((name) => this.#item(name, folder, name === current, open));
      const isOpen = own.includes(current) || (this.#isOpen.get(folder) ?? !isFolded);
      const summary = el("summary", { onclick: () => this.#isOpen.set(folder, !group.open) }, title);
      const group = el("details", { open: isOpen }, summary, el("ul", {}, items));
      return group;
    });
    fill(this.element, details);
    [...this.element.querySelectorAll("button")].find((each) => each.title === focused)?.focus();
  }

  /** @type {(name: string, folder: string, isCurrent: boolean, findings: Finding[]) => HTMLElement} */
  #item(name, folder, isCurrent, findings) {
    const own = findings.filter((each) => each.file === name);
    const [, path, last] = /^(.*\/)?(.*)$/s.exec(name.slice(folder.length)) ?? [];
    const worst = own.some((each) => each.severity === "error") ? "is-error" : "is-warning";
    const count = el("b", { class: worst, role: "img", "aria-label": counted(own.length, "problem") }, own.length);
    const attributes = {
      type: "button",
      title: name,
      "aria-current": isCurrent && "true",
      onclick: () => this.#show(name),
    };
    return el("li", {}, el("button", attributes, el("span", {}, el("small", {}, path), last), own.length > 0 && count));
  }
}

/** A pack's own file comes first, and then its missions. @param {string} name */
const rank = (name) => (isPackFile(name) ? 0 : isMission(name) ? 1 : 2);

/** @param {string} name @returns {Group} */
function groupOf(name) {
  const folder = packFolderOf(name);
  const pack = folder?.replace("content/", "");
  if (isFrozen(name)) return { title: `Releases of ${pack}`, folder: `${folder}/versions/`, isFolded: true };
  if (pack) return { title: pack, folder: `${folder}/`, isFolded: false };
  if (name.startsWith("content/events/")) return { title: "Events", folder: "content/events/", isFolded: false };
  return { title: "Other files", folder: "", isFolded: true };
}
