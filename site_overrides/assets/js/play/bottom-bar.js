// The bar at the foot of the play screen, and the two sheets that rise from it: ending the game and sharing it.
import { el } from "../dom.js";
import { asideStatus } from "./ignored-answers.js";
import { box, button, small, tinted } from "./controls.js";
import { MOST_TURNS } from "./game.js";
import { MARK, encode } from "./link.js";
import { clearStop, setAnswer } from "./record.js";
import { endings, plainText } from "./report.js";

/**
 * @typedef {import("./session.js").Session} Session
 * @typedef {import("../dom.js").Child} Child
 * @typedef {(sheet: (() => Child[]) | null) => void} Raise shows a sheet, or with null puts it away
 */

const STOPS = ["out-of-time", "conceded", "retreated"];
const MAIN = { class: "play-main" };

/**
 * Looks at an earlier turn, or plays on to a later one.
 * @type {(session: Session, turn: number) => void}
 */
export function goTo(session, turn) {
  const [why] = session.score.impossible;
  if (turn <= session.game.turn) session.look(turn);
  else if (why) session.changed(`Put this right first. ${why}.`);
  else if (session.score.unmade.length) session.changed(`Settle this first: ${session.score.unmade[0]}.`);
  else session.move((record) => (record.turn = turn));
}

/** @type {(session: Session) => boolean} */
export const canGoOn = ({ game, score, linked }) =>
  !(linked || game.over || score.ends.length || game.turn >= MOST_TURNS);

/** @param {Session} session */
export const reopen = (session) =>
  session.move((record) => {
    record.over = false;
    clearStop(session.data, record);
  });

/** @type {(session: Session, raise: Raise) => Child[]} */
export function bar(session, raise) {
  const { data, game, score, turn, isLookingBack, linked } = session;
  const isFirst = !session.steps.length;
  const undo = button({ "aria-disabled": isFirst && "true", "data-repeat": true }, () => session.undo(), "Undo");
  const end = button({}, () => raise(endSheet(session, raise)), "End game");
  const send = button(MAIN, () => share(session, raise), "Share result");
  const next = button(MAIN, () => goTo(session, turn + 1), "Next turn");
  const finish = button(MAIN, () => session.move((record) => (record.over = true)), "Finish game");
  const buttons = linked
    ? [send]
    : game.over
      ? [undo, button({}, () => session.replace(), "New game"), send]
      : [undo, end, isLookingBack || canGoOn(session) ? next : finish];
  const met = score.ends.every(({ isLimit }) => isLimit)
    ? "This is the last turn."
    : `The game ends: ${endings(data, game, score).join(". ")}.`;
  const looking = `Looking back at turn ${turn}. The game ${game.over ? "ended" : "is"} on turn ${game.turn}.`;
  const where = isLookingBack ? looking : !game.over && score.ends.length > 0 && met;
  const status = [where, asideStatus(session)].filter(Boolean).join(" ");
  return [el("p", { role: "status", class: "play-status" }, status), box("play-buttons", buttons)];
}

/** @type {(session: Session, raise: Raise) => () => Child[]} */
function endSheet(session, raise) {
  const { data, game } = session;
  let last = game.turn;
  /** @type {(label: string, edit: import("./record.js").Edit, side?: string, hint?: Child) => HTMLElement} */
  const ending = (label, edit, side, hint) =>
    button(
      side ? { class: "play-option", ...tinted(session, side) } : { class: "play-wide" },
      () => {
        raise(null);
        session.move((record) => {
          clearStop(data, record);
          edit(Object.assign(record, { turn: last, over: true }));
        });
      },
      label,
      small(hint),
    );
  const ways = STOPS.flatMap((key) => data.inputs.filter((input) => input.key === key && input.builtIn));
  /** @param {number} turn */
  const lastTurn = (turn) =>
    button(
      { class: "play-option", "aria-pressed": `${turn === last}` },
      () => ((last = turn), session.changed()),
      `Turn ${turn}`,
    );
  return () => [
    el("h3", {}, "End the game"),
    game.turn > 1 && box("play-last", "Last turn played", lastTurn(game.turn - 1), lastTurn(game.turn)),
    box(
      "play-ways",
      ways.flatMap((input) =>
        input.kind === "flag"
          ? ending("Time ran out", (record) => setAnswer(record, input, 1, 1))
          : input.options
              .filter(({ id }) => session.score.playing.includes(id))
              .map(({ id, name }) =>
                ending(
                  `${name} ${input.key}`,
                  (record) => setAnswer(record, input, 1, id),
                  id,
                  !input.read && "Scored as it stands",
                ),
              ),
      ),
      ending("Score it as it stands", () => {}),
      button({ class: "play-wide" }, () => session.replace(), "Give it up and start a new game"),
    ),
  ];
}

/** @type {(session: Session, raise: Raise) => Promise<void>} */
export async function share(session, raise) {
  const { data, game, score, context } = session;
  // An event's page needs its query to find the round again. A mission's query is only about how the player got there.
  const page = location.origin + location.pathname + (context ? location.search : "");
  const link = page + MARK + (await encode(data, game, context));
  const text = `${plainText(data, game, score, context)}\n${link}`;
  /** @param {string} words */
  async function copy(words) {
    try {
      await navigator.clipboard.writeText(words);
      session.changed("Copied");
    } catch {
      session.changed("This browser will not copy for us. Select the text and copy it.");
    }
  }
  raise(() => [
    el("h3", {}, "Share this game"),
    ...(session.atEvent?.lacking(session) ?? []).map((name) => box("play-over", `Go back and give ${name} first.`)),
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
