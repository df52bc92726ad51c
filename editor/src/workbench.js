// Lays out an open project, and connects its files, the text, the problems and the preview.
import "./workbench.css";
import { Checker } from "./checker.js";
import { el, fill, find } from "./dom.js";
import { FileList } from "./files/list.js";
import { deleteFile, deletePack, newFile, renameFile, renamePack } from "./files/dialogs.js";
import { firstFile, isFrozen, isPackFile, packFolderOf } from "./files/kinds.js";
import { acceptPictures, choosePicture } from "./files/pictures.js";
import { openImport } from "./import/index.js";
import { openNewMission } from "./new-mission/index.js";
import { PreviewPane } from "./preview/pane.js";
import { ProblemList } from "./problems.js";
import { projectControls } from "./project/index.js";
import { openRelease } from "./release.js";
import { TextEditor } from "./text/editor.js";

/** @import { Location } from "./checker.js" */
/** @import { Project } from "./project/index.js" */
/** @import { Python } from "./python/client.js" */

/**
 * What a dialog is given. `file` is the open one, and `pack` and `folder` are those of its pack, or else of the first.
 * @typedef {{project: Project, python: Pick<Python, "call">, text: TextEditor, file: string, pack: string,
 *   folder: string, show(name: string): void}} Context
 */

const PARTS = { files: "Files", text: "Text", preview: "Preview" };

/** @param {Project} project @param {Python} python */
export function openWorkbench(project, python) {
  /** @type {Checker} */
  const checker = new Checker(project, python, () => preview.refresh(), showFindings);
  const text = new TextEditor(project);
  const files = new FileList(project, show);
  const problems = new ProblemList(goTo, (finding) => {
    goTo(finding);
    preview.play(`${finding.pack}/${finding.mission}/`, finding.replay);
    showPart("preview");
  });
  const preview = new PreviewPane(checker, goTo, (address) => {
    const file = checker.fileAt(address);
    if (file) openFile(file);
  });

  /** @returns {Context} */
  function context() {
    const folder = packFolderOf(text.name) ?? project.names().map(packFolderOf).find(Boolean) ?? "";
    return { project, python: checker, text, file: text.name, folder, pack: checker.packIn(folder), show };
  }

  /** @type {(label: string, act: (context: Context) => unknown, kind?: string) => HTMLButtonElement} */
  const button = (label, act, kind) =>
    el("button", { type: "button", class: kind, onclick: () => act(context()) }, label);
  const title = el("h2");
  const fileButtons = el("div", { class: "buttons" }, button("Rename", renameFile), button("Delete", deleteFile));
  const packButtons = el(
    "div",
    { class: "buttons" },
    button("Rename pack", renamePack),
    button("Delete pack", deletePack),
  );
  const frozen = el("small", {}, "A released version cannot be edited.");
  const switches = Object.entries(PARTS).map(([part, label]) =>
    el("button", { type: "button", value: part, onclick: () => showPart(part) }, label),
  );
  const bench = el(
    "div",
    { class: "workbench" },
    el("div", { class: "part-switches", role: "group", "aria-label": "Part to show" }, switches),
    el(
      "nav",
      { class: "files-part", "aria-label": "Files" },
      files.element,
      el("div", { class: "buttons" }, button("New file", newFile), button("Add picture", choosePicture)),
    ),
    el(
      "section",
      { class: "text-part", "aria-label": "Text" },
      el("header", {}, title, fileButtons, packButtons, frozen),
      text.element,
      problems.element,
    ),
    preview.element,
  );

  /** Only a narrow window shows one part at a time. @param {string} part */
  function showPart(part) {
    bench.dataset.part = part;
    for (const each of switches) each.setAttribute("aria-pressed", `${each.value === part}`);
  }

  function showFindings() {
    text.mark(checker.findings);
    files.draw(text.name, checker.findings);
    problems.draw(text.name, checker);
  }

  /** The address names the file, so that a reload and Back both find it. @param {string} name */
  function openFile(name, isNewStep = true) {
    const hash = `#${encodeURI(name)}`;
    if (location.hash !== hash) history[isNewStep ? "pushState" : "replaceState"](null, "", hash);
    text.open(name);
    title.textContent = name.replace(/^content\//, "");
    document.title = `${name.split("/").at(-1)} · ${project.name}`;
    fileButtons.hidden = !name || isFrozen(name) || isPackFile(name);
    packButtons.hidden = !isPackFile(name);
    frozen.hidden = !isFrozen(name);
    showFindings();
  }

  /** @param {string} name */
  function show(name) {
    openFile(name, !!project.read(text.name));
    preview.follow(name);
    showPart("text");
  }

  /** @param {Location} place */
  function goTo(place) {
    if (!project.read(place.file)) return;
    if (place.file !== text.name) openFile(place.file);
    showPart("text");
    text.goTo(place);
  }

  function followAddress() {
    const named = project.names().find((name) => `#${encodeURI(name)}` === location.hash);
    openFile(named ?? firstFile(project), false);
    preview.follow(text.name);
  }

  fill(
    find("#actions"),
    button("New mission", openNewMission, "primary"),
    button("Import", openImport),
    button("Release", openRelease),
  );
  fill(find("#project"), projectControls(project, checker));
  fill(find("main"), bench);
  project.addEventListener("change", () => {
    // A rename shows the new file itself, just after this.
    if (!project.read(text.name)) followAddress();
    else files.draw(text.name, checker.findings);
  });
  addEventListener("popstate", followAddress);
  acceptPictures(context);
  showPart("text");
  followAddress();
}
