// The play screen's small controls, and the redraw that keeps focus, typing and open folds as the player left them.
import { el } from "../dom.js";
import { load, save } from "../store.js";

/**
 * @typedef {import("../dom.js").Child} Child
 * @typedef {import("./session.js").Session} Session
 * @typedef {import("./record.js").Edit} Edit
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
    for (const handler of ["onclick", "onchange", "oninput", "onsubmit"]) old[handler] = node[handler];
    patch(old, node);
    if (node.onchange || (node.oninput && old !== document.activeElement)) old.value = value;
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
 * @type {(session: Session, attributes: Record<string, unknown>, edit: Edit, ...children: Child[]) => HTMLElement}
 */
export const changer = (session, attributes, edit, ...children) =>
  button({ "aria-disabled": session.forbids(edit) && "true", ...attributes }, () => session.change(edit), ...children);

/**
 * @param {Session} session
 * @param {{on: unknown, side?: string | null, kind?: string}} look
 * @param {Edit} edit
 * @param {Child[]} label
 */
export function toggle(session, { on, side, kind = "play-tick" }, edit, ...label) {
  const attributes = { class: kind, "aria-pressed": `${!!on}`, ...(side && tinted(session, side)) };
  return changer(session, attributes, edit, el("span", {}, ...label));
}

/** @type {(session: Session, side: unknown) => {style: string}} */
export function tinted({ data }, side) {
  const place = data.sides.findIndex(({ id }) => id === side);
  return { style: `--side:var(--side-${place + 1},var(--play-neutral))` };
}

/**
 * @param {Session} session
 * @param {{label: string, value: number, low: number, high: number}} figure
 * @param {(value: number) => Edit} set
 */
export function stepper(session, { label, value, low, high }, set) {
  /** @type {(by: number, sign: string, name: string) => HTMLElement} */
  function step(by, sign, name) {
    const attributes = { "aria-label": `${label}: ${name}`, "data-repeat": true };
    return value + by < low || value + by > high
      ? button({ ...attributes, "aria-disabled": "true" }, () => {}, sign)
      : changer(session, attributes, set(value + by), sign);
  }
  const typed = field("input", { "aria-label": label, inputmode: low < 0 ? "text" : "numeric", value }, (text) => {
    const number = wholeNumber(session, text, low, high);
    if (number !== null) session.change(set(number));
  });
  return box("play-stepper", step(-1, "−", "one less"), typed, step(1, "+", "one more"));
}

/**
 * What a player typed, or null once they have been told what is wrong with it.
 * @type {(session: Session, text: string, low: number, high: number) => number | null}
 */
export function wholeNumber(session, text, low, high) {
  const number = /^-?(\d+|\d{1,3}(,\d{3})+)$/.test(text.trim()) ? +text.replaceAll(",", "") : NaN;
  if (low <= number && number <= high) return number;
  session.changed(`Give a whole number from ${low} to ${high}.`);
  return null;
}

/**
 * A form that adds one entry to a list, and is then ready for the next. What is half typed survives a reload.
 * @param {Session} session
 * @param {import("./program.js").Input} input
 * @param {string} label
 * @param {(value: number, name: string) => Edit} add
 */
export function adder(session, { key, low, high, unitValues }, label, add) {
  const draftKey = `${session.key}:typing:${key}`;
  const [value, name] = (!session.linked && load(draftKey)) || [];
  const form = el(
    "form",
    { class: "play-adder", autocomplete: "off", "data-key": session.linked },
    el("input", {
      "aria-label": label,
      placeholder: unitValues || `${low} to ${high}`,
      inputmode: low < 0 ? "text" : "numeric",
      value,
    }),
    unitValues &&
      el("input", { "aria-label": "Name (optional)", placeholder: "Name (optional)", maxlength: 40, value: name }),
    el("button", {}, "Add"),
  );
  /** @param {string[] | null} draft */
  const keep = (draft) => session.linked || save(draftKey, draft);
  form.oninput = (/** @type {any} */ { currentTarget: [figure, name] }) => keep([figure.value, name.value]);
  form.onsubmit = (/** @type {any} */ event) => {
    event.preventDefault();
    const [figure, name] = event.target.elements;
    const value = wholeNumber(session, figure.value, low, high);
    if (value !== null) {
      const named = name.value.trim();
      figure.value = name.value = "";
      keep(null);
      session.change(add(value, named));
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

/** @type {(session: Session, side: unknown, label: string, ...children: (Child | Child[])[]) => HTMLElement} */
export const sided = (session, side, label, ...children) =>
  el("div", { role: "group", "aria-label": label, class: "play-side", ...tinted(session, side) }, ...children);

/** @type {(title: Child, ...children: (Child | Child[])[]) => Child} */
export const section = (title, ...children) => el("section", {}, title && el("h3", {}, title), ...children);

/** @type {(open: boolean, title: string, ...children: (Child | Child[])[]) => HTMLElement} */
export const fold = (open, title, ...children) =>
  el("details", { open, "data-key": `${open}` }, el("summary", {}, title), ...children);
