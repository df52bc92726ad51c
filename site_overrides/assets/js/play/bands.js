// Draws a result's bands as a bar, with a pin at the total and the distance to the next results.
import { el } from "../dom.js";
import { box, tinted } from "./controls.js";

/**
 * @typedef {import("./program.js").Outcome} Outcome
 * @typedef {{outcome: Outcome, low: number, high: number}} Band
 */

/** @type {(outcomes: Outcome[]) => Band[]} */
const bandsOf = (outcomes) =>
  outcomes
    .flatMap((outcome) =>
      outcome.span ? [{ outcome, low: outcome.span[0] ?? -Infinity, high: outcome.span[1] ?? Infinity }] : [],
    )
    .sort((a, b) => a.low - b.low);

/**
 * How far along the bar a total lies, from 0 to 1. Every band is drawn as wide as the rest.
 * @type {(bands: Band[], total: number) => number}
 */
function along(bands, total) {
  const place = bands.findLastIndex(({ low }) => low <= total);
  const { low, high } = bands[place] ?? { low: 0, high: -Infinity };
  const within = total > high ? 1 : Number.isFinite(high - low) ? (total - low + 0.5) / (high - low + 1) : 0.5;
  return (place + within) / bands.length;
}

/**
 * Beside "Marginal Red Victory", "Decisive Red Victory" is just "Decisive", so that two neighbours fit on a line.
 * @type {(outcome: Outcome, beside: Outcome | undefined) => string}
 */
function shortName({ name, winner }, beside) {
  const [words, theirs] = [name.split(" "), beside?.winner === winner ? beside.name.split(" ") : []];
  while (words.length > 1 && words.at(-1) === theirs.pop()) words.pop();
  return words.join(" ");
}

/**
 * The nearest band that is some way off, and how far. With none, an empty label keeps the other in its place.
 * @type {(bands: Band[], distance: (band: Band) => number, now: Outcome | undefined) => HTMLElement}
 */
function nearest(bands, distance, now) {
  const [band] = bands.filter((band) => distance(band) > 0).sort((a, b) => distance(a) - distance(b));
  if (!band) return el("p");
  const points = distance(band).toLocaleString("en", { maximumFractionDigits: 2 });
  return el("p", {}, el("span", {}, shortName(band.outcome, now)), " ", el("b", {}, `${points} away`));
}

/** @type {(session: import("./session.js").Session, verdict: import("./score.js").Verdict) => HTMLElement | null} */
export function bandBar(session, { contest, counting }) {
  const bands = bandsOf(contest.outcomes);
  if (contest.measure === null || !bands.length) return null;
  const [top, bottom] = session.score.last[contest.measure];
  const total = Number(top) / Number(bottom);
  const steps = bands.map(({ outcome }) =>
    el("i", { ...tinted(session, outcome.winner), "data-on": counting.includes(outcome) }),
  );
  const near = [
    nearest(bands, ({ high }) => total - high, counting[0]),
    nearest(bands, ({ low }) => low - total, counting[0]),
  ];
  let at = along(bands, total);
  // The first side's panel is on the left, so its victories are too.
  if (bands[bands.length - 1].outcome.winner === session.data.sides[0]?.id) {
    for (const parts of [steps, near]) parts.reverse();
    at = 1 - at;
  }
  const pin = el("u", { style: `left:${100 * at}%` });
  return el("div", { class: "play-bands", "aria-hidden": "true" }, box("", steps, pin), box("play-near", near));
}
