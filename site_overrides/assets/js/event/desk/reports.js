// Scores one report of a game: a link, or a paper result.
import { fits } from "../../play/game.js";
import { decode, otherRules } from "../../play/link.js";
import { fraction } from "../../play/program.js";
import { score } from "../../play/score.js";
import { ROOT } from "../../tools.js";

/**
 * @typedef {import("../../play/program.js").Exact} Exact
 * @typedef {import("../../play/program.js").Data} Data
 * @typedef {import("../../play/game.js").Game} Game
 * @typedef {Data & {figures: Data["overall"]}} Round `figures` are those of `overall`, then the other
 *   tie-breakers'. One that is `asked` has no values.
 *
 * @typedef {object} Event
 * @property {string} id
 * @property {string} name
 * @property {number} tables
 * @property {string[]} players those that its file names
 * @property {string} pairing
 * @property {string} seed
 * @property {string} byeOutcome which of a win, a draw and a loss a bye is in a player's record
 * @property {string[][]} byeFigures by round and figure
 * @property {string[]} rounds their addresses, from the site's root
 * @property {Record<"win" | "draw" | "loss" | "bye", string>} points
 * @property {{name: string, counted: string, places: number[]}[]} tieBreakers `places` in each round's figures
 * @property {import("./paper-checks.js").Possible[][]} possible by round and figure
 * @property {Round[]} rules each round's `play.json`, once they are fetched
 *
 * @typedef {object} Report what is saved: a link's `code`, or else a paper result
 * @property {number} round 0 if a damaged link does not say
 * @property {number} table 0 for a bye
 * @property {string} [code]
 * @property {{winner: string, seats: {side: string, name: string, figures: Record<string, string>}[]}} [paper]
 * @property {Record<string, string>} [players] the organiser's names by side, in place of the link's
 * @property {boolean} [aside] the organiser has ruled that it does not count
 *
 * @typedef {{side: string, name: string, figures: (Exact | null)[], points: Exact[]}} Seat
 * @typedef {object} Result
 * @property {Report} report
 * @property {Round} rules those that it is scored by. Its seats' figures are in the order of the round's today.
 * @property {Seat[]} seats
 * @property {string} winner a side, or "" for a draw
 * @property {string} fault why it cannot count, if so
 * @property {boolean} [isGiven] it is a bye of the pairings, which nobody reported
 */

const UNREAD = {
  damaged: "This link is damaged, perhaps cut short. Ask for it again.",
  newer: "This link is from a newer version of the site. Go online and reload the page.",
  unsupported: "This browser is too old to read links. Open the desk in a newer one.",
};
export const NO_SUCH_TABLE = "This event has no such round or table.";
const UNKNOWN_RULES =
  "This game was played under rules that the desk does not have. Below is how today's would score it: " +
  "choose Correct to confirm or change that.";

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

/** @type {Record<string, Promise<Round | undefined>>} */
const fetched = {};

/**
 * The site has a round's rules in each release of its pack. Those that a desk has saved outlast any other change.
 * @type {(event: Event, round: number, hash: string, saved: Record<string, Round>) => Promise<Round | undefined>}
 */
async function rulesOf(event, round, hash, saved) {
  if (event.rules[round - 1].rules === hash) return event.rules[round - 1];
  const address = `${ROOT}${event.rounds[round - 1]}`;
  return (await (fetched[address + hash] ??= otherRules(address, hash))) ?? saved[`${round}/${hash}`];
}

/** @type {(event: Event, report: Report, saved: Record<string, Round>) => Promise<Result>} */
export async function resultOf(event, report, saved) {
  const { code = "", paper, round, table } = report;
  const current = event.rules[round - 1];
  const refused = (/** @type {string} */ fault) => ({ report, rules: current, seats: [], winner: "", fault });
  const linked = paper ? null : await decode(code);
  if (typeof linked === "string") return refused(UNREAD[linked]);
  if (linked && linked.context?.event !== event.id) return refused("This game was not played from this event's pages.");
  if (!current || table < (paper ? 0 : 1)) return refused(NO_SUCH_TABLE);
  if (!linked) return fromPaper(current, report);
  const own = await rulesOf(event, round, linked.rules, saved);
  const rules = own ?? current;
  if (linked.pack !== rules.pack || linked.mission !== rules.mission || !fits(rules, linked.game))
    return refused(`This game does not fit the round's rules for ${rules.name}.`);
  const result = played(rules, current, { ...linked.game, players: report.players ?? linked.game.players });
  return { report, rules, ...result, fault: result.fault || (own ? "" : UNKNOWN_RULES) };
}

/** @type {(rules: Round, report: Report) => Result} */
export function fromPaper(rules, report) {
  const { winner = "", seats = [] } = report.paper ?? {};
  const read = seats.map(({ side, name, figures }) => {
    return { side, name, figures: rules.figures.map(({ name }) => exact(figures[name])), points: [] };
  });
  // The event's file may have changed since this was typed.
  const isWhole = read.every(
    ({ side, figures }) => rules.sides.some(({ id }) => id === side) && !figures.includes(null),
  );
  return { report, rules, seats: read, winner, fault: isWhole ? "" : "The round has changed since this was entered." };
}

/** @type {(rules: Round, current: Round, game: Game) => Omit<Result, "report" | "rules">} */
function played(rules, current, game) {
  const { last, impossible, verdicts, winners, overallWinner } = score(rules, game);
  /** @type {(name: string, side: string) => Exact | null} */
  function figureOf(name, side) {
    const step = rules.figures.find((each) => each.name === name)?.values[side];
    return step === undefined ? exact(`${game.figures?.[name]?.[side]}`) : last[step];
  }
  const seats = rules.sides.map(({ id: side }) => ({
    side,
    name: game.players[side] ?? "",
    figures: current.figures.map(({ name }) => figureOf(name, side)),
    points: rules.totals.filter((total) => total.side === side).map(({ points }) => last[points]),
  }));
  const isDecided = rules.overall.length || winners.length === 1 || verdicts[0]?.status === "decided";
  const lacking = current.figures.find((_, n) => seats.some(({ figures }) => !figures[n]))?.name ?? "";
  const faults = [
    !game.over && "This game was not finished when its link was made.",
    impossible.length && `This is not a possible game. ${impossible[0]}.`,
    !isDecided && "The rules give this game no result. Enter your ruling by hand.",
    current.asked?.includes(lacking) && `The players did not give ${lacking}. Ask them, and choose Correct.`,
    lacking && "The rules that this game was played under lack a figure that the standings need.",
  ];
  const winner = rules.overall.length ? overallWinner : winners.length === 1 && winners[0];
  return { seats, winner: winner || "", fault: faults.find(Boolean) || "" };
}
