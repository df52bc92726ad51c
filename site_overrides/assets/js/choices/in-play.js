// What the play screen shows of choices, the objectives in hand, a checklist and a rolled end.
import { record as log } from "../dice/log.js";
import { roll } from "../dice/roll.js";
import { el } from "../dom.js";
import { box, button, changer, fold, grouped, paragraphs, section, sided, small, toggle } from "../play/controls.js";
import { isAsked, questions } from "../play/facts.js";
import { answerOf, isHidden } from "../play/game.js";
import { OPERATORS } from "../play/program.js";
import { figure, sideName } from "../play/report.js";
import { holds, inHand, inputOf, offerBlock, offersOf, quantities, revealing, taking } from "./offers.js";

/**
 * @typedef {import("../play/session.js").Session} Session
 * @typedef {import("../play/program.js").Offer} Offer
 * @typedef {import("../play/program.js").Pickable} Pickable
 * @typedef {import("../dom.js").Child} Child
 */

/**
 * A secret and a hand are needed all through the game, so they are not folded away with the rest.
 * @param {Offer} offer
 */
const lasts = ({ secret, refill }) => secret || refill;

/** @type {(session: Session) => Child[]} */
export const beforeTheGame = (session) => [
  ...offersOf(session).flatMap((offer) => (lasts(offer) ? [] : offerBlock(session, offer))),
  quantities(session),
];

/** @type {(session: Session) => Child[]} */
export const objectives = (session) =>
  grouped(offersOf(session), ({ id }) => id).map(([, offers]) =>
    section(
      "",
      offers.map((offer) => {
        /** @param {boolean} isOnView */
        const cards = (isOnView) => inHand(session, offer).map((option) => card(session, offer, option, isOnView));
        if (lasts(offer)) return offerBlock(session, offer, cards);
        const name = [sideName(session.data, offer.side), offer.name].filter(Boolean).join(": ");
        const shown = cards(true).filter(Boolean);
        return shown.length > 0 && sided(session, offer.side, name, box("play-name", name), shown);
      }),
    ),
  );

/** @type {(session: Session, offer: Offer, option: Pickable, isOnView: boolean) => Child} */
function card(session, offer, option, isOnView) {
  const { data, game, score, turn } = session;
  const id = `${offer.id}.${option.id}`;
  const isSecret = isHidden(game, inputOf(session, offer.key || option.key));
  /** @param {{option?: string, side: string | null}} each */
  const isOwn = (each) => each.option === id && (!offer.side || each.side === offer.side);
  const asked = questions(session, (input) => isOwn(input) && isAsked(session, input));
  const earnings = data.earnings.filter(isOwn);
  const text = data.optionTexts?.[id] ?? [];
  if (isSecret ? !isOnView : !(asked.length || earnings.length || offer.refill)) return null;
  const values = score.turns[offer.refill ? turn - 1 : game.turn - 1];
  const points =
    offer.side &&
    earnings.length > 0 &&
    earnings.map((each) => values[each.points]).reduce((a, b) => OPERATORS.add(a, b));
  return el(
    "div",
    { class: "choice-card", role: "group", "aria-label": option.name, "data-key": id },
    box("choice-title", el("h4", {}, option.name), !isSecret && points && el("b", {}, figure(points))),
    text.length > 0 && fold(isSecret || !asked.length, "What it takes", paragraphs(text)),
    asked,
    box(
      "choice-row",
      isSecret && !offer.key && changer(session, {}, revealing([option.key]), "Reveal this"),
      offer.refill && handButtons(session, offer, option, !!points && points[0] > 0n),
    ),
  );
}

/** @type {(session: Session, offer: Offer, option: Pickable, hasScored: boolean) => Child[]} */
function handButtons(session, offer, option, hasScored) {
  if (hasScored) return [small("Scored. It leaves the hand after this turn.")];
  /** @param {string} key */
  const isTicked = (key) => answerOf(session.game, inputOf(session, key), session.turn) === 1;
  /** @param {string} key */
  const flip = (key) => session.answering(inputOf(session, key), +!isTicked(key));
  return [
    option.discard &&
      toggle(session, { on: isTicked(option.discard), kind: "play-option" }, flip(option.discard), "Discard"),
    option.redraw && changer(session, {}, flip(option.redraw), "Redraw"),
    isTicked(option.key) && changer(session, {}, taking(session, offer, option, false), "Put back"),
  ];
}

/** @type {(session: Session) => Child} */
export function checklist(session) {
  const { data, score } = session;
  const goals = (data.checklist ?? []).filter(({ applies }) => holds(session, applies));
  const lists = grouped(goals, ({ side }) => side ?? "").map(([side, own]) => {
    const items = own.map(({ name, value }) => {
      const isMet = !!score.last[value][0];
      return el("li", { "data-met": isMet }, name, " ", small(isMet ? "Met" : "Not met"));
    });
    return sided(
      session,
      side,
      `${sideName(data, side)}: goals`,
      box("play-name", sideName(data, side)),
      el("ul", { class: "choice-goals" }, items),
    );
  });
  return section("Goals", lists);
}

/**
 * Rolls for an end to the game, and answers its question.
 * @type {(session: Session, input: import("../play/program.js").Input) => HTMLElement}
 */
export function rollFor(session, input) {
  function onclick() {
    const rolled = roll(input.dice);
    const ends = !!input.rolls?.includes(rolled.total);
    if (!session.linked) log(rolled, input.ask);
    session.change(session.answering(input, +ends));
    if (!session.linked) session.changed(`Rolled ${rolled.total}. The game ${ends ? "ends" : "goes on"}.`);
  }
  return box("choice-row", button({ class: "play-main" }, onclick, `Roll ${input.dice}`));
}
