// The standings as a table, for a page or as Markdown.
import { el } from "../../dom.js";
import { figure } from "../../play/report.js";
import { tablesOf } from "../desk/tally.js";

/**
 * @typedef {import("../desk/reports.js").Event} Event
 * @typedef {import("../desk/tally.js").Tally} Tally
 */

/** @type {(event: Event, tally: Tally) => string[][]} the headings, and then a row for each player */
function rows({ tieBreakers }, { standings, players }) {
  const dropped = players.filter((each) => each.dropped).map(({ name }) => name);
  return [
    ["Place", "Player", "W–D–L", "Points", ...tieBreakers.map(({ name }) => name)],
    ...standings.map(({ place, name, record, values }) => [
      `${place}${standings.filter((other) => other.place === place).length > 1 ? "=" : ""}`,
      dropped.includes(name) ? `${name} (dropped)` : name,
      record.join("–"),
      ...values.map(figure),
    ]),
  ];
}

/** @type {(event: Event, tally: Tally) => string} */
function progress(event, tally) {
  const settled = tally.counted.filter(({ report }) => report.table).length;
  const expected = event.rounds.flatMap((_, place) => tablesOf(event, tally, place + 1)).length;
  return `After ${settled} of ${expected} games${tally.pairings.size ? " paired" : ""}`;
}

/**
 * The cell at `heading` in each row is the row's heading.
 * @type {(caption: string, rows: import("../../dom.js").Child[][], kind: string, heading?: number) => HTMLElement}
 */
export function grid(caption, [heads, ...body], kind, heading = 0) {
  const head = heads.map((name) => el("th", { scope: "col" }, el("span", {}, name)));
  const lines = body.map((cells) =>
    cells.map((cell, n) => (n === heading ? el("th", { scope: "row" }, cell) : el("td", {}, cell))),
  );
  return el(
    "table",
    { class: `grid desk__${kind}` },
    caption && el("caption", {}, caption),
    el("thead", {}, el("tr", {}, head)),
    el("tbody", {}, ...lines.map((cells) => el("tr", {}, cells))),
  );
}

/** @type {(event: Event, tally: Tally) => HTMLElement} */
export const standingsTable = (event, tally) => grid(progress(event, tally), rows(event, tally), "standings", 1);

/** @type {(event: Event, tally: Tally) => string} */
export function standingsMarkdown(event, tally) {
  const plain = (/** @type {string} */ text) => text.replace(/[\\`*_~|[\]<>&]/g, "\\$&");
  const [heads, ...body] = rows(event, tally).map((cells) => cells.map(plain));
  const rule = heads.map((_, n) => (n < 2 ? "---" : "---:"));
  const lines = [heads, rule, ...body].map((cells) => `| ${cells.join(" | ")} |`);
  return `**${plain(event.name)}.** ${progress(event, tally)}.\n\n${lines.join("\n")}\n`;
}
