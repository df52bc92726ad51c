// A long line wraps to its own indentation. At the left edge, its second half would look like a new key.
import { Decoration, EditorView } from "@codemirror/view";

export const hangingIndent = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const lines = Array.from({ length: doc.lines }, (_, index) => doc.line(index + 1));
  const indented = lines.map(({ from, text }) => ({ from, indent: /^ *(?:[-#] +)*/.exec(text)?.[0].length }));
  return Decoration.set(
    indented
      .filter(({ indent }) => indent)
      .map(({ from, indent }) => Decoration.line({ attributes: { style: `--indent: ${indent}ch` } }).range(from)),
  );
});
