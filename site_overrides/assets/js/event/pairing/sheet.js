// Gives a round's pairings to the players: as a table, as text for a chat, large on a screen, or on paper.
import { el, fill } from "../../dom.js";
import { ROOT } from "../../tools.js";
import { grid } from "../standings/table.js";
import { qrCode } from "./qr.js";
import { listed, tableAddress } from "./rounds.js";

/**
 * @typedef {import("../desk/reports.js").Event} Event
 * @typedef {import("./pair.js").Pairing} Pairing
 */

// More would be too small for a phone to read.
const CODES_ON_A_PAGE = 24;
const QUIET_MODULES = 4;

/** @type {(event: Event, round: number) => string} */
const titleOf = ({ rules }, round) => `Round ${round}: ${rules[round - 1].name}`;

/** @type {(pairing: Pairing) => string} */
const byesOf = ({ byes }) => (byes.length ? `${byes.length > 1 ? "Byes" : "Bye"}: ${listed(byes)}` : "");

/** @type {(event: Event, round: number, pairing: Pairing) => HTMLElement} each table's number is its link */
export function pairingTable(event, round, pairing) {
  const { sides } = event.rules[round - 1];
  const rows = pairing.tables.map((seated) => {
    const link = {
      href: ROOT + tableAddress(event, round, seated),
      "aria-label": `Table ${seated.table}'s calculator`,
    };
    return [el("a", link, seated.table), ...sides.map(({ id }) => seated.players[id])];
  });
  return grid(byesOf(pairing), [["Table", ...sides.map(({ name }) => name)], ...rows], "pairings");
}

/** @type {(event: Event, round: number, pairing: Pairing, withLinks: boolean) => string} */
export function pairingText(event, round, pairing, withLinks) {
  const lines = pairing.tables.flatMap((seated) => {
    const names = event.rules[round - 1].sides.map(({ id, name }) => `${seated.players[id]} (${name})`);
    return [`Table ${seated.table}: ${names.join(" v ")}`, withLinks && ROOT + tableAddress(event, round, seated)];
  });
  return [event.name, titleOf(event, round), ...lines, byesOf(pairing)].filter(Boolean).join("\n");
}

/** @type {(link: string, table: number) => HTMLElement | false} */
function code(link, table) {
  const rows = qrCode(link);
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  const box = [-QUIET_MODULES, -QUIET_MODULES, rows.length + 2 * QUIET_MODULES, rows.length + 2 * QUIET_MODULES];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}"><path d="${runs.join("")}"/></svg>`;
  const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  return rows.length > 0 && el("img", { src, alt: `QR code for table ${table}` });
}

/** @type {(event: Event, round: number, pairing: Pairing, withCodes: boolean) => HTMLElement} */
function page(event, round, pairing, withCodes) {
  const { sides } = event.rules[round - 1];
  const games = pairing.tables.map((seated) => {
    const names = sides.map(({ id, name }) =>
      el("div", {}, el("b", {}, seated.players[id]), " ", el("small", {}, name)),
    );
    const picture = withCodes && code(ROOT + tableAddress(event, round, seated), seated.table);
    return el("li", {}, el("strong", {}, seated.table), el("div", {}, names), picture);
  });
  const head = el("header", {}, el("h2", {}, titleOf(event, round)), el("p", {}, event.name));
  const foot = el(
    "footer",
    {},
    el("b", {}, byesOf(pairing)),
    withCodes && el("small", {}, "Scan your table's code to keep the score."),
  );
  return el("section", { class: "pairings__page" }, head, el("ul", {}, games), foot);
}

/**
 * Gives a page the number of columns in which its type can be largest, and that size of type.
 * @param {HTMLElement} sheet
 */
function fit(sheet) {
  const list = /** @type {HTMLElement} */ (sheet.querySelector("ul"));
  /** @type {(columns: number, size: number) => boolean} */
  function fits(columns, size) {
    list.style.cssText = `--rows: ${Math.ceil(list.children.length / columns) || 1}; font-size: ${size}px`;
    return list.scrollHeight <= list.clientHeight && list.scrollWidth <= list.clientWidth;
  }
  let best = { columns: 1, size: 4 };
  for (const columns of [1, 2, 3, 4, 5, 6, 8]) {
    for (let step = 32; step >= 0.5; step /= 2)
      if (best.size + step <= sheet.clientWidth / 18 && fits(columns, best.size + step))
        best = { columns, size: best.size + step };
  }
  fits(best.columns, best.size);
}

/**
 * Opens the dialog of `event_pairings.html`.
 * @param {HTMLDialogElement} dialog
 * @param {Event} event
 * @param {number} round
 * @param {Pairing} pairing
 * @param {boolean} isPaper
 */
export async function showSheet(dialog, event, round, pairing, isPaper) {
  const codes = /** @type {HTMLInputElement} */ (dialog.querySelector("input"));
  const pages = /** @type {HTMLElement} */ (dialog.querySelector("[data-slot=pages]"));
  const refit = () => pages.querySelectorAll("section").forEach(fit);
  function draw() {
    const most = isPaper && codes.checked ? CODES_ON_A_PAGE : Infinity;
    const count = Math.ceil(pairing.tables.length / most) || 1;
    const left = [...pairing.tables];
    const parts = Array.from({ length: count }, (_, n) => left.splice(0, Math.ceil(left.length / (count - n))));
    fill(pages, ...parts.map((tables) => page(event, round, { ...pairing, tables }, codes.checked)));
    refit();
  }
  codes.checked = isPaper && pairing.tables.length <= CODES_ON_A_PAGE;
  codes.onchange = draw;
  dialog.toggleAttribute("data-paper", isPaper);
  dialog.onclose = () => ((window.onresize = null), fill(pages));
  window.onresize = refit;
  dialog.showModal();
  draw();
  await document.fonts.ready;
  refit();
}
