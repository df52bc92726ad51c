// Runs the play screen in the dialog of `play.html`, for the player's own game or a link's.
import { el } from "../dom.js";
import { enhance } from "../tools.js";
import { box, button, field, fold, patch } from "./controls.js";
import { entries, players } from "./entries.js";
import { rememberForces } from "./forces.js";
import { MOST_TURNS, fits, isBlank } from "./game.js";
import { decode, otherRules } from "./link.js";
import { showNotices } from "./notices.js";
import { endings, eventLine } from "./report.js";
import { bar, canGoOn, goTo, reopen, share } from "./bottom-bar.js";
import { Session, isEqual, ownSession } from "./session.js";
import { account, scoreboard, undecided } from "./scoreboard.js";

/** @typedef {import("../dom.js").Child} Child */

const TURNS_AHEAD = 20;
const TOAST_MILLISECONDS = 4000;

/**
 * @param {HTMLDialogElement} dialog
 * @param {import("./program.js").Data} data
 * @param {{context: import("./game.js").Context | null, rolled: Record<string, string[]>, code: string | null}} options
 * @param {typeof import("../campaign/in-play.js")} [campaign] only for a game that a campaign's page has opened
 */
export async function play(dialog, data, { context, rolled, code }, campaign) {
  const own = (campaign?.ownSession ?? ownSession)(data, context, rolled);
  const { session, problem } = code === null ? { session: own, problem: "" } : await opened(own, code);
  if ([data, own.data, session.data].some(hasExtras)) session.extras = await import("../choices/in-play.js");
  if (context) session.atEvent = await import("../event/round/in-play.js");
  if (session === own) own.atEvent?.seat(own);
  const slot = (/** @type {string} */ name) => /** @type {HTMLElement} */ (dialog.querySelector(`[data-slot=${name}]`));
  /** @type {(() => Child[]) | null} */
  let sheet = null;
  let timer = 0;
  let [shown, shownTurn] = [session.game, session.turn];

  /** @type {import("./bottom-bar.js").Raise} */
  function raise(wanted) {
    sheet = wanted;
    draw();
    /** @type {HTMLElement} */ (slot("foot").querySelector(sheet ? "button" : ".play-main")).focus();
  }

  function draw() {
    const { game, score } = session;
    const slots = {
      title: [data.name],
      turn: [turnPicker(session)],
      board: scoreboard(session),
      top: [
        box("", session.context && box("play-event", eventLine(session.context)), game.over && result(session)),
        session === own && campaign?.panel(own),
        ...entries(session),
      ],
      account: account(session),
      more: [
        !session.context && fold(false, "Players' names", players(session)),
        box(
          "play-buttons",
          button({}, () => share(session, raise), "Share game"),
          !session.linked && button({}, () => session.replace(), "New game"),
        ),
      ],
      impossible: [score.impossible.join(". ")],
      foot: sheet
        ? [
            box(
              "play-sheet",
              sheet(),
              button({ class: "play-wide" }, () => raise(null), "Back to the game"),
            ),
          ]
        : bar(session, raise),
    };
    for (const [name, children] of Object.entries(slots)) patch(slot(name), el("div", {}, children));
    showNotices(dialog, session, own, problem);
    for (const part of dialog.querySelectorAll(".play-head, .play-body")) part.toggleAttribute("inert", !!sheet);
    enhance(dialog);
  }

  session.changed = (message = "") => {
    const { game, turn } = session;
    if (!isEqual(game.forces, shown.forces) && game.began === shown.began) rememberForces(session);
    const isNewTurn = turn > shownTurn && hasNews(session.data, turn);
    if (isNewTurn || game.over !== shown.over || game.began !== shown.began) dialog.scrollTo(0, 0);
    if (game.began !== shown.began) {
      document.dispatchEvent(new CustomEvent("missiondeck:game", { detail: { from: shown.began, to: game.began } }));
    }
    if (game !== shown) sheet = null;
    [shown, shownTurn] = [game, turn];
    draw();
    slot("toast").textContent = message;
    clearTimeout(timer);
    timer = setTimeout(() => slot("toast").replaceChildren(), TOAST_MILLISECONDS);
  };
  // Another tab may be playing the same game, and this one must not write over what it saves.
  onstorage = ({ key }) => key?.endsWith(own.key) && own.resume();
  slot("board").onclick = () => slot("standing").scrollIntoView();
  // It must not return false, which would cancel every tap on a form's button or a fold.
  dialog.onclick = ({ target }) => void (target === dialog && sheet && raise(null));
  dialog.oncancel = (event) => sheet && (event.preventDefault(), raise(null));
  if (session === own && own.offered && (isBlank(own.record) || (own.game.over && !context))) own.replace();
  draw();
}

/** @param {import("./program.js").Data} data */
const hasExtras = ({ offers, quantities, checklist, inputs }) =>
  offers?.length || quantities?.length || checklist?.length || inputs.some(({ rolls }) => rolls?.length);

/**
 * Whether a turn has a question or a new reminder, which a player far down the roster would miss.
 * @type {(data: import("./program.js").Data, turn: number) => boolean}
 */
const hasNews = ({ inputs, reminders }, turn) =>
  inputs.some(({ eachTurn }) => eachTurn) || reminders.some(({ first }) => first === turn);

/**
 * A link's game gets a session of its own, so the player's game is never touched. `problem` names a notice.
 * @type {(own: Session, code: string) => Promise<{session: Session, problem: string}>}
 */
async function opened(own, code) {
  const linked = await decode(code);
  if (typeof linked === "string") return { session: own, problem: linked };
  const known = [own.current, own.data].find(({ rules }) => rules === linked.rules);
  const data = known ?? (own.context && (await otherRules("", linked.rules))) ?? own.current;
  if (linked.pack !== data.pack || !fits(data, linked.game)) return { session: own, problem: "misfit" };
  const session = new Session(data, linked.context, {}).read(linked.game);
  if (linked.rules !== data.rules) return { session, problem: "other-rules" };
  return { session, problem: data === own.current ? "" : "earlier-rules" };
}

/** @param {Session} session */
function turnPicker(session) {
  const { data, game, turn } = session;
  const length = canGoOn(session) ? (data.turns ?? Math.min(game.turn + TURNS_AHEAD, MOST_TURNS)) : game.turn;
  const limit = data.turns ? ` of ${data.turns}` : "";
  const options = Array.from({ length }, (_, n) =>
    el("option", { value: n + 1, selected: n + 1 === turn }, `${n < game.turn ? "Turn" : "Skip to"} ${n + 1}${limit}`),
  );
  return field("select", { "aria-label": "Turn" }, (value) => goTo(session, +value), options);
}

/** @param {Session} session */
function result(session) {
  const { data, game, score, linked } = session;
  const about = box("", el("h3", {}, `Game over on turn ${game.turn}`), endings(data, game, score).join(". "));
  return box("", box("play-result", about, !linked && button({}, () => reopen(session), "Reopen")), undecided(session));
}
