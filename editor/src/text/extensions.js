// How CodeMirror looks and behaves.
import { acceptCompletion, autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, nextDiagnostic } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { isFrozen, isYaml, schemaOf } from "../files/kinds.js";
import { withPlainLineEnds } from "./encoding.js";
import { completions, hoverHelp } from "./hints.js";
import { hangingIndent, indentUnderKeys } from "./indentation.js";
import "./text.css";

const COLOURS = HighlightStyle.define([
  { tag: tags.definition(tags.propertyName), color: "var(--accent)" },
  { tag: tags.comment, color: "var(--good)" },
  { tag: [tags.separator, tags.brace, tags.squareBracket, tags.special(tags.string)], color: "var(--quiet)" },
]);
const KEYS = [
  { key: "Tab", run: acceptCompletion },
  { key: "F8", run: nextDiagnostic },
  indentWithTab,
  ...defaultKeymap,
  ...historyKeymap,
  ...searchKeymap,
];

/** @param {string} name */
export function extensionsFor(name) {
  const kind = schemaOf(name);
  return [
    lineNumbers(),
    lintGutter(),
    history(),
    highlightActiveLine(),
    highlightSpecialChars(),
    syntaxHighlighting(COLOURS),
    keymap.of(KEYS),
    EditorView.lineWrapping,
    hangingIndent,
    EditorView.clipboardInputFilter.of(withPlainLineEnds),
    EditorView.contentAttributes.of({ "aria-label": `${name}. To leave, press Escape and then Tab.`, tabindex: "0" }),
    EditorState.readOnly.of(isFrozen(name)),
    isYaml(name) ? [yaml(), indentUnderKeys] : [],
    // Every file has this, since its timer may still be running when another file is opened.
    autocompletion({ override: kind ? [completions(kind)] : [], icons: false }),
    kind ? hoverHelp(kind) : [],
  ];
}
