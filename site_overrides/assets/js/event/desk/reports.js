// Pasted text comes in, and the result links in it go out. A link or a paper result comes in, and goes out scored.
import { fits } from "../../play/game.js";
import { MARK, decode } from "../../play/link.js";
import { fraction } from "../../play/program.js";
import { score } from "../../play/score.js";

/**
 * @typedef {import("../../play/program.js").Exact} Exact
 * @typedef {import("../../play/program.js").Data} Data
 * @typedef {Data & {figures: Data["overall"]}} Round `figures` are those of `overall`, then the other tie-breakers'
 *
 * @typedef {object} Event
 * @property {string} id
 * @property {number} tables
 * @property {string[]} rounds their addresses, from the site's root
 * @property {Record<"win" | "draw" | "loss", string>} points
 * @property {{name: string, counted: string, places: number[]}[]} tieBreakers `places` in each round's figures
 * @property {Round[]} rules each round's `play.json`, once they are fetched
 *
 * @typedef {object} Report what is saved: a link's `code`, or else a paper result
 * @property {number} round 0 if a damaged link does not say
 * @property {number} table 0 for a bye
 * @property {string} [code]
 * @property {{winner: string, seats: {side: string, name: string, figures: Record<string, string>}[]}} [paper]
 * @property {boolean} [aside] the organiser has ruled that it does not count
 *
 * @typedef {{side: string, name: string, figures: (Exact | null)[], points: Exact[]}} Seat
 * @typedef {object} Result
 * @property {Report} report
 * @property {Seat[]} seats
 * @property {string} winner a side, or "" for a draw
 * @property {string} fault why it cannot count, if so
 * @property {string} [note]
 */

const UNREAD = {
  damaged: "This link is damaged, perhaps cut short. Ask for it again.",
  newer: "This link is from a newer version of the site. Go online and reload the page.",
  unsupported: "This browser is too old to read links. Open the desk in a newer one.",
};

/**
 * A whole number, a decimal or a fraction, as people type them.
 * @type {(text?: string) => Exact | null}
 */
export function exact(text = "") {
  const plain = text.trim().replace("−", "-");
  const [, whole, places = "", under = "1"] =
    /^([-+]?(?:\d+|\d{1,3}(?:,\d{3})+))(?:\.(\d+)|\/(0*[1-9]\d*))?$/.exec(plain) ?? [];
  return whole
    ? fraction(BigInt(whole.replaceAll(",", "") + places), BigInt(under) * 10n ** BigInt(places.length))
    : null;
}

/**
 * Mail programs wrap a long link, and chat runs it into the next word. So each place where its code could end is
 * tried, and the checksum knows the right one.
 * @param {string} after all that follows MARK
 */
async function wholeCode(after) {
  const run = /^[\w.-]*/.exec(after.slice(0, 9999).replace(/\s*\n[>\s]*/g, ""))?.[0] ?? "";
  for (const { index } of run.matchAll(/z/g)) {
    if (typeof (await decode(run.slice(0, index + 1))) !== "string") return run.slice(0, index + 1);
  }
  return /^[\w.-]*/.exec(after)?.[0] ?? "";
}

/** @type {(text: string) => Promise<Report[]>} */
export function linksIn(text) {
  // A mail filter may have wrapped the link in one of its own.
  const parts = text.replace(/%(23|2F|3D|3F)/gi, decodeURIComponent).split(MARK);
  const reports = parts.slice(1).map(async (after, place) => {
    const [, round = 0, table = 0] = /round-(\d+)\/\?\S*?table=(\d+)\S*$/.exec(parts[place].slice(-999)) ?? [];
    const code = await wholeCode(after);
    const { context } = /** @type {any} */ (await decode(code));
    const isPlaced = [context?.round, context?.table].every(Number.isInteger);
    return isPlaced ? { round: context.round, table: context.table, code } : { round: +round, table: +table, code };
  });
  return Promise.all(reports);
}

/** @type {(event: Event, report: Report) => Promise<Result>} */
export async function resultOf(event, report) {
  const { code = "", paper, round, table } = report;
  const rules = event.rules[round - 1];
  const refused = (/** @type {string} */ fault) => ({ report, seats: [], winner: "", fault });
  const linked = paper ? null : await decode(code);
  if (typeof linked === "string") return refused(UNREAD[linked]);
  if (linked && linked.context?.event !== event.id) return refused("This game was not played from this event's pages.");
  if (!rules || table < (paper ? 0 : 1) || table > event.tables)
    return refused("This event has no such round or table.");
  if (!linked) return fromPaper(rules, report);
  if (linked.pack !== rules.pack || linked.mission !== rules.mission || !fits(rules, linked.game))
    return refused(`This game does not fit the round's rules for ${rules.name}.`);
  const note = linked.rules === rules.rules ? "" : "Played under other rules, and scored here by the event's.";
  return { report, note, ...played(rules, linked.game) };
}

/** @type {(rules: Round, report: Report) => Result} */
function fromPaper(rules, report) {
  const { winner = "", seats = [] } = report.paper ?? {};
  const read = seats.map(({ side, name, figures }) => {
    return { side, name, figures: rules.figures.map(({ name }) => exact(figures[name])), points: [] };
  });
  // The event's file may have changed since this was typed.
  const isWhole = read.every(
    ({ side, figures }) => rules.sides.some(({ id }) => id === side) && !figures.includes(null),
  );
  return { report, seats: read, winner, fault: isWhole ? "" : "The round has changed since this was entered." };
}

/** @type {(rules: Round, game: import("../../play/game.js").Game) => Omit<Result, "report">} */
function played(rules, game) {
  const { last, impossible, verdicts, winners, overallWinner } = score(rules, game);
  const seats = rules.sides.map(({ id: side }) => ({
    side,
    name: game.players[side] ?? "",
    figures: rules.figures.map(({ values }) => last[values[side]]),
    points: rules.totals.filter((total) => total.side === side).map(({ points }) => last[points]),
  }));
  const isDecided = rules.overall.length || winners.length === 1 || verdicts[0]?.status === "decided";
  const faults = [
    !game.over && "This game was not finished when its link was made.",
    impossible.length && `This is not a possible game. ${impossible[0]}.`,
    !isDecided && "The rules give this game no result. Enter your ruling by hand.",
  ];
  const winner = rules.overall.length ? overallWinner : winners.length === 1 && winners[0];
  return { seats, winner: winner || "", fault: faults.find(Boolean) || "" };
}
