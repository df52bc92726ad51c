// The play screen. The dialog of `play.html`, a mission's data and perhaps a link come in; a game is played on it.
import { el } from "../dom.js";
import { enhance } from "../tools.js";
import { box, button, field, fold, paragraphs, patch, section, sided } from "./draw.js";
import { questions, secondaries } from "./facts.js";
import { fielding, rememberForces, roster, valuedForces } from "./forces.js";
import { MOST_TURNS, fits, isBlank, newGame } from "./game.js";
import { decode } from "./link.js";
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
        ...inputs(sitting),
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

/**
 * The notices and their buttons are in the template. This says which apply, and what the buttons do.
 * @type {(dialog: HTMLElement, sitting: Sitting, own: Sitting, problem: string) => void}
 */
function showNotices(dialog, sitting, own, problem) {
  const { game, linked, data, current } = sitting;
  /** @type {Record<string, unknown>} */
  const applies = {
    [problem]: true,
    linked,
    replaces: !isBlank(own.game),

    unsaved: !linked && !sitting.stored,
    unreadable: sitting.unreadable,
    "old-rules": data !== current,
    convertible: data !== current && fits(current, game),
    offered: sitting.offered,
    impossible: sitting.score.impossible.length,
  };
  /** @param {boolean} takes */
  function answerOffer(takes) {
    sitting.seen = JSON.stringify(sitting.rolled);
    sitting.change((game) => takes && (game.secondaries = newGame(sitting.rolled).secondaries));
  }
  /** @type {Record<string, () => unknown>} */
  const actions = {
    take() {
      if (data === own.data) own.change((mine) => Object.assign(mine, game), true);
      else own.replace(game);
      location.replace("#play");
    },
    mine: () => location.replace("#play"),
    convert: () => sitting.replace(game),
    restart: () => startAgain(sitting),
    accept: () => answerOffer(true),
    decline: () => answerOffer(false),
  };
  for (const part of /** @type {NodeListOf<HTMLElement>} */ (dialog.querySelectorAll("[data-if],[data-do]"))) {
    if (part.dataset.if) part.hidden = !applies[part.dataset.if];
    if (part.dataset.do) part.onclick = actions[part.dataset.do];
  }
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

/** @param {Sitting} sitting */
function players(sitting) {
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
function inputs(sitting) {
  const { data, game, turn, context } = sitting;
  const fielded = fielding(sitting);
  const before = [
    context && players(sitting),
    ...questions(sitting, ({ atStart }) => atStart),
    fielded && el("h4", {}, "Who is fielded?"),
    fielded,
  ];
  const objectives = secondaries(sitting);
  return [
    section("", before.some(Boolean) && fold(game.turn === 1 && !game.over, "Before the game", before)),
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
