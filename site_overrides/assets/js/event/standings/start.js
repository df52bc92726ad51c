// Shows an event's standings to its players, from the published results or from a read-only link.
import { el, fill } from "../../dom.js";
import { figure, sideName } from "../../play/report.js";
import { load, save } from "../../store.js";
import { ROOT } from "../../tools.js";
import { eventIn, showParts } from "../desk/page.js";
import { resultOf } from "../desk/reports.js";
import { Refusal, readSaved } from "../desk/saved.js";
import { outcome, pointsFor } from "../desk/standings.js";
import { tallyOf } from "../desk/tally.js";
import { pairingTable } from "../pairing/sheet.js";
import { awaited, listed, tableAddress } from "../pairing/rounds.js";
import { MARK, decodeResults } from "./link.js";
import { grid, standingsTable } from "./table.js";
import { winTables } from "./wins.js";

/**
 * @typedef {import("../desk/reports.js").Event} Event
 * @typedef {import("../desk/tally.js").Tally} Tally
 * @typedef {import("../../dom.js").Child} Child
 */

const OUTCOMES = { win: "Won", draw: "Drew", loss: "Lost" };

/** @type {(event: Event, tally: Tally, name: string) => Child} */
function gamesOf(event, { standings }, name) {
  const rows = (standings.find((row) => row.name === name)?.games ?? []).map((game) => {
    const { report, rules, seats } = game;
    const [[own], others] = [true, false].map((isOwn) => seats.filter((seat) => (seat.name === name) === isOwn));
    if (!report.table) return [report.round, "A bye", "", `Points: ${figure(pointsFor(event, game, own.side))}`];
    const figures = event.rules[report.round - 1].figures.map(({ name }, n) => {
      const values = [own, ...others].map(({ figures }) => figure(figures[n] ?? [0n, 1n]));
      return el("small", {}, `${name} ${values.join(" to ")}`);
    });
    return [
      report.round,
      el("div", {}, rules.name, el("small", {}, sideName(rules, own.side))),
      listed(others.map((seat) => seat.name)),
      el("div", {}, OUTCOMES[outcome(game, own.side)], figures),
    ];
  });
  return rows.length > 0 && grid("", [["Round", "Mission", "Opponent", "Result"], ...rows], "wins");
}

/** @type {(event: Event, tally: Tally, name: string) => Child[]} each game that is paired and has no result */
function nextFor(event, tally, name) {
  const lines = event.rules.flatMap((rules, place) => {
    const [round, pairing] = [place + 1, tally.pairings.get(place + 1)];
    const waiting = awaited(tally, round);
    if (pairing?.byes.includes(name) && waiting.length) return el("p", {}, el("b", {}, `Round ${round}: `), "a bye.");
    return (pairing?.tables ?? []).flatMap((seated) => {
      const side = rules.sides.find(({ id }) => seated.players[id] === name);
      if (!side || !waiting.includes(seated.table)) return [];
      const others = listed(Object.values(seated.players).filter((other) => other !== name));
      const link = el("a", { class: "button", href: ROOT + tableAddress(event, round, seated) }, "Keep the score");
      const words = `against ${others}, as ${side.name} in ${rules.name}. `;
      return el(
        "p",
        { class: "desk__next" },
        el("span", {}, el("b", {}, `Round ${round}, table ${seated.table}: `), words),
        link,
      );
    });
  });
  return lines.length ? lines : [el("p", {}, "No further game is paired.")];
}

/** @type {(event: Event, tally: Tally) => Child[]} the first round that is paired and not over */
function comingRound(event, tally) {
  const round = event.rounds.findIndex((_, place) => awaited(tally, place + 1).length) + 1;
  const pairing = tally.pairings.get(round);
  if (!pairing) return [];
  return [el("h2", {}, `Round ${round}: ${event.rules[round - 1].name}`), pairingTable(event, round, pairing)];
}

/** @param {HTMLElement} element */
export async function start(element) {
  const slot = (/** @type {string} */ name) =>
    /** @type {HTMLElement} */ (element.querySelector(`[data-slot=${name}]`));
  const chooser = /** @type {HTMLSelectElement} */ (element.querySelector("select"));
  const event = await eventIn(element);
  if (!event) return;
  const key = `event:${event.id}:me`;

  /** @param {Event} event */
  async function show(event) {
    const code = location.hash.startsWith(MARK) && location.hash.slice(MARK.length);
    const published = JSON.parse(element.dataset.results || "null");
    if (code === false && !published) return showParts(element, { empty: true });
    const saved = code === false ? { ...readSaved(event.id, published), at: 0 } : await decodeResults(event, code);
    const reports = saved.entries.filter((each) => "round" in each);
    const results = await Promise.all(reports.map((each) => resultOf(event, each, saved.rules)));
    // A link lists every player as they were then.
    const tally = tallyOf(saved.at ? { ...event, players: [] } : event, saved.entries, results);
    const names = tally.players.map(({ name }) => name).sort(new Intl.Collator(undefined, { numeric: true }).compare);
    const uncounted = tally.faulty.length + tally.games.filter(({ fault }) => fault).length;
    const slots = {
      ...winTables(tally),
      standings: standingsTable(event, tally),
      round: comingRound(event, tally),
      at: new Date(saved.at).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" }),
      uncounted: `${uncounted} ${uncounted > 1 ? "results wait" : "result waits"} for the organiser's decision.`,
    };
    for (const [name, children] of Object.entries(slots)) fill(slot(name), children);
    const options = names.map((name) => el("option", { selected: name === load(key) }, name));
    fill(chooser, el("option", { value: "" }, "Choose your name…"), options);
    function showOwn() {
      fill(
        slot("own"),
        chooser.value && [...nextFor(event, tally, chooser.value), gamesOf(event, tally, chooser.value)],
      );
    }
    chooser.onchange = () => (save(key, chooser.value), showOwn());
    showOwn();
    showParts(element, { ready: true, linked: saved.at, published, uncounted, any: tally.counted.length });
  }

  const follow = () =>
    show(event).catch((error) => {
      slot("why").textContent = error instanceof Refusal ? error.message : "It is damaged.";
      showParts(element, { unread: true });
    });
  addEventListener("hashchange", follow);
  await follow();
}
