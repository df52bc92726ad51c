// Completion, and help for the key under the pointer.
import { hoverTooltip } from "@codemirror/view";
import { el } from "../dom.js";
import { withCode } from "../project/wording.js";
import { formsAt, keysOf, wordsOf } from "./schema.js";
import { pathAt } from "./yaml-path.js";

/** @import { CompletionSource } from "@codemirror/autocomplete" */

/** @param {string} kind @returns {CompletionSource} */
export const completions = (kind) => async (context) => {
  const place = pathAt(context.state.doc, context.pos);
  const word = context.matchBefore(/(?<=^\s*|[-:,] +|[{[,])[\w-]*/);
  if (!place || !word || !(word.text || context.explicit)) return null;
  const forms = await formsAt(kind, place.path);
  const hasColon = context.state.sliceDoc(context.pos, context.pos + 1) === ":";
  const keys = keysOf(forms).map(({ key, description }) => ({
    label: key,
    apply: hasColon ? key : `${key}: `,
    info: () => el("div", {}, withCode(description)),
  }));
  // Any key may be `none`, so that is no help while typing other words.
  const words = wordsOf(forms).filter((each) => each !== "none" || context.explicit);
  const options = place.isValue ? words.map((label) => ({ label })) : keys;
  // A loose match would turn an author's own word into ours when they press Enter.
  const matching = options.filter(
    ({ label }) => label.startsWith(word.text) && !(place.isValue && label === word.text),
  );
  return { from: word.from, options: matching, filter: false };
};

/** @param {string} kind */
export const hoverHelp = (kind) =>
  hoverTooltip(async ({ state }, position) => {
    const word = state.wordAt(position);
    const place = word && state.sliceDoc(word.to, word.to + 1) === ":" && pathAt(state.doc, word.to + 1);
    if (!place || !place.isValue) return null;
    const description = (await formsAt(kind, place.path)).find((form) => form.description)?.description;
    if (!description) return null;
    const dom = el("div", { class: "key-help" }, withCode(description));
    return { pos: word.from, end: word.to, above: true, create: () => ({ dom }) };
  });
