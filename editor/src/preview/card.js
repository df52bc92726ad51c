// Lays a card out on faces. Text is only ever moved from one face to the next, and never clipped, so none is lost.
import { el, fill, find } from "../dom.js";

/** What each face of a card repeats. */
const FRAME = ".running-head, .imprint, .folio";
const DIVISIBLE = "div, ul, ol, table, tbody, blockquote";

/**
 * Takes the largest type that needs the fewest cards, with the front and the back apart if that costs nothing.
 * @param {(html: string) => Document} parse
 */
export async function layOutCard(parse) {
  const main = find("main");
  const parts = [...main.children].map((each) => parse(each.getAttribute("data-html") ?? "").body);
  fill(
    main,
    parts.map((part) => newFace(part, [...part.cloneNode(true).childNodes])),
  );
  const pictures = [...document.images].map((each) => each.decode());
  await Promise.allSettled([...[...document.fonts].map((font) => font.load()), ...pictures]);

  /** @type {[number, number][]} */
  const sizes = JSON.parse(document.body.dataset.sizes ?? "");
  const canRunOn = parts.length > 1 && !parts[1].querySelector(".card-back");
  const settings = sizes.flatMap((size) =>
    [false, true].slice(0, canRunOn ? 2 : 1).map((runsOn) => ({ size, runsOn })),
  );
  let [best, fewest] = [settings[0], Infinity];
  for (const setting of settings) {
    const cards = Math.ceil(layOut(main, parts, setting) / 2);
    if (cards < fewest) [best, fewest] = [setting, cards];
    if (cards === 1) break;
  }
  if (fewest > 1) layOut(main, parts, best);
  finish([...main.children]);
  const fitWindow = () => main.style.setProperty("--scale", `${Math.min(1, (innerWidth - 32) / faceWidth(main))}`);
  addEventListener("resize", fitWindow);
  fitWindow();
}

/** @param {HTMLElement} main */
const faceWidth = (main) => /** @type {HTMLElement} */ (main.firstElementChild).offsetWidth;

/**
 * Gives the number of faces.
 * @type {(main: Element, parts: HTMLElement[], setting: {size: [number, number], runsOn: boolean}) => number}
 */
function layOut(main, parts, { size: [size, small], runsOn }) {
  document.documentElement.style.fontSize = `${small}pt`;
  document.body.style.fontSize = `${size}pt`;
  const flows = parts.map((part) => [.../** @type {Element} */ (part.cloneNode(true)).childNodes]);
  fill(main);
  for (const [index, flow] of (runsOn ? [flows.flat()] : flows).entries()) {
    for (let /** @type {Node[]} */ rest = flow; rest.length;) {
      const face = main.appendChild(newFace(parts[index], rest));
      const text = /** @type {Element} */ (face.firstElementChild);
      rest = overflowOf(text, limitOf(face), text.getBoundingClientRect().top);
    }
  }
  return main.children.length;
}

/** @param {HTMLElement} part @param {Node[]} flow */
function newFace(part, flow) {
  const text = el("div", { class: "face-text" }, flow);
  for (const each of text.querySelectorAll(FRAME)) each.remove();
  const opens = !!text.querySelector("header");
  const frame = [...part.querySelectorAll(FRAME)].filter((each) => !(opens && each.matches(".running-head")));
  const classes = ["card-face", opens ? "opens" : "", ...part.classList].join(" ");
  return el(
    "section",
    { class: classes },
    text,
    frame.map((each) => each.cloneNode(true)),
  );
}

/** How far down the window a face's text may go. @param {Element} face */
function limitOf(face) {
  const { minHeight, paddingBottom } = getComputedStyle(face);
  return face.getBoundingClientRect().top + parseFloat(minHeight) - parseFloat(paddingBottom);
}

/**
 * Takes out what ends below `limit`. A block that opens the face and cannot be divided stays, and the face grows.
 * @type {(parent: Element, limit: number, top: number) => Node[]}
 */
function overflowOf(parent, limit, top) {
  const isBelow = (/** @type {Element} */ each) => each.getBoundingClientRect().bottom > limit + 0.5;
  let first = [...parent.children].find((each) => isBelow(each) && getComputedStyle(each).position !== "absolute");
  if (!first) return [];
  const leeway = (limit - top) / 3;
  const isHigh = (/** @type {Element} */ each) => each.getBoundingClientRect().top < top + leeway;
  const mayDivide = first.matches(DIVISIBLE) && (getComputedStyle(first).breakInside !== "avoid" || isHigh(first));
  const inner = mayDivide && hasStartAbove(first, limit) ? overflowOf(first, limit, top) : [];
  if (inner.length) return [continued(first, inner), ...takeFrom(first.nextSibling)];
  if (isHigh(first) && first.getBoundingClientRect().height > limit - top - leeway) return takeFrom(first.nextSibling);
  for (let before; (before = first.previousElementSibling) && !isHigh(before) && isTied(before, first);) first = before;
  return takeFrom(first);
}

/** Whether enough of it is above `limit` to be worth leaving. @type {(block: Element, limit: number) => boolean} */
const hasStartAbove = (block, limit) =>
  limit - block.getBoundingClientRect().top > 5 * parseFloat(getComputedStyle(block).fontSize);

/** @type {(before: Element, after: Element) => boolean} */
const isTied = (before, after) =>
  getComputedStyle(before).breakAfter === "avoid" || getComputedStyle(after).breakBefore === "avoid";

/** The rest of a block. A table repeats its headings, and a numbered list counts on. */
function continued(/** @type {Element} */ block, /** @type {Node[]} */ rest) {
  const copy = /** @type {Element} */ (block.cloneNode());
  if (block instanceof HTMLOListElement) copy.setAttribute("start", `${block.start + block.children.length}`);
  return fill(copy, block.querySelector(":scope > thead")?.cloneNode(true), rest);
}

/** Removes this node and those after it. Gives none if they are all blank. @param {ChildNode | null} node */
function takeFrom(node) {
  const taken = [];
  for (; node; node = node.nextSibling) taken.push(node);
  for (const each of taken) each.remove();
  return taken.some((each) => each instanceof Element || each.textContent?.trim()) ? taken : [];
}

/** Numbers the faces, and moves the turn grid down to the foot of its own. @param {Element[]} faces */
function finish(faces) {
  for (const [index, face] of faces.entries()) {
    const folio = face.querySelector(".folio");
    if (folio) folio.textContent = `${folio.textContent}`.replace(/\d\/2\s*$/, `${index + 1}/${faces.length}`);
    const closing = /** @type {HTMLElement | null} */ (face.querySelector(".sinks"));
    if (closing) closing.style.top = `${Math.max(0, limitOf(face) - closing.getBoundingClientRect().bottom)}px`;
  }
}
