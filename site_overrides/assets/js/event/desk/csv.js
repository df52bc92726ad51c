// Writes games and standings as CSV files that a spreadsheet opens safely.
import { sideName } from "../../play/report.js";
import { linkTo } from "./view.js";
import { outcome, pointsFor } from "./standings.js";

/**
 * @typedef {import("./reports.js").Event} Event
 * @typedef {string | number | import("./reports.js").Exact | null | undefined} Cell
 */

/**
 * An apostrophe keeps text from being read as a formula. Some spreadsheets split on semicolons whatever the quotes
 * say, so whatever could start a cell there gets one too.
 * @param {Cell} cell
 */
function written(cell) {
  if (Array.isArray(cell)) return Number(cell[0]) / Number(cell[1]);
  if (typeof cell !== "string") return cell;
  return `"${cell.replace(/(^|[;,])(?=[\s"]*[-=+@＝＋－＠])/g, "$1'").replaceAll('"', '""')}"`;
}

/**
 * Without the mark at the start, Excel misreads any accent.
 * @type {(rows: Cell[][]) => Blob}
 */
export const csv = (rows) =>
  new Blob(["\ufeff", ...rows.map((row) => `${row.map(written)}\r\n`)], { type: "text/csv" });

/** @type {(event: Event, standings: import("./standings.js").Standing[]) => Cell[][]} */
export const standingRows = (event, standings) => [
  ["Place", "Player", "Won", "Drawn", "Lost", "Points", ...event.tieBreakers.map(({ name }) => name)],
  ...standings.map(({ place, name, record, values }) => [place, name, ...record, ...values]),
];

/**
 * A row for each player in each game.
 * @type {(event: Event, games: import("./standings.js").Game[]) => Cell[][]}
 */
export function resultRows(event, games) {
  const figures = [...new Set(event.rules.flatMap((rules) => rules.figures.map(({ name }) => name)))];
  const rows = games.flatMap(({ round, table, versions, fault }) =>
    versions.flatMap(([result]) =>
      result.seats.map((seat) => {
        const rules = event.rules[round - 1];
        return [
          round,
          table || "bye",
          result.rules.name,
          seat.name,
          table ? sideName(result.rules, seat.side) : "",
          result.seats
            .filter((other) => other !== seat)
            .map(({ name }) => name)
            .join(" / "),
          outcome(result, seat.side),
          pointsFor(event, result, seat.side),
          ...figures.map((name) => seat.figures[rules.figures.findIndex((each) => each.name === name)]),
          fault ? "no" : "yes",
          linkTo(event, result.report),
          result.report.code && result.rules.version,
        ];
      }),
    ),
  );
  const game = ["Round", "Table", "Mission", "Player", "Role", "Opponent", "Result", "Points"];
  return [[...game, ...figures, "Counted", "Link", "Version"], ...rows];
}
