// Shows what an import would make: each file, what became data in it, and what is left to do.
import { h } from "../dom.js";

/** @typedef {{kind: string, name: string, file: string, data: string[], to_do: string[]}} Drafted */
/** @typedef {{files: Record<string, Uint8Array>, summary: string, drafted: Drafted[], notes: string[]}} Plan */

/** @param {Plan} plan */
export function describePlan(plan) {
  return {
    summary: `This would add ${plan.summary}. Nothing is replaced.`,
    parts: [
      ...plan.notes.map((note) => h("p", { class: "import-note" }, note)),
      h(
        "ul",
        { class: "import-files" },
        plan.drafted.map((each) => describeFile(each, plan.files[each.file])),
      ),
    ],
  };
}

/** @type {(drafted: Drafted, data: Uint8Array) => HTMLElement} */
const describeFile = ({ kind, name, file, data: made, to_do: tasks }, data) =>
  h(
    "li",
    {},
    h(
      "details",
      {},
      h("summary", {}, h("strong", {}, name), " ", h("small", {}, `${kind}, ${file.split("/").slice(2).join("/")}`)),
      h("pre", {}, new TextDecoder().decode(data)),
    ),
    made.length > 0 && h("p", {}, h("b", { class: "import-data" }, "Data: "), `${made.join("; ")}.`),
    tasks.map((task) => h("p", {}, h("b", { class: "import-to-do" }, "To do: "), withCode(task))),
  );

/** @type {(text: string) => (string | HTMLElement)[]} */
const withCode = (text) => text.split("`").map((part, place) => (place % 2 ? h("code", {}, part) : part));
