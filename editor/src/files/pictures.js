// Adds a picture that is dropped, pasted or chosen to the pack, and names it in the open file.
import { field, openDialog, tell } from "../dialog.js";
import { el } from "../dom.js";
import { sameBytes } from "../project/digests.js";
import { asFileName } from "../project/names.js";
import { LARGEST, isFrozen, isMission, isPicture } from "./kinds.js";

/** @import { Context } from "../workbench.js" */
/** @typedef {{label: string, write(file: string, text: string): void}} Use */

const KEYS = {
  art: "As this mission’s art, on its page",
  image: "As a picture that players need, on its page and its card",
};

/** Anywhere on the page, because a drop that misses would make the browser leave it. @param {() => Context} context */
export function acceptPictures(context) {
  /** @param {Event} event @param {DataTransfer | null} transfer */
  async function take(event, transfer) {
    if (!transfer?.types.includes("Files")) return;
    event.preventDefault();
    if (document.querySelector("dialog[open]")) return;
    event.stopPropagation();
    for (const file of [...transfer.files]) await addPicture(context(), file);
  }

  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer), { capture: true });
  addEventListener(
    "paste",
    // Word copies text with a picture of it.
    (event) => event.clipboardData?.types.includes("text/plain") || take(event, event.clipboardData),
    { capture: true },
  );
}

/** @param {Context} context */
export function choosePicture(context) {
  const input = el("input", { type: "file", accept: "image/*" });
  input.onchange = () => input.files?.[0] && addPicture(context, input.files[0]);
  input.click();
}

/** @param {Context} context @param {File} file */
async function addPicture(context, file) {
  const refusal = whyNot(context, file);
  if (refusal) return tell(`${file.name} was not added`, refusal);
  const data = new Uint8Array(await file.arrayBuffer());
  const name = unusedName(context, file.name, data);
  const uses = usesIn(context);
  const radios = uses.map((_, index) => el("input", { type: "radio", name: "use", checked: !index }));
  const text = el("input", { required: true });
  const choices = uses.map(({ label }, index) => el("label", { class: "tick" }, radios[index], label));
  const alone = el("input", { type: "radio", name: "use" });
  const onchange = () => (text.required = !alone.checked);
  const body = [
    el("p", {}, "It will be kept in the pack as ", el("code", {}, name), "."),
    uses.length > 0 && field("What does it show?", text, "A sentence for those who cannot see it."),
    uses.length > 0 &&
      el("fieldset", { onchange }, el("legend", {}, "Use it"), choices, el("label", { class: "tick" }, alone, "Later")),
  ];

  function submit() {
    context.project.apply({ [`${context.folder}/${name}`]: data });
    uses[radios.findIndex((each) => each.checked)]?.write(name, text.value.trim());
  }

  return openDialog({ title: "Add a picture", body, action: "Add", submit });
}

/** @param {Context} context @param {File} file */
function whyNot({ folder }, { name, size }) {
  if (!isPicture(name)) return "A picture can be PNG, JPEG, SVG or WebP. To bring in a document, press Import.";
  if (size > LARGEST) return "It is over 50 MB. Save a smaller copy, and add that.";
  return folder ? "" : "The project has no pack to keep it in.";
}

/** From the pack's folder. @type {(context: Context, given: string, data: Uint8Array) => string} */
function unusedName({ project, folder }, given, data) {
  const dot = given.lastIndexOf(".");
  for (let copy = 1; ; copy++) {
    const name = `art/${asFileName(given.slice(0, dot))}${copy > 1 ? `-${copy}` : ""}${given.slice(dot).toLowerCase()}`;
    if (sameBytes(project.read(`${folder}/${name}`) ?? data, data)) return name;
  }
}

/** @param {Context} context @returns {Use[]} */
function usesIn({ text, file }) {
  if (isFrozen(file)) return [];
  const keys = isMission(file) ? Object.entries(KEYS).filter(([key]) => !text.hasKey(key)) : [];
  /** @type {Use} */
  const inProse = {
    label: "In the text, at the cursor",
    write: (name, words) => text.insert(` ![](${name} "${words.replace(/["“”]/g, "''")}") `),
  };
  /** @type {Use[]} */
  const asKeys = keys.map(([key, label]) => ({
    label,
    write: (name, words) => text.append(`${key}:\n  file: ${name}\n  text: ${JSON.stringify(words)}\n`),
  }));
  return [...(text.isInProse() ? [inProse] : []), ...asKeys];
}
