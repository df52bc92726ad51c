// The bar at the foot of the play screen, and the two sheets that rise from it: ending the game and sharing it.
import { el } from "../dom.js";
import { box, button, small, tinted } from "./draw.js";
import { MOST_TURNS, moveTo, record } from "./game.js";
import { MARK, encode } from "./link.js";
import { endings, plainText } from "./report.js";

/**
 * @typedef {import("./sitting.js").Sitting} Sitting
 * @typedef {import("../dom.js").Child} Child
 * @typedef {(sheet: (() => Child[]) | null) => void} Raise shows a sheet, or with null puts it away
 */

const STOPS = ["out-of-time", "conceded", "retreated"];
const MAIN = { class: "play-main" };

/**
 * Looks at an earlier turn, or plays on to a later one.
 * @type {(sitting: Sitting, turn: number) => void}
 */
export function goTo(sitting, turn) {
  const { data, game, score } = sitting;
  const isForward = turn > game.turn;
  if (isForward && score.impossible.length) return sitting.changed(`Put this right first. ${score.impossible[0]}.`);
  sitting.earlier = 0;
  if (isForward) return sitting.change((game) => moveTo(data, game, turn), true);
  if (turn < game.turn && !data.inputs.some(({ eachTurn }) => eachTurn))
    return sitting.change((game) => moveTo(data, game, turn));
  sitting.earlier = turn < game.turn ? turn : 0;
  sitting.changed();
}

/** @type {(sitting: Sitting) => boolean} */
export const canGoOn = ({ game, score, linked }) =>
  !(linked || game.over || score.ends.length || game.turn >= MOST_TURNS);

/** @param {Sitting} sitting */
export function startAgain(sitting) {
  const isLost = sitting.data !== sitting.current && !sitting.game.over;
  if (isLost && !confirm("Give up the game that you began under the earlier rules?")) return;
  sitting.replace();
}

/** @param {Sitting} sitting */
export const reopen = (sitting) =>
  sitting.change((game) => {
    game.over = false;
    for (const { key, builtIn } of sitting.data.inputs) if (builtIn) delete game.facts[key];
  }, true);

/** @type {(sitting: Sitting, raise: Raise) => Child[]} */
export function bar(sitting, raise) {
  const { data, game, score, earlier, linked } = sitting;
  const undo = button({ "aria-disabled": !sitting.steps.length && "true" }, () => sitting.undo(), "Undo");
  const end = button({}, () => raise(endSheet(sitting, raise)), "End game");
  const send = button(MAIN, () => share(sitting, raise), "Share result");
  const next = button(MAIN, () => goTo(sitting, sitting.turn + 1), "Next turn");
  const finish = button(MAIN, () => sitting.change((game) => (game.over = true), true), "Finish game");
  const buttons = linked
    ? [send]
    : game.over
      ? [undo, button({}, () => startAgain(sitting), "New game"), send]
      : [undo, end, earlier || canGoOn(sitting) ? next : finish];
  const met = score.ends.every(({ isLimit }) => isLimit)
    ? "This is the last turn."
    : `The game ends: ${endings(data, game, score).join(". ")}.`;
  const status = earlier
    ? `Looking back at turn ${earlier}. The game is on turn ${game.turn}.`
    : !game.over && score.ends.length > 0 && met;
  return [el("p", { role: "status", class: "play-status" }, status), box("play-buttons", buttons)];
}

/** @type {(sitting: Sitting, raise: Raise) => () => Child[]} */
function endSheet(sitting, raise) {
  const { data, game } = sitting;
  let last = game.turn;
  /** @type {(label: string, edit: import("./sitting.js").Edit, side?: string, hint?: Child) => HTMLElement} */
  const ending = (label, edit, side, hint) =>
    button(
      side ? { class: "play-option", ...tinted(sitting, side) } : { class: "play-wide" },
      () => {
        raise(null);
        sitting.earlier = 0;
        sitting.change((game) => (moveTo(data, game, last), edit(game), (game.over = true)), last === game.turn);
      },
      label,
      small(hint),
    );
  const ways = STOPS.flatMap((key) => data.inputs.filter((input) => input.key === key && input.builtIn));
  /** @param {number} turn */
  const lastTurn = (turn) =>
    button(
      { class: "play-option", "aria-pressed": `${turn === last}` },
      () => ((last = turn), sitting.changed()),
      `Turn ${turn}`,
    );
  return () => [
    el("h3", {}, "End the game"),
    game.turn > 1 && box("play-last", "Last turn played", lastTurn(game.turn - 1), lastTurn(game.turn)),
    box(
      "play-ways",
      ways.flatMap((input) =>
        input.kind === "flag"
          ? ending("Time ran out", (game) => record(game, input, 1, 1))
          : input.options.map(({ id, name }) =>
              ending(
                `${name} ${input.key}`,
                (game) => record(game, input, 1, id),
                id,
                !input.read && "Scored as it stands",
              ),
            ),
      ),
      ending("Score it as it stands", () => {}),
      button({ class: "play-wide" }, () => startAgain(sitting), "Give it up and start a new game"),
    ),
  ];
}

/** @type {(sitting: Sitting, raise: Raise) => Promise<void>} */
export async function share(sitting, raise) {
  const { data, game, score, context } = sitting;
  // An event's page needs its query to find the round again. A mission's query is only about how the player got there.
  const page = location.origin + location.pathname + (context ? location.search : "");
  const link = page + MARK + (await encode(data, game, context));
  const text = `${plainText(data, game, score, context)}\n${link}`;
  /** @param {string} words */
  async function copy(words) {
    try {
      await navigator.clipboard.writeText(words);
      sitting.changed("Copied");
    } catch {
      sitting.changed("This browser will not copy for us. Select the text and copy it.");
    }
  }
  raise(() => [
    el("h3", {}, "Share this game"),
    el("textarea", { readonly: true, rows: 8, "aria-label": "The result and its link" }, text),
    box(
      "play-buttons",
      button(MAIN, () => copy(text), "Copy result"),
      button({}, () => copy(link), "Copy link"),
      // Sharing rejects when the player backs out of it.
      "share" in navigator && button({}, () => navigator.share({ text }).catch(() => {}), "Send…"),
    ),
  ]);
}
