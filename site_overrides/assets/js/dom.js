// Builds elements. Text always goes in as text, never as markup.

/** @typedef {Node | string | number | false | null | undefined} Child */

/**
 * A key such as `onclick` adds a listener. An attribute that is false, null or undefined is left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} attributes
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(key.slice(2), /** @type {EventListener} */ (value));
    else if (value !== false && (value ?? null) !== null) element.setAttribute(key, value === true ? "" : `${value}`);
  }
  return fill(element, ...children);
}

/**
 * Replaces what an element holds.
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {...(Child | Child[])} children
 */
export function fill(parent, ...children) {
  const shown = children.flat().filter((child) => child || child === 0);
  parent.replaceChildren(...shown.map((child) => (child instanceof Node ? child : `${child}`)));
  return parent;
}

/** @type {(name: string, file: Blob) => void} */
export const download = (name, file) => el("a", { href: URL.createObjectURL(file), download: name }).click();
