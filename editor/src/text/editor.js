// The open file, in CodeMirror. Every edit goes straight to the project, and each file keeps its own undo.
import { setDiagnostics } from "@codemirror/lint";
import { syntaxTree } from "@codemirror/language";
import { Annotation, EditorSelection, EditorState, Transaction } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { el, fill } from "../dom.js";
import { isPicture, isYaml } from "../files/kinds.js";
import { pictureUrl } from "../picture-url.js";
import { decode, encode, withPlainLineEnds } from "./encoding.js";
import { extensionsFor } from "./extensions.js";
import { withCode } from "../project/wording.js";

/** @import { Text } from "@codemirror/state" */
/** @import { Diagnostic } from "@codemirror/lint" */
/** @import { Finding, Location } from "../checker.js" */
/** @import { Project } from "../project/index.js" */

/** Marks a change that the project already has. */
const FROM_PROJECT = Annotation.define();

export class TextEditor {
  name = "";
  element = el("div", { class: "text" });
  /** @type {Map<string, EditorState>} Of the files that have been open. */
  #states = new Map();
  /** @type {WeakMap<Finding[], Set<string>>} Edits move the marks, so a check's lines are used only once. */
  #marked = new WeakMap();
  #isWindows = false;
  #view = new EditorView({ dispatchTransactions: (changes) => this.#take(changes) });
  #project;

  /** @param {Project} project */
  constructor(project) {
    this.#project = project;
    project.addEventListener("change", (event) => {
      const { names, origin } = /** @type {CustomEvent} */ (event).detail;
      if (origin !== this && names.includes(this.name)) this.#read();
    });
  }

  /** @param {string} name */
  open(name) {
    if (name === this.name && this.element.firstChild) return;
    this.#states.set(this.name, this.#view.state);
    this.name = name;
    const doc = withPlainLineEnds(decode(this.#project.read(name) ?? new Uint8Array()) ?? "");
    this.#view.setState(this.#states.get(name) ?? EditorState.create({ doc, extensions: extensionsFor(name) }));
    this.#read();
    this.#view.dispatch({ effects: EditorView.scrollIntoView(this.#view.state.selection.main, { y: "center" }) });
  }

  /** @param {Finding[]} findings */
  mark(findings) {
    const done = this.#marked.get(findings) ?? new Set();
    if (done.has(this.name)) return;
    this.#marked.set(findings, done.add(this.name));
    const { state } = this.#view;
    const own = findings.filter((each) => each.file === this.name);
    this.#view.dispatch(
      setDiagnostics(
        state,
        own.map((each) => asDiagnostic(state.doc, each)),
      ),
    );
  }

  /** The cursor goes to the start, so that a key pressed by chance replaces nothing. @param {Location} place */
  goTo({ line, column }) {
    const selection = EditorSelection.cursor(offsetOf(this.#view.state.doc, line, column));
    this.#view.dispatch({ selection, effects: EditorView.scrollIntoView(selection, { y: "center" }) });
    this.#view.focus();
  }

  /** Whether the file has this key at its top level. @param {string} key */
  hasKey(key) {
    return [...this.#view.state.doc.iterLines()].some((line) => line.startsWith(`${key}:`));
  }

  /** Whether the cursor is in the text under a `>`. */
  isInProse() {
    const { state } = this.#view;
    return syntaxTree(state).resolveInner(state.selection.main.head, -1).name === "BlockLiteralContent";
  }

  /** @param {string} insert */
  insert(insert) {
    this.#view.dispatch({ changes: { from: this.#view.state.selection.main.head, insert }, scrollIntoView: true });
  }

  /** @param {string} lines */
  append(lines) {
    const { doc } = this.#view.state;
    const insert = `${doc.line(doc.lines).length ? "\n" : ""}\n${lines}`;
    const selection = { anchor: doc.length + insert.length };
    this.#view.dispatch({ changes: { from: doc.length, insert }, selection, scrollIntoView: true });
  }

  /** @param {readonly Transaction[]} transactions */
  #take(transactions) {
    this.#view.update(transactions);
    if (!transactions.some((each) => each.docChanged && !each.annotation(FROM_PROJECT))) return;
    this.#project.apply({ [this.name]: encode(this.#view.state.doc.toString(), this.#isWindows) }, this);
  }

  /** Show what the project holds. Only the part that differs is replaced, so the cursor keeps its place. */
  #read() {
    const data = this.#project.read(this.name);
    const text = data && !isPicture(this.name) ? decode(data) : undefined;
    if (text === undefined) return void fill(this.element, standIn(this.name, data));
    this.#isWindows = text.includes("\r\n");
    const changes = difference(this.#view.state.doc.toString(), withPlainLineEnds(text));
    this.#view.dispatch({ changes, annotations: [FROM_PROJECT.of(true), Transaction.addToHistory.of(false)] });
    if (!this.#view.dom.isConnected) fill(this.element, this.#view.dom);
  }
}

/** @type {(name: string, data: Uint8Array | undefined) => HTMLElement} */
function standIn(name, data) {
  if (!data) return el("p", {}, "The project has no files. Press Import, or choose another under Projects.");
  if (isPicture(name)) return el("img", { src: pictureUrl(data), alt: name });
  const advice =
    "This file is not UTF-8 text. Save it as UTF-8 in the program that made it, and open the project again.";
  return el("p", {}, isYaml(name) ? advice : "This file is not text. It is kept as it is.");
}

/** @param {string} before @param {string} after */
function difference(before, after) {
  const shorter = Math.min(before.length, after.length);
  let [from, tail] = [0, 0];
  while (from < shorter && before[from] === after[from]) from++;
  while (from + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from, to: before.length - tail, insert: after.slice(from, after.length - tail) };
}

/** The checker counts whole characters from 1. @type {(doc: Text, line: number, column: number) => number} */
function offsetOf(doc, line, column) {
  const { from, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
  return from + [...text].slice(0, Math.max(column - 1, 0)).join("").length;
}

/** @type {(doc: Text, finding: Finding) => Diagnostic} */
function asDiagnostic(doc, { line, column, end_line, end_column, severity, message, help, erratum }) {
  const from = offsetOf(doc, line, column);
  const advice = erratum ? `An erratum answers this: ${erratum.note}` : help;
  return {
    from,
    to: Math.max(from, offsetOf(doc, end_line, end_column)),
    severity: erratum || severity === "note" ? "info" : severity,
    message,
    renderMessage: () => el("div", {}, el("p", {}, withCode(message)), advice && el("small", {}, withCode(advice))),
  };
}
