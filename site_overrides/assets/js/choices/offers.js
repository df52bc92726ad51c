// The controls that make a choice: pick, roll or draw it, openly or in secret.
import { record as log } from "../dice/log.js";
import { roll, rollDie } from "../dice/roll.js";
import { el } from "../dom.js";
import { box, button, changer, field, sided, small, toggle, wholeNumber } from "../play/controls.js";
import { answerOf, isHidden } from "../play/game.js";
import { setAnswer } from "../play/record.js";
import { figure, sideName } from "../play/report.js";

/**
 * @typedef {import("../play/session.js").Session} Session
 * @typedef {import("../play/program.js").Offer} Offer
 * @typedef {import("../play/program.js").Pickable} Pickable
 * @typedef {import("../play/program.js").Input} Input
 * @typedef {import("../play/record.js").Edit} Edit
 * @typedef {import("../dom.js").Child} Child
 */

// Dice that keep giving what is already taken are given up on after this many rolls.
const MOST_ROLLS = 500;

/** @type {{session: Session, offer: Offer, turn: number} | null} the one secret that is on view */
let peek = null;
document.addEventListener("visibilitychange", () => {
  const session = peek?.session;
  peek = null;
  session?.changed();
});

/** @type {(session: Session, key: string) => Input} */
export const inputOf = ({ data }, key) => /** @type {Input} */ (data.inputs.find((input) => input.key === key));

/** @type {(session: Session, step: number) => boolean} */
export const holds = ({ score, turn }, step) => !!score.turns[turn - 1][step][0];

/** @type {(session: Session, key: string, last?: number) => boolean} */
const wasTicked = ({ game }, key, last = Infinity) => !!game.facts[key]?.slice(0, last).includes(1);

/**
 * The options that its maker has on the turn in view, whether or not they have been revealed.
 * @type {(session: Session, offer: Offer) => Pickable[]}
 */
export function inHand(session, offer) {
  const { game, turn } = session;
  if (offer.key) return offer.options.filter(({ id }) => id === answerOf(game, inputOf(session, offer.key), 1));
  return offer.options.filter(({ key, held, discard, redraw }) =>
    isHidden(game, inputOf(session, key))
      ? wasTicked(session, key, turn) && !wasTicked(session, redraw, turn) && !wasTicked(session, discard, turn - 1)
      : holds(session, held),
  );
}

/** @type {(session: Session, offer: Offer, option: Pickable, isTaken?: boolean) => Edit} */
export function taking(session, offer, option, isTaken = true) {
  const [input, { turn }] = [inputOf(session, offer.key || option.key), session];
  return (record) => setAnswer(record, input, turn, isTaken ? (offer.key ? option.id : 1) : null);
}

/** @type {(session: Session, offer: Offer) => number} */
function rollOnce({ linked }, { dice, name, secret }) {
  const rolled = roll(dice);
  if (!linked && !secret) log(rolled, name);
  return rolled.total;
}

/**
 * Takes options at random until there are enough.
 * @type {(session: Session, offer: Offer, left: Pickable[], wanted: number) => void}
 */
function takeAtRandom(session, offer, left, wanted) {
  /** @type {Set<Pickable>} */
  const taken = new Set();
  for (let tries = 0; taken.size < Math.min(wanted, left.length) && tries < MOST_ROLLS; tries++) {
    const total = offer.dice ? rollOnce(session, offer) : 0;
    const option = offer.dice ? left.find(({ rolls }) => rolls.includes(total)) : left[rollDie(left.length) - 1];
    if (option) taken.add(option);
    else if (offer.key) return session.changed(`No option is printed for a roll of ${total}.`);
  }
  session.change((record) => taken.forEach((option) => taking(session, offer, option)(record)));
}

/** @type {(session: Session, offer: Offer) => Child[]} */
function numberControls(session, offer) {
  const input = inputOf(session, offer.key);
  const value = +answerOf(session.game, input, 1);
  /** @param {number | null} number */
  const set = (number) => number !== null && session.change((record) => setAnswer(record, input, 1, number));
  const attributes = {
    "aria-label": offer.name,
    inputmode: input.low < 0 ? "text" : "numeric",
    placeholder: offer.dice ? "Real dice" : `${input.low} or more`,
    value: value > input.high ? "" : value,
  };
  const typed = field("input", attributes, (text) => set(wholeNumber(session, text, input.low, input.high)));
  const dice = offer.dice && button({ class: "play-main" }, () => set(rollOnce(session, offer)), `Roll ${offer.dice}`);
  return [box("choice-row", dice, typed)];
}

