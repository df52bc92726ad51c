// The Import dialog: choose a document or paste text, see what it would give, and then add that.
import { field, openDialog } from "../dialog.js";
import { el, fill } from "../dom.js";
import { LARGEST } from "../files/kinds.js";
import "./import.css";
import { describePlan } from "./plan.js";

/** @typedef {import("./plan.js").Plan} Plan */
/** @typedef {import("../workbench.js").Context} Context */

const PAUSE = 500; // milliseconds without typing, before the text is read

/** @param {Context} context */
export async function openImport({ project, python, pack, show }) {
  const file = el("input", { type: "file", onchange: useFile });
  const text = el("textarea", { rows: 4, spellcheck: "false", oninput: useText });
  const here = el("input", { type: "radio", name: "pack", checked: !!pack, onchange: () => look() });
  const elsewhere = el("input", { type: "radio", name: "pack", checked: !pack, onchange: () => look() });
  const name = el("input", { type: "text", "aria-label": "Name of the new pack", value: "imported", oninput: useName });
  const status = el("p", { role: "status" });
  const details = el("div");
  const body = el(
    "div",
    { class: "import", ondragover: (/** @type {DragEvent} */ event) => hasFiles(event) && keep(event), ondrop: drop },
    field("A document", file, "Word (.docx), Markdown or plain text. It does not leave this computer."),
    field("Or paste its text", text),
    el(
      "fieldset",
      {},
      el("legend", {}, "Add it to"),
      pack && el("label", {}, here, ` This pack, ${pack}`),
      el("span", {}, el("label", {}, elsewhere, " A new pack: "), name),
    ),
    status,
    details,
  );
  /** @type {Plan | undefined} what is shown, if it is of what is now chosen */
  let shown;
  let latest = 0;
  let timer = 0;

  function useFile() {
    text.value = "";
    look();
  }

  function useText() {
    file.value = "";
    lookSoon();
  }

  function useName() {
    elsewhere.checked = true;
    lookSoon();
  }

  /** @param {DragEvent} event */
  function drop(event) {
    if (!hasFiles(event)) return;
    keep(event);
    file.files = /** @type {DataTransfer} */ (event.dataTransfer).files;
    useFile();
  }

  function forget() {
    clearTimeout(timer);
    shown = undefined;
    return ++latest;
  }

  function lookSoon() {
    forget();
    timer = window.setTimeout(look, PAUSE);
  }

  /** @returns {Promise<Plan>} */
  async function draft() {
    const chosen = file.files?.[0];
    if (chosen && chosen.size > LARGEST)
      throw new Error(`${chosen.name} is over 50 MB. Split it, or take out its pictures.`);
    const data = chosen ? new Uint8Array(await chosen.arrayBuffer()) : new TextEncoder().encode(text.value);
    return python.call("draft_import", chosen?.name ?? "pasted text", data, here.checked ? pack : name.value.trim());
  }

  /** @type {(message: string, isProblem?: boolean) => void} */
  function say(message, isProblem = false) {
    status.className = isProblem ? "problem" : "";
    status.textContent = message;
  }

  const isEmpty = () => !file.files?.length && !text.value.trim();

  async function look() {
    const mine = forget();
    fill(details);
    say(isEmpty() ? "" : "Reading it…");
    if (isEmpty()) return;
    try {
      const plan = await draft();
      if (mine !== latest) return;
      shown = plan;
      const { summary, parts } = describePlan(plan);
      say(summary);
      fill(details, parts);
      status.scrollIntoView({ block: "nearest" });
    } catch (error) {
      if (mine === latest) say(/** @type {Error} */ (error).message, true);
    }
  }

  /** Nothing is added that has not been shown, and nothing that another tab has made since is replaced. */
  async function add() {
    if (isEmpty()) {
      say("Choose a document, or paste its text.", true);
      file.focus();
      return false;
    }
    if (!shown || Object.keys(shown.files).some((each) => project.read(each))) {
      await look();
      return false;
    }
    project.apply(shown.files);
    return true;
  }

  const isAdded = await openDialog({
    title: "Import missions",
    body,
    action: "Add to the project",
    wide: true,
    submit: add,
  });
  const first = shown?.drafted.find((each) => each.kind === "mission") ?? shown?.drafted[0];
  forget();
  if (isAdded && first) show(first.file);
}

/** @type {(event: DragEvent) => boolean} */
const hasFiles = (event) => !!event.dataTransfer?.types.includes("Files");

/** Keeps a dropped file from the browser, and from the editor behind the dialog. @param {DragEvent} event */
function keep(event) {
  event.preventDefault();
  event.stopPropagation();
}
