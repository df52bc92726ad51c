// Draws what goes in each slot of `event_desk.html`.
import { el } from "../../dom.js";
import { MARK } from "../../play/link.js";
import { figure, sideName } from "../../play/report.js";
import { ROOT } from "../../tools.js";
import { playersSummary } from "../pairing/players.js";
import { tableOf, withTable } from "../pairing/rounds.js";
import { standingsTable } from "../standings/table.js";
import { tablesOf } from "./tally.js";

/**
 * @typedef {import("./desk.js").Desk} Desk
 * @typedef {import("./reports.js").Event} Event
 * @typedef {import("./reports.js").Result} Result
 * @typedef {import("./tally.js").Tally} Tally
 * @typedef {import("../../dom.js").Child} Child
 * @typedef {(round: number, table: number, corrected?: Result[]) => void} Enter opens the form for a paper result
 */

/** @type {(event: Event, report: import("./reports.js").Report) => string} */
export const linkTo = ({ rounds }, { round, table, code }) =>
  code ? `${ROOT}${rounds[round - 1]}?table=${table}${MARK}${code}` : "";

/** @type {(name: string, ...children: (Child | Child[])[]) => HTMLElement} */
const part = (name, ...children) => el("div", { class: `desk__${name}` }, ...children);

/** @type {(label: string, onclick: () => unknown) => HTMLElement} */
const button = (label, onclick) => el("button", { class: "button", onclick }, label);

/** @type {(at: {round: number, table: number}) => string} */
export const title = ({ round, table }) =>
  !round ? "A link" : table ? `Round ${round}, table ${table}` : `Round ${round}, a bye`;

/** @type {(event: Event, result: Result) => HTMLElement} */
function seats(event, { report, rules, seats, winner, fault }) {
  const lines = seats.map(({ side, name, figures, points }) => {
    const totals = rules.totals.filter((total) => total.side === side);
    const details = [
      report.table && sideName(rules, side),
      ...figures.map((value, n) => value && `${event.rules[report.round - 1].figures[n].name} ${figure(value)}`),
      ...points.map((value, n) => `${totals[n].track ? totals[n].name : "Mission points"} ${figure(value)}`),
    ].filter(Boolean);
    const tag =
      !fault &&
      (winner === side || (!winner && report.table > 0)) &&
      el("span", { class: "tag" }, winner ? "Won" : "Drew");
    return el(
      "span",
      {},
      el("b", {}, name || "No name"),
      " ",
      tag,
      el("small", {}, details.map((words, n) => [n > 0 && " · ", el("span", {}, words)]).flat()),
    );
  });
  return el("span", { class: "desk__seats" }, lines);
}

/** @type {(desk: Desk, same: Result[], ...buttons: Child[]) => HTMLElement} */
function about({ event }, same, ...buttons) {
  const linked = same.find(({ report, seats }) => report.code && seats.length);
  const isOther = linked && linked.rules !== event.rules[linked.report.round - 1];
  const notes = [
    same[0].isGiven ? "From the pairings." : same.some(({ report }) => report.paper) && "Entered by hand.",
    same.length > 1 && `${same.length} reports agree.`,
    isOther && `Scored by the rules that it was played under: version ${linked.rules.version}.`,
  ];
  const open =
    linked && el("a", { class: "button", href: linkTo(event, linked.report), target: "_blank" }, "Open game");
  return part(
    "about",
    el("small", {}, notes.filter(Boolean).join(" ")),
    el("div", { class: "actions" }, buttons, open),
  );
}

/** @type {(same: Result[], enter: Enter) => Child} */
function correct(same, enter) {
  const [{ report, seats }] = same;
  return button(seats.length ? "Correct" : "Enter by hand", () => enter(report.round, report.table, same));
}

/** @type {(desk: Desk, same: Result[], enter: Enter) => Child[]} */
const remedies = (desk, same, enter) =>
  same[0].isGiven ? [] : [correct(same, enter), button("Set aside", () => desk.setAside("setting it aside", same))];

/** @type {(desk: Desk, same: Result[], ...buttons: Child[]) => HTMLElement} */
const version = (desk, same, ...buttons) => part("version", seats(desk.event, same[0]), about(desk, same, ...buttons));

