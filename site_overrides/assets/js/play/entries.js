// A sitting comes in; everything that players enter or are reminded of on its turn goes out, in the screen's order.
import { el } from "../dom.js";
import { box, field, fold, paragraphs, section, sided } from "./draw.js";
import { questions, secondaries } from "./facts.js";
import { fielding, roster, valuedForces } from "./forces.js";

/**
 * @typedef {import("./sitting.js").Sitting} Sitting
 * @typedef {import("../dom.js").Child} Child
 */

/** @param {Sitting} sitting */
export function players(sitting) {
  const fields = sitting.data.sides.map(({ id, name }) => {
    const attributes = {
      "aria-label": `${name}: player's name`,
      placeholder: "Player",
      maxlength: 60,
      value: sitting.game.players[id] ?? "",
    };
    const input = field("input", attributes, (text) => sitting.change((game) => (game.players[id] = text.trim())));
    return sided(sitting, id, name, box("play-name", name), input);
  });
  return box("play-columns", fields);
}

/**
 * A table starts afresh on each turn. Once its turns are past, the styles show it only if it has something kept.
 * @type {(sitting: Sitting, reminder: import("./program.js").Data["reminders"][0]) => HTMLElement}
 */
function reminder({ game, turn }, { name, first, last, text, table }) {
  const isPast = turn > (last ?? turn);
  return el(
    "div",
    { class: "play-reminder", hidden: game.over || turn < first || (isPast && !table), "data-past": isPast },
    table && el("div", { "data-tool": "table", "data-table": table, "data-key": turn, "data-column": `Turn ${turn}` }),
    text.length ? fold(turn === first && !table, table ? "How it is used" : name, paragraphs(text)) : !table && name,
  );
}

/** @type {(sitting: Sitting) => Child[]} */
export function entries(sitting) {
  const { data, game, turn, context } = sitting;
  const fielded = fielding(sitting);
  const before = [
    context && players(sitting),
    ...questions(sitting, ({ atStart }) => atStart),
    fielded && el("h4", {}, "Who is fielded?"),
    fielded,
  ];
  const isNameless = !!context && game.over && data.sides.some(({ id }) => !game.players[id]);
  const title = isNameless ? "The organiser needs your names" : "Before the game";
  const objectives = secondaries(sitting);
  return [
    section("", before.some(Boolean) && fold(isNameless || (game.turn === 1 && !game.over), title, before)),
    section(
      `Turn ${turn}`,
      data.reminders.map((each) => reminder(sitting, each)),
      questions(sitting, ({ eachTurn, atStart }) => eachTurn && !atStart),
    ),
    section("Forces", valuedForces(sitting)),
    section(
      "So far",
      questions(sitting, ({ eachTurn, atStart }) => !eachTurn && !atStart),
    ),
    section("Units: tap to set a fate", roster(sitting)),
    section("Secondary objectives", objectives.length > 0 && box("play-columns", objectives)),
  ];
}
