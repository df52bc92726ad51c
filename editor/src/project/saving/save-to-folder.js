// Save to the project's folder, asking for one the first time.

import { openDialog } from "../../dialog.js";
import { el } from "../../dom.js";
import { asFileName } from "../names.js";
import { handlesIn, pickFolder } from "../opening/folder.js";
import { isClutter } from "../opening/listing.js";
import { counted, fileList } from "../wording.js";
import { syncFolder } from "./folder-sync.js";
import { missingFrame } from "./frame.js";

/** @import { Project } from "../project.js" */
/** @import { Folder } from "../storage/database.js" */
/** @import { Python } from "../../python/client.js" */

/**
 * Call this from a click or a key press, which the browser needs before it will ask about a folder.
 * @param {Project} project
 * @param {Pick<Python, "call">} python
 * @returns {Promise<string[]>} What the author should be told.
 */
export async function saveToFolder(project, python) {
  const remembered = project.lastSave.folder;
  const isUsable = remembered && (await canWriteTo(remembered.handle));
  if (remembered && !isUsable) {
    const text = "It has been moved or deleted, or the browser was not allowed to change it. Nothing was saved.";
    const title = `“${remembered.handle.name}” cannot be saved to`;
    if (!(await openDialog({ title, body: el("p", {}, text), action: "Choose a folder" }))) return [];
  }
  const folder = isUsable ? remembered : await chooseFolder(project);
  if (!folder) return [];
  // A folder that already holds a project gets no more than its author gave it.
  const isNew = !isUsable && !(await holdsProject(folder.handle));
  if (isNew) project.apply(await missingFrame(project, python));
  const done = await syncFolder(project, folder, askWhoseToKeep);
  if (!done) return [];
  const outside = (await project.unsaved()).filter((name) => !name.startsWith(folder.prefix));
  const taken = `${counted(done.taken.length, "file")} had changed in the folder, and the editor now has the changes`;
  return [
    ...(done.taken.length ? [`${taken}: ${done.taken.slice(0, 5).join(", ")}${done.taken[5] ? "…" : "."}`] : []),
    ...(outside.length ? [`The folder is only ${folder.prefix}. Download a zip to save ${outside.join(", ")}.`] : []),
  ];
}

/** @param {FileSystemDirectoryHandle} handle */
async function canWriteTo(handle) {
  const permission = await /** @type {any} */ (handle).requestPermission({ mode: "readwrite" });
  return permission === "granted" && handlesIn(handle).then(Boolean, () => false);
}

/** @param {FileSystemDirectoryHandle} handle */
async function holdsProject(handle) {
  const names = (await handlesIn(handle)).map((each) => each.name);
  return names.includes("content") && names.includes("mkdocs.yml");
}

/**
 * An empty folder, a repository or a project is saved into. In any other, such as Documents, a new folder is made.
 * @param {Project} project
 * @returns {Promise<Folder | undefined>}
 */
async function chooseFolder(project) {
  let handle = await pickFolder("readwrite");
  if (!handle) return undefined;
  const names = (await handlesIn(handle)).map((each) => each.name);
  if (await holdsProject(handle)) {
    const text =
      "Saving there joins the two: each gets the files that only the other has. " +
      "You will be asked before a file is replaced.";
    const title = `“${handle.name}” already holds a project`;
    if (!(await openDialog({ title, body: el("p", {}, text), action: "Save there" }))) return undefined;
  } else if (!names.includes(".git") && !names.every(isClutter)) {
    const [wanted, taken] = [asFileName(project.name), names.map((name) => name.toLowerCase())];
    let name = wanted;
    for (let number = 2; taken.includes(name); number++) name = `${wanted}-${number}`;
    handle = await handle.getDirectoryHandle(name, { create: true });
  }
  return { handle, prefix: "", digests: new Map() };
}

/** @param {string[]} names */
async function askWhoseToKeep(names) {
  const option = (/** @type {string} */ label) => {
    const input = el("input", { type: "radio", name: "keep", required: true });
    return { input, label: el("label", { class: "project-option" }, input, label) };
  };
  const editors = option("Keep the editor’s version, and replace the folder’s");
  const folders = option("Keep the folder’s version, and replace the editor’s");
  const body = [
    el("p", {}, "Something else has changed or removed these in the folder:"),
    fileList(names),
    editors.label,
    folders.label,
    el("p", {}, "The other version is lost. To have both, cancel and download a zip first."),
  ];
  if (!(await openDialog({ title: "Which version do you want?", body, action: "Save" }))) return undefined;
  return editors.input.checked ? "editor" : "folder";
}
