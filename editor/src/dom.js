// The site's own way to build elements: text always goes in as text.
export { download, el, fill } from "../../site_overrides/assets/js/dom.js";

/** An element that the page is known to have. @param {string} selector */
export const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
