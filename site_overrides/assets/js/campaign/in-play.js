// A campaign's game on the play screen: it starts with survivors and results filled in, and hands its result back.
import { el } from "../dom.js";
import { box, button } from "../play/controls.js";
import { ABSENT, newGame } from "../play/game.js";
import { encode } from "../play/link.js";
import { Session } from "../play/session.js";
import { playedHash, readOpening } from "./handover.js";

/**
 * @typedef {import("../play/program.js").Data} Data
 * @typedef {import("../play/record.js").GameRecord} GameRecord
 */

const opening = readOpening(location.search);
const page = `../campaigns/${encodeURIComponent(opening.campaign)}/`;

/** It is saved apart from a one-off game of the mission, and from the campaign's other games. */
class CampaignSession extends Session {
  /** @param {ConstructorParameters<typeof Session>} given */
  constructor(...given) {
    super(...given);
    this.keys = this.keys.map((key) => `${key}:campaign/${opening.campaign}/${opening.began}/${opening.number}`);
    this.key = this.keys[0];
    this.show(this.current, fillIn(this.current, this.record));
  }

  /** @type {Session["replace"]} */
  replace(record = fillIn(this.current, newGame(this.rolled)), data) {
    super.replace(record, data);
  }
}

/** @type {Session | undefined} */
let opened;

/** @type {typeof import("../play/session.js").ownSession} */
export const ownSession = (...given) =>
  opened?.stored === false ? opened : (opened = new CampaignSession(...given).resume());

/**
 * Sets who is fielded and the earlier results, and leaves the rest of a game as it is.
 * @type {<T extends GameRecord>(data: Data, record: T) => T}
 */
function fillIn(data, record) {
  for (const [key, written] of opening.absent) {
    const unit = data.units.find((each) => each.key === key && each.fates.includes(ABSENT));
    const absent = Math.min(parseInt(written), unit?.count ?? 0);
    if (!unit || !(absent >= 0) || absent === (record.fates[key]?.[ABSENT] ?? 0)) continue;
    if (absent) record.fates[key] = { [ABSENT]: absent };
    else delete record.fates[key];
  }
  for (const [fact, result] of opening.results) {
    const inputs = data.inputs.filter((each) => each.fact === fact && each.options.some(({ id }) => id === result));
    for (const input of inputs) record.facts[input.key] = [result];
  }
  return record;
}

/** @type {(session: Session) => Promise<void>} */
async function handBack({ data, game, score }) {
  const decided = score.verdicts.filter(({ status }) => status === "decided");
  const outcomes = decided.flatMap(({ contest, counting }) =>
    counting
      // The result as it stood does not count for a side that has conceded.
      .filter(({ winner }) => !score.conceded.length || score.winners.includes(winner ?? ""))
      .map(({ id, winner }) => [contest.side ?? winner, id].filter(Boolean).join(".")),
  );
  const isSettled = decided.length > 0 && decided.length === score.verdicts.length;
  const winner = data.overall.length ? (score.overallWinner ?? "") : (score.winners[0] ?? (isSettled ? "" : null));
  const [fates, code] = [game.fates, await encode(data, game, null)];
  location.assign(page + playedHash({ number: opening.number, mission: data.mission, outcomes, winner, fates, code }));
}

/** @type {(session: Session) => HTMLElement} */
export function panel(session) {
  const { data, record, game } = session;
  const isOutOfStep = JSON.stringify(fillIn(data, structuredClone(record))) !== JSON.stringify(record);
  const refill = () => session.change((each) => fillIn(data, each));
  return box(
    "play-notice play-notice--plain",
    el("p", {}, el("b", {}, `Game ${opening.number} of your campaign.`)),
    isOutOfStep && el("p", {}, "Who is fielded here, or an earlier result, differs from the campaign's page."),
    box(
      "play-buttons",
      game.over && button({ class: "play-main" }, () => handBack(session), "Record in the campaign"),
      isOutOfStep && button({}, refill, "Follow the campaign"),
      !game.over && button({}, () => location.assign(page), "Campaign page"),
    ),
  );
}
