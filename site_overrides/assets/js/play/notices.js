// Shows the notices of `play.html` that apply to a session, and puts their buttons to work.
import { isForgetful } from "../store.js";
import { fits, isBlank, newGame } from "./game.js";
import { toRecord } from "./record.js";

/** @typedef {import("./session.js").Session} Session */

/**
 * `own` is the player's own game, where `session` is a link's. `problem` names a notice about that link.
 * @type {(dialog: HTMLElement, session: Session, own: Session, problem: string) => void}
 */
export function showNotices(dialog, session, own, problem) {
  const { game, record, linked, data, current, context } = session;
  /** @type {Record<string, unknown>} */
  const applies = {
    [problem]: true,
    linked,
    replaces: !isBlank(own.record),
    unsaved: !linked && !session.stored,
    unreadable: session.unreadable,
    "old-rules": data.rules !== current.rules,
    convertible: fits(current, record, true),
    offered: session.offered,
    rolled: !context,
    event: context,
    safari: !linked && isForgetful(),
    impossible: session.score.impossible.length,
  };
  /** @param {boolean} takes */
  function answerOffer(takes) {
    session.seen = JSON.stringify(session.rolled);
    session.change((record) => takes && (record.secondaries = newGame(session.rolled).secondaries));
  }
  /** @type {Record<string, () => unknown>} */
  const actions = {
    take() {
      own.replace(toRecord(data, game), data);
      location.replace("#play");
    },
    mine: () => location.replace("#play"),
    convert: () => session.replace(record),
    restart: () => session.replace(),
    accept: () => answerOffer(true),
    decline: () => answerOffer(false),
  };
  for (const part of /** @type {NodeListOf<HTMLElement>} */ (dialog.querySelectorAll("[data-if],[data-do]"))) {
    if (part.dataset.if) part.hidden = !applies[part.dataset.if];
    if (part.dataset.do) part.onclick = actions[part.dataset.do];
  }
}
