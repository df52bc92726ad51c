// The desk's section for pairings: one round in view, what is wrong with it, and what can be done next.
import { el } from "../../dom.js";
import { tablesOf } from "../desk/tally.js";
import { editPairing } from "./editor.js";
import { asPlayed, listed, namesAt, namesIn, numbered, pairTheRest, playing, settled, warnings } from "./rounds.js";
import { pairingTable, pairingText, showSheet } from "./sheet.js";

/**
 * @typedef {import("../desk/tally.js").Tally} Tally
 * @typedef {import("./pair.js").Pairing} Pairing
 * @typedef {import("../../dom.js").Child} Child
 */

/** @type {(label: string, onclick: () => unknown, isMain?: boolean) => HTMLElement} */
const button = (label, onclick, isMain) =>
  el("button", { class: isMain ? "button button--main" : "button", onclick }, label);

/** @type {(...buttons: Child[]) => HTMLElement} */
const actions = (...buttons) => el("div", { class: "actions" }, buttons);

/** @type {(lines: string[], ...more: Child[]) => Child} */
const notice = (lines, ...more) =>
  lines.length > 0 && el("div", { class: "desk__notice" }, ...lines.map((line) => el("p", {}, line)), more);

export class PairingPanel {
  /** The round that the organiser has asked to see, if any. */
  chosen = 0;

  /**
   * @param {import("../desk/desk.js").Desk} desk
   * @param {{editor: HTMLFormElement, sheet: HTMLDialogElement, copy: (title: string, text: string) => void}} page
   */
  constructor(desk, page) {
    this.desk = desk;
    this.event = desk.event;
    this.page = page;
    this.rounds = desk.event.rounds.map((_, place) => place + 1);
  }

  /** @param {number} round */
  show(round) {
    this.chosen = round;
    this.desk.changed();
  }

  /** @type {(tally: Tally, round: number) => number[]} its tables with no result that counts */
  missing(tally, round) {
    const played = asPlayed(tally, round).tables.map(({ table }) => table);
    const isEveryoneIn = playing(tally).every((name) => namesIn(asPlayed(tally, round)).includes(name));
    if (isEveryoneIn && !tally.pairings.has(round)) return [];
    return tablesOf(this.event, tally, round).filter((table) => !played.includes(table));
  }

  /** @type {(tally: Tally, round: number) => string[]} why it is too soon to pair it by Swiss */
  doubts(tally, round) {
    return this.rounds.slice(0, this.event.pairing === "swiss" ? round - 1 : 0).flatMap((earlier) => {
      if (!asPlayed(tally, earlier).tables.length) return `Round ${earlier} has no results yet.`;
      const missing = this.missing(tally, earlier);
      return missing.length ? `Round ${earlier} has no result from ${numbered("table", missing)}.` : [];
    });
  }

  /** @type {(rounds: number[]) => Promise<void>} */
  pair(rounds) {
    const tally = this.desk.tally();
    this.chosen = rounds[0];
    for (const round of rounds) tally.pairings.set(round, pairTheRest(this.event, tally, round));
    const made = [...tally.pairings].filter(([round]) => rounds.includes(round));
    return this.desk.setPairings(rounds.length > 1 ? "pairing every round" : `pairing round ${rounds[0]}`, made);
  }

  /** @type {(tally: Tally, round: number) => Child[]} */
  unpaired(tally, round) {
    const { pairing, rules } = this.event;
    if (playing(tally).length < rules[round - 1].sides.length)
      return [el("p", {}, "There are too few players to pair.")];
    const doubts = this.doubts(tally, round);
    const left = this.rounds.filter((each) => each >= round && !tally.pairings.has(each));
    const byHand = () => ((this.chosen = round), editPairing(this.desk, this.page.editor, round));
    return [
      notice(doubts),
      actions(
        pairing !== "by hand" &&
          button(`Pair round ${round}${doubts.length ? " anyway" : ""}`, () => this.pair([round]), !doubts.length),
        pairing === "round robin" && left.length > 1 && button("Pair every round", () => this.pair(left)),
        button("Pair by hand", byHand, pairing === "by hand"),
      ),
    ];
  }

