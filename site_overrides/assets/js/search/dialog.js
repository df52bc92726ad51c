// Runs the search dialog of `main.html`. It and the index are fetched only when the search is first opened.
import { el, fill } from "../dom.js";
import { ROOT } from "../tools.js";
import { indexed, likeness, search, wordsOf } from "./match.js";

const AT_ONCE = 20;
const SNIPPET_LETTERS = 150;

/** @type {Promise<import("./match.js").Indexed[]> | undefined} */
let index;

/**
 * Text with the words that match marked. A long one starts shortly before the first of them.
 * @type {(text: string, asked: string[]) => import("../dom.js").Child[]}
 */
function marked(text, asked) {
  const pieces = text.split(/([\p{L}\p{N}'’]+)/u);
  const matches = pieces.map((piece) => wordsOf(piece).some((own) => asked.some((word) => likeness(word, own) > 0.5)));
  const from = text.length > SNIPPET_LETTERS ? Math.max(0, matches.indexOf(true) - 12) : 0;
  let to = from;
  for (let length = 0; to < pieces.length && length < SNIPPET_LETTERS; to++) length += pieces[to].length;
  const shown = pieces.map((piece, n) => (matches[n] ? el("mark", {}, piece) : piece)).slice(from, to);
  return [from > 0 && "… ", ...shown, to < pieces.length && " …"];
}

/** @type {(dialog: HTMLDialogElement) => Promise<void>} */
export async function runSearch(dialog) {
  const parts = /** @type {any} */ (dialog.querySelectorAll("input, [role=status], ol, ol + button"));
  const [field, status, list, more] = parts;

  async function draw(most = AT_ONCE) {
    index ??= fetch(`${ROOT}search/index.json`).then(async (response) => indexed(await response.json()));
    const entries = await index.catch(() => (index = undefined));
    const [found, asked] = [search(entries ?? [], field.value), wordsOf(field.value)];
    const count = asked.length ? `${found.length || "No"} result${found.length === 1 ? "" : "s"}` : "";
    status.textContent = entries ? count : dialog.dataset.failed;
    const items = found.slice(0, most).map(([address, title, place, text]) => {
      const parts = [el("b", {}, marked(title, asked)), el("small", {}, place), el("span", {}, marked(text, asked))];
      return el("li", {}, el("a", { href: ROOT + address, onclick: () => dialog.close() }, parts));
    });
    fill(list, items);
    more.hidden = found.length <= most;
    more.onclick = () => draw(most * 3);
  }
  field.oninput = () => draw();
  dialog.onclick = ({ target }) => void (target === dialog && dialog.close());
  dialog.onkeydown = (event) => {
    const stops = [field, ...list.querySelectorAll("a")];
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (by) event.preventDefault(), stops[stops.indexOf(event.target) + by]?.focus();
  };
  await draw();
}
