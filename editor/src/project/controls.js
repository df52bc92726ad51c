// The toolbar's part: whether edits are safe, saving, and the way back to the start screen.

import { openDialog } from "../dialog.js";
import { el } from "../dom.js";
import { canSaveToFolder } from "./opening/folder.js";
import { download } from "./saving/download.js";
import { saveToFolder } from "./saving/save-to-folder.js";
import { setTabsProject } from "./storage/this-tab.js";

/** @import { Project } from "./project.js" */
/** @import { Python } from "../python/client.js" */

/**
 * @param {Project} project
 * @param {Pick<Python, "call">} python
 */
export function projectControls(project, python) {
  const state = el("span", { class: "project-state", role: "status" });
  const messages = el("aside", { class: "project-messages", "aria-label": "Saving", "aria-live": "assertive" });
  let isSaving = false;
  let shown = "";

  async function update() {
    const hasUnsaved = (await project.unsaved()).length > 0;
    const [kind, text] = isSaving ? ["saving", "Saving…"] : describe(project, hasUnsaved);
    state.dataset.state = kind;
    if (state.textContent !== text) state.textContent = text; // or a screen reader repeats it at each key
    const wanted = JSON.stringify([project.problem, project.notices]);
    if (wanted !== shown) messages.replaceChildren(...problemMessage(), ...project.notices.map(noticeMessage));
    shown = wanted;
  }

  function problemMessage() {
    const text = `${project.problem} Your edits will be lost when this page closes, unless you save them.`;
    const button = el("button", { type: "button", onclick: downloadZip }, "Download them now");
    return project.problem ? [el("div", { class: "is-error" }, el("p", {}, text), button)] : [];
  }

  /** @param {string} notice */
  function noticeMessage(notice) {
    const onclick = () => {
      project.notices = project.notices.filter((each) => each !== notice);
      downloadButton.focus();
      update();
    };
    return el("div", {}, el("p", {}, notice), el("button", { type: "button", onclick }, "Dismiss"));
  }

  /** @param {() => Promise<string[] | void>} save */
  async function saveWith(save) {
    if (isSaving) return;
    isSaving = true;
    update();
    const notices = await save().catch((error) => [`The project was not saved. ${error.message}`]);
    project.notices = [...new Set([...project.notices, ...(notices ?? [])])];
    isSaving = false;
    update();
  }

  const downloadZip = () => saveWith(() => download(project, python));
  const saveFolder = () => saveWith(() => saveToFolder(project, python));
  const downloadButton = el("button", { type: "button", onclick: downloadZip }, "Download zip");

  addEventListener("keydown", (event) => {
    if (event.key.toLowerCase() !== "s" || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    event.preventDefault();
    if (!document.querySelector("dialog[open]")) (project.lastSave.folder ? saveFolder : downloadZip)();
  });
  project.addEventListener("status", update);
  update();
  document.querySelector("main")?.before(messages);
  return el(
    "div",
    { class: "project-controls" },
    state,
    canSaveToFolder() && el("button", { type: "button", onclick: saveFolder }, "Save to folder"),
    downloadButton,
    el("button", { type: "button", onclick: () => leave(project) }, "Projects"),
  );
}

/**
 * @param {Project} project
 * @param {boolean} hasUnsaved
 */
function describe({ problem, lastSave: { to, folder } }, hasUnsaved) {
  if (hasUnsaved) return problem ? ["lost", "Edits not kept"] : ["unsaved", "Edits only in this browser"];
  if (to === "nowhere") return ["saved", "No edits yet"];
  return ["saved", to === "zip" ? "Saved as a zip" : `Saved in ${folder ? `“${folder.handle.name}”` : "its folder"}`];
}

/** @param {Project} project */
async function leave(project) {
  await project.stored();
  if (project.problem && (await project.unsaved()).length) {
    const body = el("p", {}, `${project.problem} To keep your edits, cancel and download a zip.`);
    if (!(await openDialog({ title: "Leave, and lose your edits?", body, action: "Leave", danger: true }))) return;
  }
  setTabsProject(null);
  location.replace(location.pathname);
}
