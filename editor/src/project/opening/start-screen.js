// Choose a project: one that is in this browser, a new one, or one from the author's computer.

import { openDialog } from "../../dialog.js";
import { el } from "../../dom.js";
import { differing, digestsOf } from "../digests.js";
import { deleteProject, Project } from "../project.js";
import { listProjects, readProject, storageProblem } from "../storage/database.js";
import { readJournals } from "../storage/journal.js";
import { setTabsProject, tabsProject } from "../storage/this-tab.js";
import { counted } from "../wording.js";
import { canSaveToFolder, pickFolder } from "./folder.js";
import { fromChosenFiles, fromDrop, fromHandle, fromStart, fromZip, listStarts } from "./sources.js";

/** @import { ProjectRecord } from "../storage/database.js" */
/** @import { Start } from "./sources.js" */
/** @typedef {(open: () => Promise<Project | undefined>) => Promise<void>} Attempt Open a project, or say why not. */

/**
 * Reopen this tab's project, or show the start screen until one is chosen.
 * @param {HTMLElement} main
 * @returns {Promise<Project>}
 */
export async function openProject(main) {
  if (!isSecureContext) {
    main.replaceChildren(el("p", { class: "start" }, "The editor needs an address that starts with https://."));
    return new Promise(() => {});
  }
  const id = tabsProject();
  const project = (id && (await Project.open(id).catch(() => undefined))) || (await showStartScreen(main));
  setTabsProject(project.id);
  return project;
}

/**
 * @param {HTMLElement} main
 * @returns {Promise<Project>}
 */
async function showStartScreen(main) {
  const message = el("p", { class: "start-message", role: "alert" });
  const closed = new AbortController();
  /** @type {(project: Project) => void} */
  let choose;
  let isBusy = false;

  /** @param {string} text */
  const say = (text, isError = true) => {
    message.textContent = text;
    message.classList.toggle("is-error", isError);
  };
  /** @type {Attempt} */
  const attempt = async (open) => {
    if (isBusy) return;
    isBusy = true;
    say("Opening…", false);
    try {
      const project = await open();
      say("");
      if (project) return choose(project);
    } catch (error) {
      say(error instanceof Error ? error.message : String(error));
    }
    isBusy = false;
  };

  const [stored, starts] = await Promise.all([storedSection(attempt, say), startsSection(attempt)]);
  const screen = el(
    "div",
    { class: "start" },
    el("h2", { class: "start-title" }, "Write tabletop missions"),
    el(
      "p",
      { class: "start-lead" },
      "Each becomes a web page with a map and a score calculator, and a card to print. " +
        "There is nothing to install, and your files stay on your computer.",
    ),
    stored,
    el("div", { class: "start-columns" }, starts, ownSection(attempt)),
    message,
  );
  acceptDrops(screen, attempt, closed.signal);
  main.replaceChildren(screen);
  const project = await new Promise((resolve) => (choose = resolve));
  closed.abort();
  screen.remove();
  return project;
}

/**
 * @param {Attempt} attempt
 * @param {(text: string, isError?: boolean) => void} say
 */
async function storedSection(attempt, say) {
  let records;
  try {
    records = await listProjects();
  } catch (error) {
    const advice = "You can still work, but download a zip before you close or reload the page.";
    return el("p", { class: "start-warning" }, `${storageProblem(error)} ${advice}`);
  }
  const list = el("ul", { class: "start-projects" });
  const section = el("section", {}, el("h3", {}, "Carry on"), list);
  for (const record of records) {
    const edited = new Date(record.edited).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const reopen = async () => {
      const project = await Project.open(record.id);
      if (!project) throw new Error(`“${record.name}” has been deleted in another tab.`);
      return project;
    };
    const remove = async () => {
      if (!(await confirmDeletion(record))) return;
      if (!(await deleteProject(record.id))) return say(`“${record.name}” is open in another tab. Close that first.`);
      const screen = section.parentElement;
      (list.children.length > 1 ? row : section).remove();
      screen?.querySelector("button")?.focus();
      say(`Deleted “${record.name}”.`, false);
    };
    const row = el(
      "li",
      {},
      choice(record.name, `Last edited ${edited}`, () => attempt(reopen)),
      el("button", { type: "button", "aria-label": `Delete ${record.name}`, onclick: remove }, "Delete"),
    );
    list.append(row);
  }
  return records.length ? section : "";
}

