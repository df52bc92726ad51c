// Shows what an import would make: each file, what became data in it, and what is left to do.
import { el } from "../dom.js";
import { withCode } from "../project/wording.js";

/** @typedef {{kind: string, name: string, file: string, data: string[], to_do: string[]}} Drafted */
/** @typedef {{files: Record<string, Uint8Array>, summary: string, drafted: Drafted[], notes: string[]}} Plan */

/** @param {Plan} plan */
export function describePlan(plan) {
  return {
    summary: `This would add ${plan.summary}. Nothing is replaced.`,
    parts: [
      ...plan.notes.map((note) => el("p", { class: "import-note" }, note)),
      el(
        "ul",
        { class: "import-files" },
        plan.drafted.map((each) => describeFile(each, plan.files[each.file])),
      ),
    ],
  };
}

/** @type {(drafted: Drafted, data: Uint8Array) => HTMLElement} */
const describeFile = ({ kind, name, file, data: made, to_do: tasks }, data) =>
  el(
    "li",
    {},
    el(
      "details",
      {},
      el("summary", {}, el("strong", {}, name), " ", el("small", {}, `${kind}, ${file.split("/").slice(2).join("/")}`)),
      el("pre", {}, new TextDecoder().decode(data)),
    ),
    made.length > 0 && el("p", {}, el("b", { class: "import-data" }, "Data: "), `${made.join("; ")}.`),
    tasks.map((task) => el("p", {}, el("b", { class: "import-to-do" }, "To do: "), withCode(task))),
  );