/** @type {(at: {round: number, table: number}, why: string, ...children: (Child | Child[])[]) => HTMLElement} */
const card = (at, why, ...children) =>
  el(
    "div",
    { class: "desk__notice", role: "group", "aria-label": title(at) },
    el("b", {}, `${title(at)}. `),
    why,
    ...children,
  );

/** @type {(desk: Desk, tally: Tally, enter: Enter) => Child[]} */
function undecided(desk, { games, faulty, pairings }, enter) {
  /** @param {import("./standings.js").Game} game */
  function asPlayed({ round, versions: [[result]] }) {
    const pairing = withTable(pairings.get(round) ?? { tables: [], byes: [] }, tableOf(result));
    return button("Count it as played", () => desk.setPairings("counting it as played", [[round, pairing]]));
  }
  const disputed = games
    .filter(({ fault }) => fault)
    .map((game) => {
      const versions = game.versions.map((same) => {
        const others = game.versions.filter((each) => each !== same).flat();
        const buttons = others.length
          ? [button("Count this one", () => desk.setAside("your choice", others)), correct(same, enter)]
          : [...remedies(desk, same, enter), game.isUnexpected && asPlayed(game)];
        return version(desk, same, ...buttons);
      });
      return card(game, game.fault, versions);
    });
  const refused = faulty.map((each) =>
    card(each.report, each.fault, version(desk, [each], ...remedies(desk, [each], enter))),
  );
  return [...disputed, ...refused];
}

/** @type {(desk: Desk, tally: Tally, enter: Enter) => Child[]} */
function tables({ event }, tally, enter) {
  const { games } = tally;
  return event.rules.map(({ name }, place) => {
    const round = place + 1;
    const numbers = tablesOf(event, tally, round);
    const at = (/** @type {number} */ table) => games.find((game) => game.round === round && game.table === table);
    const state = (/** @type {number} */ table) => (at(table) ? (at(table)?.fault ? "undecided" : "in") : "missing");
    const lacks = ["missing", "undecided"].flatMap((word) => {
      const some = numbers.filter((table) => state(table) === word);
      return some.length ? `${some.length > 1 ? "Tables" : "Table"} ${some.join(", ")} ${word}.` : [];
    });
    const chips = numbers.map((table) => {
      const onclick = () => enter(round, table, at(table)?.versions[0]);
      const label = `${title({ round, table })}: ${state(table)}`;
      return el("button", { class: "button", "data-state": state(table), "aria-label": label, onclick }, table);
    });
    const words = numbers.some(at)
      ? lacks.join(" ") || "All in."
      : numbers.length
        ? "No results yet."
        : "Not paired yet.";
    return part("round", el("p", {}, el("b", {}, `Round ${round}: ${name}. `), words), part("chips", chips));
  });
}

/** @type {(desk: Desk, tally: Tally, enter: Enter) => Child[]} */
const counted = (desk, { games }, enter) =>
  desk.event.rules.flatMap(({ name }, place) => {
    const rows = games
      .filter(({ round, fault }) => round === place + 1 && !fault)
      .map(({ table, versions: [same] }) => {
        const summary = el("summary", {}, el("b", {}, table ? `Table ${table}` : "Bye"), seats(desk.event, same[0]));
        return el("details", {}, summary, about(desk, same, ...remedies(desk, same, enter)));
      });
    return rows.length ? [el("h4", {}, `Round ${place + 1}: ${name}`), ...rows] : [];
  });

/** @type {(desk: Desk, tally: Tally, enter: Enter) => Record<string, Child | Child[]>} */
export const slots = (desk, tally, enter) => ({
  open: undecided(desk, tally, enter),
  tables: tables(desk, tally, enter),
  standings: standingsTable(desk.event, tally),
  listed: playersSummary(tally),
  games: counted(desk, tally, enter),
  aside: tally.aside.map((each) => {
    const back = each.report.aside && button("Bring back", () => desk.setAside("bringing it back", [each], false));
    return card(each.report, each.fault, version(desk, [each], back, correct([each], enter)));
  }),
  undo: `Undo ${desk.steps.at(-1)?.label}`,
  unfiled: `${desk.unfiled} ${desk.unfiled > 1 ? "changes are" : "change is"} in no saved file.`,
  players: tally.players.map(({ name }) => el("option", { value: name })),
});
