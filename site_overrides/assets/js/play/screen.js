// The play screen. The dialog of `play.html`, a mission's data and perhaps a link come in; a game is played on it.
import { el } from "../dom.js";
import { enhance } from "../tools.js";
import { box, button, field, fold, patch } from "./draw.js";
import { entries, players } from "./entries.js";
import { rememberForces } from "./forces.js";
import { MOST_TURNS, fits, isBlank } from "./game.js";
import { decode } from "./link.js";
import { showNotices } from "./notices.js";
import { endings, eventLine } from "./report.js";
import { bar, canGoOn, goTo, reopen, share, startAgain } from "./sheets.js";
import { Sitting } from "./sitting.js";
import { account, scoreboard, undecided } from "./standing.js";

/** @typedef {import("../dom.js").Child} Child */

const TURNS_AHEAD = 20;
const TOAST_MILLISECONDS = 4000;

/** @type {Record<string, Sitting>} */
const sittings = {};

/**
 * Where storage fails, the game must still outlast a look at the rules.
 * @param {ConstructorParameters<typeof Sitting>} given
 */
function ownSitting(...given) {
  const fresh = new Sitting(...given);
  return sittings[fresh.key]?.stored === false ? sittings[fresh.key] : (sittings[fresh.key] = fresh.resume());
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {import("./program.js").Data} data
 * @param {{context: import("./game.js").Context | null, rolled: Record<string, string[]>, code: string | null}} options
 */
export async function play(dialog, data, { context, rolled, code }) {
  const own = ownSitting(data, context, rolled);
  const { sitting, problem } = code === null ? { sitting: own, problem: "" } : await opened(own, code);
  const slot = (/** @type {string} */ name) => /** @type {HTMLElement} */ (dialog.querySelector(`[data-slot=${name}]`));
  /** @type {(() => Child[]) | null} */
  let sheet = null;
  let timer = 0;
  let shown = sitting.game;

  /** @type {import("./sheets.js").Raise} */
  function raise(wanted) {
    sheet = wanted;
    draw();
    /** @type {HTMLElement} */ (slot("foot").querySelector(sheet ? "button" : ".play-main")).focus();
  }

  function draw() {
    const { game, score } = sitting;
    const slots = {
      title: [data.name],
      turn: [turnPicker(sitting)],
      board: scoreboard(sitting),
      top: [
        box("", sitting.context && box("play-event", eventLine(sitting.context)), game.over && result(sitting)),
        ...entries(sitting),
      ],
      account: account(sitting),
      more: [
        !sitting.context && fold(false, "Players' names", players(sitting)),
        box(
          "play-buttons",
          button({}, () => share(sitting, raise), "Share game"),
          !sitting.linked && button({}, () => startAgain(sitting), "New game"),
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
        : bar(sitting, raise),
    };
    for (const [name, children] of Object.entries(slots)) patch(slot(name), el("div", {}, children));
    showNotices(dialog, sitting, own, problem);
    for (const part of dialog.querySelectorAll(".play-head, .play-body")) part.toggleAttribute("inert", !!sheet);
    enhance(dialog);
  }

  sitting.changed = (message = "") => {
    const { game } = sitting;
    if (JSON.stringify(game.forces) !== JSON.stringify(shown.forces) && game.began === shown.began)
      rememberForces(sitting);
    const isNewTurn = game.turn > shown.turn && hasNews(sitting.data, game.turn);
    if (isNewTurn || game.over !== shown.over || game.began !== shown.began) dialog.scrollTo(0, 0);
    if (game.began !== shown.began) {
      document.dispatchEvent(new CustomEvent("missiondeck:game", { detail: { from: shown.began, to: game.began } }));
    }
    if (game !== shown) sheet = null;
    shown = game;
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
  if (sitting === own && own.offered && (own.game.over || isBlank(own.game))) startAgain(own);
  draw();
}

/**
 * Whether a turn has a question or a new reminder, which a player far down the roster would miss.
 * @type {(data: import("./program.js").Data, turn: number) => boolean}
 */
const hasNews = ({ inputs, reminders }, turn) =>
  inputs.some(({ eachTurn }) => eachTurn) || reminders.some(({ first }) => first === turn);

/**
 * A link's game gets a sitting of its own, so the player's game is never touched. `problem` names a notice.
 * @type {(own: Sitting, code: string) => Promise<{sitting: Sitting, problem: string}>}
 */
async function opened(own, code) {
  const linked = await decode(code);
  if (typeof linked === "string") return { sitting: own, problem: linked };
  const data = linked.rules === own.data.rules ? own.data : own.current;
  if (linked.pack !== data.pack || !fits(data, linked.game)) return { sitting: own, problem: "misfit" };
  const sitting = new Sitting(data, linked.context, {});
  sitting.linked = true;
  sitting.show(linked.game);
  return { sitting, problem: linked.rules === data.rules ? "" : "other-rules" };
}

/** @param {Sitting} sitting */
function turnPicker(sitting) {
  const { data, game, turn } = sitting;
  const length = canGoOn(sitting) ? (data.turns ?? Math.min(game.turn + TURNS_AHEAD, MOST_TURNS)) : game.turn;
  const limit = data.turns ? ` of ${data.turns}` : "";
  const options = Array.from({ length }, (_, n) =>
    el("option", { value: n + 1, selected: n + 1 === turn }, `Turn ${n + 1}${limit}`),
  );
  return field("select", { "aria-label": "Turn" }, (value) => goTo(sitting, +value), options);
}

/** @param {Sitting} sitting */
function result(sitting) {
  const { data, game, score, linked } = sitting;
  const about = box("", el("h3", {}, `Game over on turn ${game.turn}`), endings(data, game, score).join(". "));
  return box("", box("play-result", about, !linked && button({}, () => reopen(sitting), "Reopen")), undecided(sitting));
}
