// Breaks laid-out text between two blocks or rows, as the cards' print styles allow.
import { fill } from "../dom.js";

const MOST_TIED = 3; // blocks that move on only to stay with the next

/**
 * Takes out and gives what ends below `limit`. The first block always stays, however long it is.
 * @param {Element} text
 * @param {number} limit
 * @returns {Node[]}
 */
export function takeOverflow(text, limit) {
  const pieces = piecesOf(text, (limit - text.getBoundingClientRect().top) / 2);
  const below = pieces.findIndex((each) => each.getBoundingClientRect().bottom > limit + 0.5);
  if (below < 0 || pieces.length < 2) return [];
  let index = Math.max(below, 1);
  while (index > Math.max(1, below - MOST_TIED) && isTied(pieces[index - 1], pieces[index])) index--;

  let first = pieces[index];
  while (!parentOf(first).contains(pieces[index - 1])) first = parentOf(first);
  let block = parentOf(first);
  let rest = takeFrom(first);
  for (; block !== text; block = parentOf(block)) rest = [continued(block, rest), ...takeFrom(block.nextSibling)];
  return rest;
}

/** @param {Element} element */
const parentOf = (element) => /** @type {Element} */ (element.parentElement);

/**
 * The blocks that are not to be divided. One that asks to stay whole is divided if it is higher than `tall`.
 * @type {(parent: Element, tall: number) => Element[]}
 */
function piecesOf(parent, tall) {
  const inFlow = [...parent.children].filter(
    (each) => !each.matches("col, colgroup, thead") && getComputedStyle(each).position !== "absolute",
  );
  return inFlow.flatMap((each) => {
    const last = each.matches("div, ul, ol, table, tbody, blockquote") && each.lastElementChild;
    const isStacked = last && /^(block|list-item|table|table-row(-group)?)$/.test(getComputedStyle(last).display);
    const staysWhole = getComputedStyle(each).breakInside === "avoid" && each.getBoundingClientRect().height < tall;
    return isStacked && !staysWhole ? piecesOf(each, tall) : each;
  });
}

/** @type {(before: Element, after: Element) => boolean} */
const isTied = (before, after) =>
  getComputedStyle(before).breakAfter === "avoid" || getComputedStyle(after).breakBefore === "avoid";

/**
 * The rest of a block. A table repeats its headings, and a numbered list counts on.
 * @type {(block: Element, rest: Node[]) => Element}
 */
function continued(block, rest) {
  const copy = /** @type {Element} */ (block.cloneNode());
  if (block instanceof HTMLOListElement) copy.setAttribute("start", `${block.start + block.children.length}`);
  const heads = [...block.querySelectorAll(":scope > :is(colgroup, thead)")].map((each) => each.cloneNode(true));
  return fill(copy, heads, rest);
}

/** Removes this node and those after it. @param {ChildNode | null} node @returns {Node[]} */
function takeFrom(node) {
  const taken = [];
  for (; node; node = node.nextSibling) taken.push(node);
  for (const each of taken) each.remove();
  return taken;
}
