// Lists the answers that were entered but do not count as the game stands.
import { el } from "../dom.js";
import { box, button } from "./controls.js";
import { answerOf, isHidden } from "./game.js";
import { sideName } from "./report.js";

/** @typedef {import("./session.js").Session} Session */

/** @type {(input: import("./program.js").Input, answer: import("./game.js").Answer) => string} */
const answerWords = ({ kind, options }, answer) =>
  kind === "choice"
    ? (options.find(({ id }) => id === answer)?.name ?? "Nobody")
    : kind === "flag"
      ? ["No", "Yes"][+answer]
      : `${answer}`;

/** @type {(session: Session) => string[]} */
export function answersAside({ data, record, game }) {
  const facts = data.inputs.flatMap((input) => {
    const { key, ask, thing, side, eachTurn, kind } = input;
    const question = [!isHidden(game, input) && thing, sideName(data, side), ask].filter(Boolean).join(" · ");
    const answers = (record.facts[key] ?? []).flatMap((answer, n) => {
      const counting = kind === "list" ? game.facts[key]?.[n] : answerOf(game, input, n + 1);
      const counts = answer === null || (answer === counting && !(eachTurn && n >= game.turn));
      return counts ? [] : [{ turn: eachTurn ? n + 1 : 0, words: answerWords(input, answer) }];
    });
    const units = (record.forces[side ?? ""] ?? [])
      .filter(({ list }, n) => list === key && !game.forces[side ?? ""][n].list)
      .map(({ name, value }) => ({ turn: 0, words: name || `${value}` }));
    return [...answers, ...units].map(({ turn, words }) => ({ turn, words: `${question} → ${words}` }));
  });
  const fates = data.units.flatMap(({ key, name }) =>
    data.fates
      .filter(({ id }) => record.fates[key]?.[id] !== game.fates[key]?.[id])
      .map((fate) => `${name} → ${fate.name}`),
  );
  const lines = facts.sort((a, b) => a.turn - b.turn).map(({ turn, words }) => (turn ? `Turn ${turn}: ` : "") + words);
  return [...fates, ...lines];
}

/**
 * One line for the foot of the screen, which is always in view.
 * @type {(session: Session) => string}
 */
export function asideStatus(session) {
  const [first, last, count] = [session.game.turn + 1, session.record.turn, answersAside(session).length];
  if (first < last) return `Turns ${first} to ${last} do not count now.`;
  if (first === last) return `Turn ${last} does not count now.`;
  return count > 1 ? `${count} answers do not count now.` : count ? "1 answer does not count now." : "";
}

/** @type {(session: Session) => import("../dom.js").Child} */
export function asideNotice(session) {
  if (!asideStatus(session)) return null;
  const { data, game, faults } = session;
  const reasons = faults
    .filter(({ test }) => !test.clears)
    .map(({ test }) => (data.ends.includes(test) ? `The game now ends on turn ${game.turn}: ${test.name}` : test.name));
  const items = answersAside(session).map((words) => el("li", {}, words));
  return box(
    "play-notice play-aside",
    el("p", {}, el("b", {}, "Kept aside, and not counting. "), [...new Set(reasons)].map((why) => `${why}. `)),
    items.length > 0 && el("ul", {}, items),
    el("p", {}, "They count again as soon as the game allows."),
    button({}, () => session.forgetWhatDoesNotCount(), "Forget them"),
  );
}
