// Add, rename and delete a file or a pack.
import { field, openDialog } from "../dialog.js";
import { el } from "../dom.js";
import { asFileName } from "../project/names.js";
import { fileList } from "../project/wording.js";
import { isFrozen, isMission, isYaml, packFolderOf, schemaOf } from "./kinds.js";

/** @import { Context } from "../workbench.js" */

/** What a new file starts with, by its kind. Its name comes from the file's. */
const OUTLINES = new Map([
  ["rule", "text: >\n  Write the rule here.\n"],
  ["table", "dice: D6\nrows:\n  1-3: The first result.\n  4-6: The second result.\n"],
]);

/** @param {Context} context */
export async function newFile({ project, folder, show }) {
  const name = nameInput(`${folder || "content"}/rules/new-rule.yaml`);
  const hint = "Shared rules go in rules/, dice tables in tables/, and corrections in errata.yaml.";

  function submit() {
    const file = freeName(project, name.value);
    project.apply({ [file]: new TextEncoder().encode(OUTLINES.get(schemaOf(file) ?? "") ?? "") });
  }

  if (await openDialog({ title: "New file", body: field("Name", name, hint), action: "Add", submit })) {
    show(name.value.trim());
  }
}

/** @param {Context} context */
export async function renameFile({ project, file, show }) {
  const name = nameInput(file);
  const hint = "A mission’s address comes from this. If it is published, add the old name under the key “formerly”.";

  function submit() {
    if (name.value.trim() === file) return;
    const data = project.read(file);
    if (!data) throw new Error("Another tab has deleted this file.");
    project.apply({ [file]: null, [freeName(project, name.value)]: data });
  }

  const body = field("New name", name, isMission(file) ? hint : undefined);
  if (await openDialog({ title: "Rename this file", body, action: "Rename", submit })) show(name.value.trim());
}

/** @param {Context} context */
export async function renamePack({ project, file, folder, show }) {
  const name = el("input", { value: folder.replace("content/", ""), required: true, spellcheck: "false" });
  const hint = "It is in the address of every page, and in the cards’ QR codes. Settle it before you publish.";
  const moved = (/** @type {string} */ each) => `content/${asFileName(name.value)}${each.slice(folder.length)}`;

  function submit() {
    if (moved(folder) === folder) return;
    if (filesIn(project, moved(folder)).length) throw new Error(`There is already a folder ${moved(folder)}.`);
    const changes = filesIn(project, folder).map((each) => ({ [each]: null, [moved(each)]: project.read(each) }));
    project.apply(Object.assign({}, ...changes));
  }

  const body = field("New name", name, hint);
  if (await openDialog({ title: "Rename this pack’s folder", body, action: "Rename", submit })) show(moved(file));
}

/** @param {Context} context */
export const deleteFile = ({ project, file }) => confirmDeletion(project, "Delete this file?", [file]);

/** @param {Context} context */
export const deletePack = ({ project, folder }) =>
  confirmDeletion(project, "Delete this whole pack?", filesIn(project, folder));

/** @type {(project: Context["project"], title: string, names: string[]) => Promise<boolean>} */
function confirmDeletion(project, title, names) {
  const body = [fileList(names), el("p", {}, "This cannot be undone.")];
  const submit = () => project.apply(Object.fromEntries(names.map((name) => [name, null])));
  return openDialog({ title, body, action: "Delete", danger: true, submit });
}

/** @type {(project: Context["project"], folder: string) => string[]} */
const filesIn = (project, folder) => project.names().filter((name) => name.startsWith(`${folder}/`));

/** With the part that is usually changed selected. @param {string} name */
function nameInput(name) {
  const input = el("input", { value: name, required: true, spellcheck: "false", autocapitalize: "off" });
  const start = name.lastIndexOf("/") + 1;
  input.setSelectionRange(start, Math.max(start, name.lastIndexOf(".")));
  return input;
}

/** @param {Context["project"]} project @param {string} typed */
function freeName(project, typed) {
  const name = typed.trim();
  if (project.read(name)) throw new Error(`There is already a file ${name}.`);
  if (isYaml(name) && !name.includes("/") && name !== "mkdocs.yml") {
    throw new Error("That would be outside every pack. Keep the folders at the start of the name.");
  }
  if (isFrozen(name)) throw new Error("Only a release adds files to versions/.");
  if (packFolderOf(name) && !/\.\w+$/.test(name)) throw new Error("End the name with its type, such as .yaml.");
  return name;
}
