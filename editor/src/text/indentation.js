// Indentation, which in YAML is meaning.
import { indentService } from "@codemirror/language";
import { Decoration, EditorView } from "@codemirror/view";
import { pathAt } from "./yaml-path.js";

/** A long line wraps to its own indentation. At the left edge, its second half would look like a new key. */
export const hangingIndent = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const lines = Array.from({ length: doc.lines }, (_, index) => doc.line(index + 1));
  const indented = lines.map(({ from, text }) => ({ from, indent: /^ *(?:[-#] +)*/.exec(text)?.[0].length }));
  return Decoration.set(
    indented
      .filter(({ indent }) => indent)
      .map(({ from, indent }) => Decoration.line({ attributes: { style: `--indent: ${indent}ch` } }).range(from)),
  );
});

/** The line after a key with no value, or with a `>`, belongs to that key. */
export const indentUnderKeys = indentService.of((context, position) => {
  const lead = /^( *(?:- +)*)[^#]*:(?: +[>|][+-]?)? *$/.exec(context.lineAt(position, -1).text)?.[1];
  return lead !== undefined && pathAt(context.state.doc, position)?.isValue ? lead.length + context.unit : undefined;
});