/** @type {(session: Session, offer: Offer) => Child[]} */
function optionControls(session, offer) {
  const held = inHand(session, offer);
  const canBeNone = !offer.key || !inputOf(session, offer.key).low;
  const room = offer.key ? 1 : offer.count - held.length;
  const left = offer.options.filter(({ key }) => offer.key || !wasTicked(session, key));
  const count = Math.min(room, left.length);
  const verb = offer.dice ? `Roll ${offer.dice}` : count > 1 ? `Draw ${count}` : "Draw";
  const random =
    (offer.dice || offer.drawn) &&
    room > 0 &&
    left.length > 0 &&
    button(
      { class: offer.key && held.length ? "" : "play-main" },
      () => takeAtRandom(session, offer, left, room),
      offer.key && held.length ? `${verb} again` : verb,
    );
  if (offer.refill) {
    const options = left.map(({ name }, place) => el("option", { value: place }, name));
    const take = (/** @type {string} */ place) => session.change(taking(session, offer, left[+place]));
    const first = el("option", { value: "" }, offer.drawn ? "Real card…" : "Take…");
    const picker = field("select", { "aria-label": `${label(session, offer)}: take one` }, take, first, options);
    return [room > 0 && left.length > 0 && box("choice-row", random, picker), small(!left.length && "None are left.")];
  }
  const buttons = offer.options.map((option) => {
    const on = held.includes(option);
    const isFull = !on && room < 1;
    const edit = taking(session, offer, option, !(on && canBeNone));
    const full = () => session.changed(`Take at most ${offer.count}. Tap one to put it back.`);
    return isFull
      ? button({ class: "play-option", "aria-pressed": "false", "aria-disabled": "true" }, full, option.name)
      : toggle(session, { on, kind: "play-option" }, edit, option.name);
  });
  return [random && box("choice-row", random), box("choice-options", buttons)];
}

/** @type {(session: Session, offer: Offer) => string} */
const label = ({ data }, { name, side }) => [sideName(data, side), name].filter(Boolean).join(": ");

/**
 * The keys of the offer's answers that are given and still hidden.
 * @type {(session: Session, offer: Offer) => string[]}
 */
function secretsOf(session, offer) {
  const keys = offer.key ? [offer.key] : inHand(session, offer).map(({ key }) => key);
  return keys.filter((key) => session.game.facts[key] && isHidden(session.game, inputOf(session, key)));
}

/** @type {(keys: string[]) => Edit} */
export const revealing = (keys) => (record) => (record.revealed = [...(record.revealed ?? []), ...keys]);

/**
 * One offer, with `more` after its controls. A secret shows neither until its owner asks to look.
 * @type {(session: Session, offer: Offer, more?: (isOnView: boolean) => Child[]) => HTMLElement}
 */
export function offerBlock(session, offer, more = () => []) {
  const { game, turn, linked } = session;
  const [name, secrets] = [label(session, offer), secretsOf(session, offer)];
  const isOpen = !offer.secret || game.over || (!!offer.key && !isHidden(game, inputOf(session, offer.key)));
  const isOnView = isOpen || (peek?.session === session && peek.offer === offer && peek.turn === turn);
  const look = () => ((peek = isOnView ? null : { session, offer, turn }), session.changed());
  const isUnmade = !secrets.length && !inHand(session, offer).length;
  const secret = !isOpen && [
    small(secrets.length ? "Chosen, and hidden. It counts once it is revealed." : isUnmade && "Not chosen yet."),
    !linked &&
      box(
        "choice-row",
        button(
          { class: isUnmade && !isOnView && "play-main" },
          look,
          isOnView ? "Hide" : isUnmade ? "Choose in secret" : "Peek",
        ),
        secrets.length > 0 && changer(session, {}, revealing(secrets), "Reveal"),
      ),
  ];
  // A secret that is out cannot be changed by a stray tap.
  const revealed = offer.secret && isOpen && !offer.refill && inHand(session, offer).map((option) => option.name);
  const controls =
    revealed && revealed.length > 0
      ? [small(`Revealed: ${revealed.join(", ")}`)]
      : isOnView && (offer.options.length ? optionControls : numberControls)(session, offer);
  const block = sided(session, offer.side, name, box("play-name", name), secret || [], controls || [], more(isOnView));
  block.classList.add("choice-offer");
  return block;
}

/** @type {(session: Session) => Offer[]} */
export const offersOf = (session) => (session.data.offers ?? []).filter(({ asked }) => holds(session, asked));

/**
 * What the choices come to, such as a budget. It waits until they are all made.
 * @type {(session: Session) => Child}
 */
export function quantities(session) {
  const { data, game, score } = session;
  const waiting = data.inputs.filter(({ choice, low, high, start }) => choice && (start < low || start > high));
  const isSettled = waiting.every(({ key, asked, secret }) => secret || game.facts[key] || !holds(session, asked));
  const rows = (data.quantities ?? [])
    .filter(({ applies }) => isSettled && holds(session, applies))
    .map(({ name, side, value }) =>
      el(
        "div",
        {},
        el("dt", {}, [sideName(data, side), name].filter(Boolean).join(": ")),
        el("dd", {}, figure(score.last[value])),
      ),
    );
  return rows.length > 0 && el("dl", { class: "choice-figures" }, rows);
}
