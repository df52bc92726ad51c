// The Release dialog, and the announcement that follows it.
import { errorParagraph, field, openDialog } from "./dialog.js";
import { el, fill } from "./dom.js";
import { counted } from "./project/wording.js";

/** @import { Context } from "./workbench.js" */

/**
 * @typedef {{name: string, version: string, released: string[], isUnchanged: boolean, staleErrata: number,
 *   reworded: {path: string, summary: string, texts: string[]}[]}} Facts
 */

/** @param {Context} context */
export async function openRelease(context) {
  const { project, python, pack } = context;
  const body = el("div", {}, el("p", { role: "status" }, "Checking the pack…"));
  /** @type {Facts | undefined} */
  let facts;
  python.call("release_form", pack).then(
    (found) =>
      fill(body, questions((facts = found)))
        .querySelector("input")
        ?.focus(),
    (error) => fill(body, errorParagraph(error)),
  );

  /** @param {HTMLFormElement} form */
  async function submit(form) {
    if (!facts) return false;
    const answers = new FormData(form);
    const [version, date, note] = ["version", "date", "note"].map((name) => `${answers.get(name)}`.trim());
    project.apply((await python.call("release", pack, version, date, note, answers.getAll("wording"))).files);
    return true;
  }

  if (await openDialog({ title: "Release a version", body, action: "Release", submit })) await announce(context);
}

/** @param {Facts} facts */
function questions({ name, version, released, isUnchanged, reworded, staleErrata }) {
  const today = new Date().toLocaleDateString("sv"); // Swedish writes a date as ISO does
  const suggested = released.includes(version) ? "" : version || (released.length ? "" : "1.0");
  const last = released.at(-1);
  const stale = `The errata still answer ${counted(staleErrata, "fault")} that the pack no longer has. See Problems.`;
  return [
    el("p", {}, `This freezes ${name} as it is now. Players can then see what changes, and if a card is out of date.`),
    isUnchanged && el("p", { class: "is-warning" }, `Nothing has changed since version ${last}.`),
    staleErrata > 0 && el("p", { class: "is-warning" }, stale),
    field(
      "Version",
      el("input", { name: "version", value: suggested, required: true }),
      last && `The last was ${last}.`,
    ),
    field("In force from", el("input", { name: "date", type: "date", value: today, required: true })),
    field("Note", el("textarea", { name: "note", rows: 2 }), "Optional: a sentence for players on what is new."),
    reworded.length > 0 &&
      el(
        "fieldset",
        {},
        el("legend", {}, "Tick each edit that changes only the wording, not the play"),
        reworded.map(tick),
      ),
  ];
}

/** @param {Facts["reworded"][number]} edit */
function tick({ path, summary, texts }) {
  const box = el("input", { type: "checkbox", name: "wording", value: path });
  const versions = texts.map((text, index) => el("small", {}, el("b", {}, index ? "Now: " : "Was: "), text));
  return el("label", { class: "tick" }, box, el("span", {}, summary, versions));
}

/** @param {Context} context */
async function announce({ python, pack }) {
  const address = el("input", { type: "url", placeholder: "https://", oninput: write });
  const messages = el("div");

  async function write() {
    const url = address.validity.valid ? address.value : "";
    await python.call("announcement", pack, url).then(
      (texts) => fill(messages, texts.map(message)),
      (error) => fill(messages, errorParagraph(error)),
    );
  }

  write();
  const next = "To publish it, save the project or download its zip, and upload the files to its repository on GitHub.";
  const link = field("Your site’s address", address, "Optional: the announcement then links to it.");
  await openDialog({ title: "Released", body: [el("p", {}, next), link, messages], wide: true });
}

/** @type {(text: string, index: number, all: string[]) => HTMLElement} */
function message(text, index, { length }) {
  const area = el("textarea", { rows: 7, readonly: true }, text);
  const copy = el("button", { type: "button", "aria-live": "polite" }, "Copy");
  copy.onclick = async () => {
    area.select();
    const isCopied = await navigator.clipboard.writeText(text).then(
      () => true,
      () => false,
    );
    copy.textContent = isCopied ? "Copied" : "Press Ctrl+C to copy";
  };
  return el("div", {}, field(length > 1 ? `Announcement, part ${index + 1}` : "Announcement to paste", area), copy);
}