  /** @type {(tally: Tally, round: number, pairing: Pairing) => Child} who has come or gone since it was paired */
  changes(tally, round, pairing) {
    const isPast = tally.counted.some(({ report }) => report.round > round);
    if (isPast || (pairing.tables.length && !this.missing(tally, round).length)) return false;
    const [kept, active] = [settled(tally, round), playing(tally)];
    const gone = pairing.tables.filter((each) => !kept.tables.includes(each));
    const idle = pairing.byes.filter((name) => !active.includes(name) && !kept.byes.includes(name));
    const waiting = active.filter((name) => !namesIn(pairing).includes(name) && !kept.byes.includes(name));
    /** @type {(table: import("./pair.js").Table) => string} */
    const droppedAt = (table) => listed(namesAt(table).filter((name) => !active.includes(name)));
    const lines = [
      ...gone.map((each) => `Table ${each.table} has no result, and ${droppedAt(each)} dropped.`),
      ...idle.map((name) => `${name} has the bye, and dropped.`),
      ...(waiting.length ? [`Not in this round: ${listed(waiting)}.`] : []),
    ];
    return notice(
      lines,
      this.event.pairing !== "by hand" && actions(button("Pair the rest", () => this.pair([round]))),
    );
  }

  /** @type {(tally: Tally, round: number, pairing: Pairing) => Child[]} */
  paired(tally, round, pairing) {
    const { desk, event, page } = this;
    /** @param {boolean} withLinks */
    const copy = (withLinks) => page.copy(`Round ${round}'s pairings`, pairingText(event, round, pairing, withLinks));
    const unpair = () => (
      (this.chosen = round),
      desk.setPairings(`unpairing round ${round}`, [[round, { tables: [], byes: [] }]])
    );
    const hasNext = round < this.rounds.length && !tally.pairings.has(round + 1);
    const isReady = !this.missing(tally, round).length;
    // With results still to come, the next round is shown with its warning, and is not paired yet.
    const next = () =>
      this.doubts(tally, round + 1).length || event.pairing === "by hand"
        ? this.show(round + 1)
        : this.pair([round + 1]);
    return [
      notice(warnings(event, tally, round, pairing)),
      this.changes(tally, round, pairing),
      el("div", { class: "scroll" }, pairingTable(event, round, pairing)),
      actions(
        button("Print", () => showSheet(page.sheet, event, round, pairing, true)),
        button("Show large", () => showSheet(page.sheet, event, round, pairing, false)),
        button("Copy as text", () => copy(false)),
        button("Copy with links", () => copy(true)),
      ),
      actions(
        button("Change", () => ((this.chosen = round), editPairing(desk, page.editor, round))),
        !tally.games.some((game) => game.round === round) && button("Unpair", unpair),
        hasNext && button(`Pair round ${round + 1}`, next, isReady),
      ),
    ];
  }

  /** @type {(tally: Tally) => number} the one chosen; or else the first that is being played, or the last that was */
  roundInView(tally) {
    const open = this.rounds.find((round) => tally.pairings.has(round) && this.missing(tally, round).length);
    const last = Math.max(0, ...tally.pairings.keys());
    const played = Math.max(0, ...tally.counted.map(({ report }) => report.round));
    return this.chosen || (open ?? (last && last >= played ? last : Math.min(played + 1, this.rounds.length)));
  }

  /** @type {(tally: Tally) => Child[]} */
  draw(tally) {
    const round = this.roundInView(tally);
    const pairing = tally.pairings.get(round);
    const tabs = this.rounds.map((each) => {
      const attributes = {
        class: "button",
        "aria-label": `Round ${each}'s pairings`,
        "aria-pressed": `${each === round}`,
      };
      return el("button", { ...attributes, onclick: () => this.show(each) }, each);
    });
    return [
      el("div", { class: "desk__tabs" }, "Round", tabs),
      el("h4", {}, `Round ${round}: ${this.event.rules[round - 1].name}`),
      ...(pairing ? this.paired(tally, round, pairing) : this.unpaired(tally, round)),
    ];
  }
}
