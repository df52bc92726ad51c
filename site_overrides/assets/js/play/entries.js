// Everything that players enter or are reminded of on the turn in view, in the screen's order.
import { el } from "../dom.js";
import { asideNotice } from "./ignored-answers.js";
import { box, button, fold, paragraphs, section, sided } from "./controls.js";
import { questions, secondaries } from "./facts.js";
import { fielding, roster, valuedForces } from "./forces.js";

/**
 * @typedef {import("./session.js").Session} Session
 * @typedef {import("../dom.js").Child} Child
 */

/** @param {Session} session */
export function players(session) {
  const fields = session.data.sides.map(({ id, name }) => {
    const attributes = {
      "aria-label": `${name}: player's name`,
      placeholder: "Player",
      maxlength: 60,
      readonly: session.linked,
      value: session.game.players[id] ?? "",
    };
    const input = el("input", attributes);
    input.oninput = (/** @type {any} */ { target }) =>
      session.type(id, ({ players }) => (players[id] = target.value.trim()));
    return sided(session, id, name, box("play-name", name), input);
  });
  return box("play-columns", fields);
}

/**
 * A table starts afresh on each turn. Once its turns are past, the styles show it only if it has something kept.
 * @type {(session: Session, reminder: import("./program.js").Data["reminders"][0]) => HTMLElement}
 */
function reminder({ game, turn, isLookingBack, linked }, { name, first, last, text, table }) {
  const tool = { "data-tool": "table", "data-table": table, "data-column": `Turn ${turn}`, "data-linked": linked };
  const isPast = turn > (last ?? turn);
  const hidden = (game.over && !isLookingBack) || turn < first || (isPast && !table);
  return el(
    "div",
    { class: "play-reminder", hidden, "data-past": isPast },
    table && el("div", { ...tool, "data-key": `${turn} ${linked}` }),
    text.length ? fold(turn === first && !table, table ? "How it is used" : name, paragraphs(text)) : !table && name,
  );
}

/** @type {(session: Session) => Child[]} */
export function entries(session) {
  const { data, game, turn, context, extras } = session;
  const fielded = fielding(session);
  const before = [
    context && players(session),
    ...questions(session, ({ atStart, option }) => atStart && !option),
    ...(extras?.beforeTheGame(session) ?? []),
    fielded && el("h4", {}, "Who is fielded?"),
    fielded,
  ];
  const isNameless = !!context && game.over && data.sides.some(({ id }) => !game.players[id]);
  const title = isNameless ? "The organiser needs your names" : "Before the game";
  // It does not close on the last letter of a name, which is still being typed.
  const isOpen = game.over ? !!context : game.turn === 1;
  const objectives = secondaries(session);
  const canRewind = session.isLookingBack && !game.over && !session.linked;
  const rewind = () => session.move((record) => (record.turn = turn));
  return [
    box("", session.atEvent?.askedFigures(session)),
    section("", before.some(Boolean) && fold(isOpen, title, before)),
    section(
      `Turn ${turn}`,
      data.reminders.map((each) => reminder(session, each)),
      questions(session, ({ eachTurn, atStart, option }) => eachTurn && !atStart && !option),
      canRewind && button({ class: "play-wide" }, rewind, `Wind the game back to turn ${turn}`),
    ),
    ...(extras?.objectives(session) ?? []),
    section("", asideNotice(session)),
    section("Forces", valuedForces(session)),
    section(
      "So far",
      questions(session, ({ eachTurn, atStart, option }) => !eachTurn && !atStart && !option),
    ),
    extras?.checklist(session),
    section("Units: tap to set a fate", roster(session)),
    section("Secondary objectives", objectives.length > 0 && box("play-columns", objectives)),
  ];
}
