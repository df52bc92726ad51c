// The questions that a mission asks, and the secondary objectives, as controls.
import { record as log } from "../dice/log.js";
import { roll } from "../dice/throw.js";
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
} from "./draw.js";
import { answerOf, record } from "./game.js";
import { sideName } from "./report.js";

/**
 * @typedef {import("./sitting.js").Sitting} Sitting
 * @typedef {import("./program.js").Input} Input
 */

const MOST_FACE_BUTTONS = 12;

/** @type {(sitting: Sitting, input: Input) => boolean} */
export const isAsked = ({ score, turn }, input) =>
  !!(input.eachTurn ? score.turns[turn - 1] : score.last)[input.asked][0];

/**
 * One block for each fact. What is not asked now is hidden, so that the rest keep their places and the focus.
 * @type {(sitting: Sitting, wanted: (input: Input) => boolean) => HTMLElement[]}
 */
export function questions(sitting, wanted) {
  const inputs = sitting.data.inputs.filter((input) => !input.builtIn && !input.unitValues && wanted(input));
  return grouped(inputs, ({ fact }) => fact).map(([, inputs]) => {
    const [{ ask, kind }] = inputs;
    const isAlone = inputs.length === 1 && kind === "flag";
    const rows = grouped(inputs, ({ thing }) => thing).map(([thing, inputs]) =>
      el(
        "div",
        { role: "group", "aria-label": thing || ask, hidden: !inputs.some((input) => isAsked(sitting, input)) },
        thing && box("play-thing", thing),
        box(
          `play-answers play-answers--${kind}`,
          inputs.map((input) => answer(sitting, input, inputs.length > 1, isAlone)),
        ),
      ),
    );
    return el(
      "div",
      { class: "play-fact", hidden: rows.every((row) => row.hidden) },
      !isAlone && el("h4", {}, ask),
      rows,
    );
  });
}

/** @type {(sitting: Sitting, input: Input, bySide: boolean, isAlone: boolean) => HTMLElement} */
function answer(sitting, input, bySide, isAlone) {
  const { data, game, turn } = sitting;
  const side = bySide ? sideName(data, input.side) : "";
  const label = [input.thing, input.ask, side].filter(Boolean).join(", ");
  const value = answerOf(game, input, turn);
  /** @type {(game: import("./game.js").Game, answer: import("./game.js").Answer) => void} */
  const set = (game, answer) => record(game, input, turn, answer);
  const control = {
    flag: () => toggle(sitting, { on: value }, (game) => set(game, 1 - +value), isAlone ? input.ask : side || "Yes"),
    number: () => stepper(sitting, { ...input, label, value: +value }, set),
    list: () => list(sitting, input, label),
    choice() {
      const isSides = input.options.every(({ id }) => sideName(data, id));
      const options = input.options.toSpliced(isSides && input.options.length === 2 ? 1 : Infinity, 0, {
        id: "",
        name: isSides ? "Nobody" : "None of these",
      });
      const buttons = options.map(({ id, name }) =>
        toggle(sitting, { on: id === value, side: id, kind: "play-option" }, (game) => set(game, id), name),
      );
      return box(`play-choice${options.length > 3 ? " play-choice--long" : ""}`, buttons);
    },
  }[input.kind]();
  const block = sided(sitting, input.side, label, input.kind !== "flag" && side && box("play-name", side), control);
  return Object.assign(block, { hidden: !isAsked(sitting, input) });
}

/** @type {(sitting: Sitting, input: Input, label: string) => HTMLElement} */
function list(sitting, input, label) {
  const { key, dice, low, high } = input;
  /** @type {(game: import("./game.js").Game, value: number) => unknown} */
  const add = (game, value) => (game.facts[key] ??= []).push(value);
  const entries = (sitting.game.facts[key] ?? []).map((value, place) =>
    changer(sitting, { "aria-label": `Remove ${value}` }, (game) => game.facts[key].splice(place, 1), `${value} ×`),
  );
  const faces = Array.from({ length: high - low < MOST_FACE_BUTTONS ? high - low + 1 : 0 }, (_, n) =>
    changer(sitting, { "aria-label": `Add ${low + n}` }, (game) => add(game, low + n), low + n),
  );
  function rollOne() {
    const thrown = roll(dice);
    log(thrown, input.ask);
    sitting.change((game) => add(game, thrown.total));
  }
  return box(
    "play-list",
    faces.length ? box("play-faces", faces) : adder(sitting, input, label, add),
    box("play-entries", dice && button({ class: "play-main" }, rollOne, `Roll ${dice}`), entries),
  );
}

/** @type {(sitting: Sitting) => HTMLElement[]} */
export function secondaries(sitting) {
  const { data, game, context } = sitting;
  return (data.secondaries.length ? data.sides : []).map(({ id: side, name }) => {
    const chosen = game.secondaries[side] ?? {};
    const options = data.secondaries.map(({ id, name }) =>
      el("option", { value: id }, id in chosen ? `Drop ${name}` : name),
    );
    const picker = field(
      "select",
      { "aria-label": `${name}: secondary objectives` },
      (id) =>
        sitting.change((game) =>
          id in chosen ? delete game.secondaries[side][id] : (game.secondaries[side] = { ...chosen, [id]: false }),
        ),
      el("option", { value: "" }, Object.keys(chosen).length ? "Add or drop…" : "Choose…"),
      options,
    );
    const ticks = data.secondaries
      .filter(({ id }) => id in chosen)
      .map(({ id, name, points, text }) =>
        box(
          "",
          toggle(
            sitting,
            { on: chosen[id] },
            (game) => (game.secondaries[side][id] = !chosen[id]),
            name,
            small(points > 0 && `Worth ${points}`),
          ),
          fold(false, "What it takes", paragraphs(text)),
        ),
      );
    return sided(sitting, side, name, box("play-name", name), box("", ticks), !context?.secondaries && picker);
  });
}
