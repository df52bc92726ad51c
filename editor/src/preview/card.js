// Lays a card out on faces. Text is only ever moved from one face to the next, and never clipped, so none is lost.
import { el, fill, find } from "../dom.js";
import { takeOverflow } from "./overflow.js";

/** What each face of a card repeats. */
const FRAME = ".running-head, .imprint, .folio";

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
      rest = [];
      // A table that has lost rows shares its width anew, and may then be higher.
      for (let more; (more = takeOverflow(text, limitOf(face))).length;) rest.unshift(...more);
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

/** Numbers the faces, and moves the turn grid down to the foot of its own. @param {Element[]} faces */
function finish(faces) {
  for (const [index, face] of faces.entries()) {
    const folio = face.querySelector(".folio");
    if (folio) folio.textContent = `${folio.textContent}`.replace(/\d\/2\s*$/, `${index + 1}/${faces.length}`);
    const closing = /** @type {HTMLElement | null} */ (face.querySelector(".sinks"));
    if (closing) closing.style.top = `${Math.max(0, limitOf(face) - closing.getBoundingClientRect().bottom)}px`;
  }
}
