// Words and lists that several of the project's messages use.

import { el } from "../dom.js";

const MOST_LISTED = 12;

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string[]} names */
export function fileList(names) {
  const items = names.slice(0, MOST_LISTED).map((name) => el("li", {}, el("code", {}, name)));
  const rest = names.length > MOST_LISTED ? [el("li", {}, `and ${names.length - MOST_LISTED} more`)] : [];
  return el("ul", { class: "project-files" }, ...items, ...rest);
}

/** Messages and descriptions put keys between backticks. @param {string} text */
export const withCode = (text) =>
  text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? el("code", {}, part) : part));
