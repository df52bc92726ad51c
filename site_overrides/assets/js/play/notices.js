// A sitting comes in; the notices of `play.html` that apply to it are shown, and their buttons are put to work.
import { fits, isBlank, newGame } from "./game.js";
import { startAgain } from "./sheets.js";

/** @typedef {import("./sitting.js").Sitting} Sitting */

/**
 * `own` is the player's own game, where `sitting` is a link's. `problem` names a notice about that link.
 * @type {(dialog: HTMLElement, sitting: Sitting, own: Sitting, problem: string) => void}
 */
export function showNotices(dialog, sitting, own, problem) {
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
