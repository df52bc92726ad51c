// How the game stands: the scoreboard that is always in view, and the account of it below.
import { el } from "../dom.js";
import { bandBar } from "./bands.js";
import { box, fold, grouped, paragraphs, small, tinted } from "./controls.js";
import { OPERATIONAL, withFate } from "./game.js";
import { errataOf, figure, isEnding, resultLines, sideName } from "./report.js";

/**
 * @typedef {import("./session.js").Session} Session
 * @typedef {import("../dom.js").Child} Child
 */

/** @type {(session: Session, line: import("./report.js").Line, label?: string) => HTMLElement} */
function verdict(session, { words, winner, status }, label) {
  const attributes = { class: "play-verdict", "data-status": status, ...tinted(session, winner) };
  return el("div", attributes, small(label), " ", el("b", {}, words));
}

/** @type {(session: Session) => Child[]} */
export function scoreboard(session) {
  const { data, game, score } = session;
  const lines = resultLines(data, game, score);
  /** @type {(side: string | null) => Child[]} */
  function points(side) {
    const totals = data.totals.filter((total) => total.side === side);
    const first = totals.find(({ track }) => track === (data.contests[0]?.track ?? null));
    if (!first) return [];
    const rest = totals.filter((total) => total !== first);
    const others = rest.map(({ name, points }) => `${name} ${figure(score.last[points])}`).join(" · ");
    return [el("strong", {}, figure(score.last[first.points]), " ", small(first.track && first.name)), small(others)];
  }
  const panels = score.playing.map((id) => {
    const name = sideName(data, id);
    const units = data.units.filter(({ side, scored }) => side === id && scored);
    const left = units.reduce((sum, unit) => sum + withFate(game, unit, OPERATIONAL), 0);
    const own = lines.filter(({ side }) => side === id).map((line) => verdict(session, line));
    const title = box("play-name", game.players[id] ? `${game.players[id]} · ${name}` : name);
    return el("div", tinted(session, id), title, points(id), own, small(units.length > 0 && `${left} in play`));
  });
  const net = points(null);
  if (net.length) panels.splice(1, 0, box("play-net", net));
  const shared = lines.filter(({ side }) => !side);
  const labels = shared.map(({ label }) => label);
  if (!game.over && !score.unmade.length) labels[0] = labels[0] ? `${labels[0]}, if it ended now` : "If it ended now";
  const verdicts = labels.map((label, n) => verdict(session, shared[n] ?? { words: "" }, label));
  return [box("play-panels", panels), ...verdicts, ...score.verdicts.map((each) => bandBar(session, each))];
}

/** @type {(erratum: import("./program.js").Erratum) => HTMLElement[]} */
const words = ({ name, note, ruling }) => [
  el("p", {}, name && el("b", {}, `${name}. `), note, ruling && [" ", el("em", {}, `Our ruling: ${ruling}`)]),
];

/**
 * Where the rules do not decide this game: that they do not, and the errata that say why.
 * @type {(session: Session) => Child}
 */
export function undecided({ data, game, score }) {
  const lines = resultLines(data, game, score).filter(({ status = "decided" }) => status !== "decided");
  const errata = errataOf(data, score).explaining;
  const said = lines.map(({ label, words }) => el("p", {}, el("b", {}, label && `${label}: `, `${words}.`)));
  const advice = errata.length ? errata.flatMap(words) : paragraphs(["Agree on the result with your opponent."]);
  const isEarly = !errata.length && !isEnding(game, score) && lines.every(({ status }) => status === "gap");
  return lines.length > 0 && !isEarly && box("play-notice", said, advice);
}

/** @type {(heads: string[], rows: HTMLElement[]) => Child} */
const table = (heads, rows) =>
  rows.length > 0 &&
  el(
    "table",
    { class: "play-table" },
    el(
      "thead",
      {},
      el(
        "tr",
        {},
        heads.map((head) => el("th", {}, head)),
      ),
    ),
    el("tbody", {}, rows),
  );

/** @type {(attributes: Record<string, unknown>, name: string, cells: string[], text?: Child) => HTMLElement} */
const row = (attributes, name, cells, text) =>
  el(
    "tr",
    attributes,
    el("th", { scope: "row" }, name, " ", small(text)),
    cells.map((cell) => el("td", {}, cell)),
  );

/** @type {(session: Session) => Child[]} */
export function account(session) {
  const { data, game, score } = session;
  const owners = [...new Set(data.totals.map(({ side }) => side))].filter(
    (side) => !side || score.playing.includes(side),
  );
  const earnings = data.earnings.filter(({ applies }) => applies === undefined || score.last[applies][0]);
  /** @type {(figures: import("./program.js").Points[]) => string[]} */
  const cells = (figures) =>
    owners
      .map((owner) => figures.find(({ side }) => side === owner))
      .map((each) => (each ? figure(score.last[each.points]) : "–"));
  const points = grouped(data.totals, ({ track }) => track ?? "").flatMap(([, totals]) => [
    ...grouped(
      earnings.filter(({ track }) => track === totals[0].track),
      ({ id }) => id,
    ).map(([, earned]) => row({}, earned[0].name, cells(earned))),
    row({ class: "play-sum" }, totals[0].name, cells(totals)),
  ]);
  const overall = data.overall.map(({ name, values }) =>
    row(
      {},
      name,
      data.sides.map(({ id }) => figure(score.last[values[id]])),
    ),
  );
  const results = score.verdicts.map(({ contest, counting }) => {
    const isBanded = contest.measure !== null;
    const rows = contest.outcomes.map((outcome, n) =>
      row(
        { "aria-current": counting.includes(outcome) && "true", ...tinted(session, outcome.winner) },
        outcome.name,
        isBanded ? [outcome.band] : [],
        outcome.id !== contest.outcomes[n - 1]?.id && outcome.text,
      ),
    );
    return table([contest.name || "Result", ...(isBanded ? [owners[0] ? "Lead" : "Total"] : [])], rows);
  });
  const { followed } = errataOf(data, score);
  const others = data.errata.filter(({ followed, explains, ruling }) => ruling && !followed && !explains.length);
  return [
    table(["Award", ...owners.map((side) => sideName(data, side) || "Points")], points),
    table(["Overall", ...data.sides.map(({ name }) => name)], overall),
    !game.over && undecided(session),
    ...results,
    data.primaryOnly &&
      el("p", {}, "The calculator decides the primary objective only: these rules give no overall result."),
    followed.length > 0 &&
      box("play-notice", el("b", {}, "This score follows our rulings, not the printed text."), followed.flatMap(words)),
    others.length > 0 && fold(false, "Rulings on scoring", others.flatMap(words)),
  ];
}