/** @param {ProjectRecord} record */
async function confirmDeletion({ id, name }) {
  const stored = await readProject(id);
  if (!stored) return true;
  const digests = await digestsOf(new Map(stored.files.map((file) => [file.name, file.data])));
  const journalled = readJournals(id).flatMap(({ edits }) => edits.map((edit) => edit.name));
  const unsaved = new Set([...differing(stored.lastSave.digests, digests), ...journalled]).size;
  const text = unsaved
    ? `Your edits to ${counted(unsaved, "file")} are only in this browser, and would be lost for good. ` +
      "To keep them, open the project and download it first."
    : "It has no edits that are only in this browser. No folder or zip on your computer is touched.";
  const action = unsaved ? "Delete, and lose the edits" : "Delete";
  return openDialog({ title: `Delete “${name}”?`, body: el("p", {}, text), action, danger: true });
}

/** @param {Attempt} attempt */
async function startsSection(attempt) {
  const section = el("section", {}, el("h3", {}, "Start a new project"));
  /** @type {Start[]} */
  const [starter, ...shipped] = await listStarts().catch((error) => {
    section.append(el("p", { class: "start-warning" }, error.message));
    return [];
  });
  if (!starter) return section;
  const about = `${counted(starter.missions, "small mission")} for any game, with notes that explain each part.`;
  const first = choice("Start from the starter pack", about, () => attempt(() => fromStart(starter)));
  first.classList.add("is-first");
  const copy = (/** @type {Start} */ start) => {
    const about = `${counted(start.missions, "mission")}. ${start.summary}`;
    return choice(start.name, about, () => attempt(() => fromStart(start)));
  };
  section.append(
    first,
    el("h4", {}, "Or make your own copy of a pack"),
    el(
      "ul",
      { class: "start-packs" },
      shipped.map((start) => el("li", {}, copy(start))),
    ),
  );
  return section;
}

/** @param {Attempt} attempt */
function ownSection(attempt) {
  /**
   * @param {Record<string, string>} attributes
   * @param {(files: File[]) => Promise<Project>} open
   */
  function fileInput(attributes, open) {
    const input = el("input", { type: "file", hidden: true, ...attributes });
    input.addEventListener("change", () => {
      const files = [...(input.files ?? [])];
      input.value = ""; // so that the same file can be chosen again, once it is fixed
      if (files.length) attempt(() => open(files));
    });
    return input;
  }
  const zipInput = fileInput({ accept: ".zip,application/zip" }, ([file]) => fromZip(file));
  const folderInput = fileInput({ webkitdirectory: "" }, fromChosenFiles);
  const pick = async () => {
    const handle = await pickFolder("read");
    return handle && fromHandle(handle);
  };
  const openFolder = () => (canSaveToFolder() ? attempt(pick) : folderInput.click());
  return el(
    "section",
    {},
    el("h3", {}, "Open your own"),
    el(
      "div",
      { class: "start-drop" },
      el("p", {}, "Drop a project’s folder or zip here. GitHub’s download will do, and so will a single pack."),
      el("button", { type: "button", onclick: openFolder }, "Open a folder"),
      el("button", { type: "button", onclick: () => zipInput.click() }, "Open a zip"),
      folderInput,
      zipInput,
    ),
    el(
      "p",
      { class: "start-note" },
      "This browser keeps every edit as you type. But browsers can clear what they keep, and Safari does after a " +
        "week away, so save to a folder or download a zip when you stop.",
    ),
  );
}

/**
 * @param {string} title
 * @param {string} about
 * @param {() => void} onclick
 */
function choice(title, about, onclick) {
  const words = [el("strong", {}, title), " ", el("span", {}, about)];
  return el("button", { type: "button", class: "start-choice", onclick }, words);
}

/**
 * Anywhere on the page, because a drop that misses would make the browser leave it.
 * @param {HTMLElement} screen
 * @param {Attempt} attempt
 * @param {AbortSignal} signal
 */
function acceptDrops(screen, attempt, signal) {
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    const listener = (/** @type {DragEvent} */ event) => {
      const transfer = event.dataTransfer;
      if (!transfer?.types.includes("Files")) return;
      event.preventDefault();
      screen.classList.toggle("is-dragging", type === "dragover");
      if (type === "drop") attempt(() => fromDrop(transfer));
    };
    addEventListener(type, listener, { signal });
  }
}
