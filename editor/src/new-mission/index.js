// The New mission dialog. Python says what to ask, and writes the file.

import "./new-mission.css";
import { errorParagraph, openDialog } from "../dialog.js";
import { el, fill } from "../dom.js";
import { buildForm } from "./form.js";

/** @type {Map<string, Record<string, string>>} What was typed for each pack, in case the dialog closes by mistake. */
const unfinished = new Map();

/** @param {import("../workbench.js").Context} context */
export async function openNewMission({ project, python, pack, show }) {
  const body = el("div", { class: "new-mission" }, el("p", { role: "status" }, "Waiting for the checker to start…"));
  const despiteErrors = el("input", { type: "checkbox" });
  const override = el("label", { class: "new-mission-tick", hidden: true }, despiteErrors, "Add it even with an error");
  const typed = unfinished.get(pack) ?? {};
  unfinished.set(pack, typed);
  /** @type {ReturnType<typeof buildForm> | undefined} */
  let form;
  let added = "";

  python.call("mission_questions", pack).then(
    (sections) => {
      form = buildForm(sections, typed);
      fill(body, form.fieldsets, override).querySelector("input")?.focus();
    },
    (error) => fill(body, errorParagraph(error)),
  );

  async function submit() {
    if (!form) return false;
    const { files, faults } = await python.call("draft_mission", pack, form.answers(), despiteErrors.checked);
    form.showFaults(faults);
    if (faults[""]) {
      override.hidden = false;
      override.scrollIntoView({ block: "nearest" });
      throw new Error(faults[""]);
    }
    [added] = Object.keys(files);
    if (!added) return false;
    // Another tab may have added it while Python worked.
    if (project.read(added)) throw new Error(`There is already a file ${added}. Choose another name.`);
    project.apply(files);
    unfinished.delete(pack);
    return true;
  }

  if (await openDialog({ title: "New mission", body, action: "Add mission", wide: true, submit })) show(added);
}
