// The questions that a mission asks, and the secondary objectives, as controls.
import { record as log } from "../dice/log.js";
import { roll } from "../dice/roll.js";
import { el } from "../dom.js";
import {
  adder,
  box,
  button,
  changer,
  field,
  fold,
  grouped,
  paragraphs,
  sided,
  small,
  stepper,
  toggle,
} from "./controls.js";
import { answerOf } from "./game.js";
import { sideName } from "./report.js";

/**
 * @typedef {import("./session.js").Session} Session
 * @typedef {import("./program.js").Input} Input
 */

const MOST_FACE_BUTTONS = 12;

/** @type {(session: Session, input: Input) => boolean} */
export const isAsked = ({ score, turn }, input) =>
  !!(input.eachTurn ? score.turns[turn - 1] : score.last)[input.asked][0];

/**
 * One block for each fact. What is not asked now is hidden, so that the rest keep their places and the focus.
 * @type {(session: Session, wanted: (input: Input) => boolean) => HTMLElement[]}
 */
export function questions(session, wanted) {
  const inputs = session.data.inputs.filter(
    (input) => !input.builtIn && !input.unitValues && !input.choice && wanted(input),
  );
  return grouped(inputs, ({ fact }) => fact).map(([, inputs]) => {
    const [{ ask, kind, eachTurn, stays }] = inputs;
    const isAlone = inputs.length === 1 && kind === "flag" && inputs[0].fact !== "playing";
    const rows = grouped(inputs, ({ thing }) => thing).map(([thing, inputs]) =>
      el(
        "div",
        { role: "group", "aria-label": thing || ask, hidden: !inputs.some((input) => isAsked(session, input)) },
        thing && box("play-thing", thing),
        box(
          `play-answers play-answers--${kind}`,
          inputs.map((input) => answer(session, input, inputs.length > 1 || input.fact === "playing", isAlone)),
        ),
      ),
    );
    return el(
      "div",
      { class: "play-fact", hidden: rows.every((row) => row.hidden) },
      box("play-ask", !isAlone && el("h4", {}, ask), small(eachTurn && (stays ? "Carries forward" : "This turn only"))),
      rows,
    );
  });
}

/** @type {(session: Session, input: Input, bySide: boolean, isAlone: boolean) => HTMLElement} */
function answer(session, input, bySide, isAlone) {
  const { data, game, turn } = session;
  const side = bySide ? sideName(data, input.side) : "";
  const label = [input.thing, input.ask, side].filter(Boolean).join(", ");
  const value = answerOf(game, input, turn);
  /** @param {import("./game.js").Answer} answer */
  const set = (answer) => session.answering(input, answer);
  const control = {
    flag: () => toggle(session, { on: value }, set(1 - +value), isAlone ? input.ask : side || "Yes"),
    number: () => stepper(session, { ...input, label, value: +value }, set),
    list: () => list(session, input, label),
    choice() {
      const isSides = input.options.every(({ id }) => sideName(data, id));
      const open = input.options.filter(({ id }) => !isSides || session.score.playing.includes(id));
      const options = open.toSpliced(isSides && open.length === 2 ? 1 : Infinity, 0, {
        id: "",
        name: isSides ? "Nobody" : "None of these",
      });
      const buttons = options.map(({ id, name }) =>
        toggle(session, { on: id === value, side: id, kind: "play-option" }, set(id), name),
      );
      return box(`play-choice${options.length > 3 ? " play-choice--long" : ""}`, buttons);
    },
  }[input.kind]();
  const block = sided(session, input.side, label, input.kind !== "flag" && side && box("play-name", side), control);
  if (input.rolls?.length) block.append(session.extras?.rollFor(session, input) ?? "");
  return Object.assign(block, { hidden: !isAsked(session, input) });
}

/** @type {(session: Session, input: Input, label: string) => HTMLElement} */
function list(session, input, label) {
  const { key, dice, low, high } = input;
  /** @type {(value: number) => import("./record.js").Edit} */
  const add = (value) => (record) => (record.facts[key] ??= []).push(value);
  const entries = (session.game.facts[key] ?? []).map((value, place) =>
    changer(session, { "aria-label": `Remove ${value}` }, ({ facts }) => facts[key].splice(place, 1), `${value} ×`),
  );
  const faces = Array.from({ length: high - low < MOST_FACE_BUTTONS ? high - low + 1 : 0 }, (_, n) =>
    changer(session, { "aria-label": `Add ${low + n}`, "data-repeat": true }, add(low + n), low + n),
  );
  function rollOne() {
    const rolled = roll(dice);
    if (!session.linked) log(rolled, input.ask);
    session.change(add(rolled.total));
  }
  return box(
    "play-list",
    faces.length ? box("play-faces", faces) : adder(session, input, label, add),
    box("play-entries", dice && button({ class: "play-main" }, rollOne, `Roll ${dice}`), entries),
  );
}

/** @type {(session: Session) => HTMLElement[]} */
export function secondaries(session) {
  const { data, game, context } = session;
  return (data.secondaries.length ? data.sides : []).map(({ id: side, name }) => {
    const chosen = game.secondaries[side] ?? {};
    const isOneEach = data.mostSecondaries === 1;
    const options = data.secondaries.map(({ id, name }) =>
      el("option", { value: id }, id in chosen ? `Drop ${name}` : name),
    );
    const others = isOneEach ? {} : chosen;
    const picker = field(
      "select",
      { "aria-label": `${name}: secondary objectives` },
      (id) =>
        session.change(({ secondaries }) =>
          id in chosen ? delete secondaries[side][id] : (secondaries[side] = { ...others, [id]: false }),
        ),
      el("option", { value: "" }, Object.keys(chosen).length ? (isOneEach ? "Change…" : "Add or drop…") : "Choose…"),
      options,
    );
    const ticks = data.secondaries
      .filter(({ id }) => id in chosen)
      .map(({ id, name, points, text }) =>
        box(
          "",
          toggle(
            session,
            { on: chosen[id] },
            ({ secondaries }) => (secondaries[side][id] = !chosen[id]),
            name,
            small(points > 0 && `Worth ${points}`),
          ),
          fold(false, "What it takes", paragraphs(text)),
        ),
      );
    return sided(session, side, name, box("play-name", name), box("", ticks), !context?.secondaries && picker);
  });
}
