// The play screen's small controls, and the redraw that keeps focus, typing and open folds as the player left them.
import { el } from "../dom.js";

/**
 * @typedef {import("../dom.js").Child} Child
 * @typedef {import("./sitting.js").Sitting} Sitting
 * @typedef {import("./sitting.js").Edit} Edit
 */

/**
 * Makes `shown` hold what `wanted` holds. A node is kept if its tag and its `data-key` are the same.
 * @type {(shown: Element, wanted: Element) => void}
 */
export function patch(shown, wanted) {
  const nodes = /** @type {any[]} */ ([...wanted.childNodes]);
  while (shown.childNodes.length > nodes.length) shown.lastChild?.remove();
  nodes.forEach((node, place) => {
    const old = /** @type {any} */ (shown.childNodes[place]);
    if (!old) return shown.append(node);
    if (old.nodeName !== node.nodeName || old.dataset?.key !== node.dataset?.key) return old.replaceWith(node);
    if (!node.dataset) return old.data === node.data || (old.data = node.data);
    if (node.dataset.tool) return;
    const value = node.value;
    for (const name of new Set([...old.getAttributeNames(), ...node.getAttributeNames()])) {
      if (name !== "open" && old.toggleAttribute(name, node.hasAttribute(name))) {
        old.setAttribute(name, node.getAttribute(name));
      }
    }
    for (const handler of ["onclick", "onchange", "onsubmit"]) old[handler] = node[handler];
    patch(old, node);
    if (node.onchange) old.value = value;
  });
}

/** @type {(name: string, ...children: (Child | Child[])[]) => HTMLDivElement} */
export const box = (name, ...children) => el("div", { class: name }, ...children);

/** @type {(text: Child) => Child} */
export const small = (text) => text && el("small", {}, text);

/** @type {(texts: string[]) => HTMLElement[]} */
export const paragraphs = (texts) => texts.map((text) => el("p", {}, text));

/** @type {(attributes: Record<string, unknown>, onclick: () => unknown, ...children: Child[]) => HTMLElement} */
export const button = (attributes, onclick, ...children) =>
  Object.assign(el("button", { type: "button", ...attributes }, ...children), { onclick });

/**
 * A field that shows a value of the game, and changes it.
 * @param {"input" | "select"} tag
 * @param {Record<string, unknown>} attributes
 * @param {(value: string) => unknown} take
 * @param {(Child | Child[])[]} options
 */
export function field(tag, attributes, take, ...options) {
  const onchange = (/** @type {any} */ event) => take(event.target.value);
  return Object.assign(el(tag, attributes, ...options), { onchange });
}

/**
 * A button that makes a change. If that is impossible it is dimmed, and a tap says why.
 * @type {(sitting: Sitting, attributes: Record<string, unknown>, edit: Edit, ...children: Child[]) => HTMLElement}
 */
export const changer = (sitting, attributes, edit, ...children) =>
  button({ "aria-disabled": sitting.forbids(edit) && "true", ...attributes }, () => sitting.change(edit), ...children);

/**
 * @param {Sitting} sitting
 * @param {{on: unknown, side?: string | null, kind?: string}} look
 * @param {Edit} edit
 * @param {Child[]} label
 */
export function toggle(sitting, { on, side, kind = "play-tick" }, edit, ...label) {
  const attributes = { class: kind, "aria-pressed": `${!!on}`, ...(side && tinted(sitting, side)) };
  return changer(sitting, attributes, edit, el("span", {}, ...label));
}

/** @type {(sitting: Sitting, side: unknown) => {style: string}} */
export function tinted({ data }, side) {
  const place = data.sides.findIndex(({ id }) => id === side);
  return { style: `--side:var(--side-${place + 1},var(--play-neutral))` };
}

/**
 * @param {Sitting} sitting
 * @param {{label: string, value: number, low: number, high: number}} figure
 * @param {(game: import("./game.js").Game, value: number) => unknown} set
 */
export function stepper(sitting, { label, value, low, high }, set) {
  /** @type {(by: number, sign: string, name: string) => HTMLElement} */
  function step(by, sign, name) {
    const attributes = { "aria-label": `${label}: ${name}` };
    return value + by < low || value + by > high
      ? button({ ...attributes, "aria-disabled": "true" }, () => {}, sign)
      : changer(sitting, attributes, (game) => set(game, value + by), sign);
  }
  const typed = field("input", { "aria-label": label, inputmode: low < 0 ? "text" : "numeric", value }, (text) => {
    const number = wholeNumber(sitting, text, low, high);
    if (number !== null) sitting.change((game) => set(game, number));
  });
  return box("play-stepper", step(-1, "−", "one less"), typed, step(1, "+", "one more"));
}

/**
 * What a player typed, or null once they have been told what is wrong with it.
 * @type {(sitting: Sitting, text: string, low: number, high: number) => number | null}
 */
export function wholeNumber(sitting, text, low, high) {
  const number = /^-?(\d+|\d{1,3}(,\d{3})+)$/.test(text.trim()) ? +text.replaceAll(",", "") : NaN;
  if (low <= number && number <= high) return number;
  sitting.changed(`Give a whole number from ${low} to ${high}.`);
  return null;
}

/**
 * A form that adds one entry to a list, and is then ready for the next.
 * @param {Sitting} sitting
 * @param {import("./program.js").Input} input
 * @param {string} label
 * @param {(game: import("./game.js").Game, value: number, name: string) => unknown} add
 */
export function adder(sitting, { low, high, unitValues }, label, add) {
  const form = el(
    "form",
    { class: "play-adder", autocomplete: "off" },
    el("input", {
      "aria-label": label,
      placeholder: unitValues || `${low} to ${high}`,
      inputmode: low < 0 ? "text" : "numeric",
    }),
    unitValues && el("input", { "aria-label": "Name (optional)", placeholder: "Name (optional)", maxlength: 40 }),
    el("button", {}, "Add"),
  );
  form.onsubmit = (/** @type {any} */ event) => {
    event.preventDefault();
    const [figure, name] = event.target.elements;
    const value = wholeNumber(sitting, figure.value, low, high);
    if (value !== null) {
      const named = name.value.trim();
      event.target.reset();
      sitting.change((game) => add(game, value, named));
    }
    figure.focus();
  };
  return form;
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => string} keyOf
 * @returns {[string, Item[]][]} in the order that they first come
 */
export const grouped = (items, keyOf) =>
  [...new Set(items.map(keyOf))].map((key) => [key, items.filter((item) => keyOf(item) === key)]);

/** @type {(sitting: Sitting, side: unknown, label: string, ...children: (Child | Child[])[]) => HTMLElement} */
export const sided = (sitting, side, label, ...children) =>
  el("div", { role: "group", "aria-label": label, class: "play-side", ...tinted(sitting, side) }, ...children);

/** @type {(title: Child, ...children: (Child | Child[])[]) => Child} */
export const section = (title, ...children) => el("section", {}, title && el("h3", {}, title), ...children);

/** @type {(open: boolean, title: string, ...children: (Child | Child[])[]) => HTMLElement} */
export const fold = (open, title, ...children) =>
  el("details", { open, "data-key": `${open}` }, el("summary", {}, title), ...children);
