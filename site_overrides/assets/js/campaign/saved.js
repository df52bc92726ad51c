// A campaign as it is kept on this device, in a file and in a link. Players keep these: a new shape needs a new FORMAT.
import { load, save } from "../store.js";

/**
 * @typedef {{unit: string, fielded: number, lost: number, pilotLost: boolean}} Fared
 * @typedef {{kind: "game", stop: string, outcomes: string[], winner: string, units: Fared[], code: string}} GameEntry
 *   `winner` is "" in a draw, and `code` is that of the game's link if the calculator scored it
 * @typedef {GameEntry
 *   | {kind: "stock", stock: string, amount: number, unit: string, why: string}
 *   | {kind: "unit", unit: string, left: number}
 *   | {kind: "pilot", pilot: string, lost: boolean}
 *   | {kind: "field", unit: string, count: number}
 *   | {kind: "join", unit: string, name: string}} Entry
 *
 * @typedef {object} Log
 * @property {number} format
 * @property {string} pack
 * @property {string} campaign
 * @property {number} began in milliseconds since 1970
 * @property {Entry[]} entries
 * @property {Record<string, string>} notes by `unit/heading`, and under "" those on the whole campaign
 *
 * @typedef {import("./standing.js").Campaign} Campaign
 * @typedef {{log: Log, what: string}} Step a log, and the change that came after it
 */

const FORMAT = 1;
const MOST_UNDO_STEPS = 60;

/** @typedef {(value: any) => boolean} Test */
/** @type {Record<string, Test>} */
const { text, flag, count } = {
  text: (value) => typeof value === "string",
  flag: (value) => typeof value === "boolean",
  count: (value) => Number.isSafeInteger(value) && value >= 0,
};
/** @type {(test: Test) => Test} */
const listOf = (test) => (value) => Array.isArray(value) && value.every(test);
/** @type {(tests: Record<string, Test>) => Test} */
const shaped = (tests) => (value) => Object.entries(tests).every(([key, test]) => test(value?.[key]));
/** @type {Test} */
const fared = (value) =>
  shaped({ unit: text, fielded: count, lost: count, pilotLost: flag })(value) && value.lost <= value.fielded;

const ENTRIES = new Map([
  ["game", shaped({ stop: text, outcomes: listOf(text), winner: text, units: listOf(fared), code: text })],
  ["stock", shaped({ stock: text, amount: Number.isSafeInteger, unit: text, why: text })],
  ["unit", shaped({ unit: text, left: count })],
  ["pilot", shaped({ pilot: text, lost: flag })],
  ["field", shaped({ unit: text, count })],
  ["join", shaped({ unit: text, name: text })],
]);
const isLog = shaped({
  format: (value) => value === FORMAT,
  began: count,
  entries: listOf((entry) => !!ENTRIES.get(entry?.kind)?.(entry)),
  notes: (notes) => notes?.constructor === Object && Object.values(notes).every(text),
});

/**
 * The notice that says why a file or a link cannot be opened, or "" if it can.
 * @type {(campaign: Campaign, log: any) => "" | "newer" | "damaged" | "other"}
 */
export function problemWith({ pack, id, formerly }, log) {
  if (!isLog(log)) return log?.campaign && log.format > FORMAT ? "newer" : "damaged";
  return log.pack === pack && [id, ...formerly].includes(log.campaign) ? "" : "other";
}

/** @type {(campaign: Campaign) => Log} */
export const newLog = ({ pack, id }) => ({
  format: FORMAT,
  pack,
  campaign: id,
  began: Date.now(),
  entries: [],
  notes: {},
});

/** The campaign on this device, with the steps for Undo and Redo. */
export class Kept {
  /** @type {Step[]} */
  before = [];
  /** @type {Step[]} */
  undone = [];
  stored = true;
  unreadable = false;
  /** The note that the last change was typed in, so that one note is one step. */
  typingIn = "";

  /** @param {Campaign} campaign */
  constructor(campaign) {
    this.campaign = campaign;
    this.keys = [campaign.id, ...campaign.formerly].map((id) => `campaign:${campaign.pack}/${id}`);
    this.log = newLog(campaign);
    if (!this.resume()) this.keep(this.log);
  }

  /** Reads what is saved, which another tab may have changed. False if there is nothing to read. */
  resume() {
    const stored = this.keys.map(load).find(Boolean);
    if (!stored || problemWith(this.campaign, stored.log)) {
      if (stored) this.unreadable = save(`${this.keys[0]}:kept`, stored);
      return false;
    }
    /** @type {(steps: any) => Step[]} */
    const readable = (steps) => (listOf(shaped({ log: isLog, what: text }))(steps) ? steps : []);
    [this.log, this.before, this.undone] = [stored.log, readable(stored.before), readable(stored.undone)];
    this.typingIn = "";
    return true;
  }

  /** @param {Log} log */
  keep(log) {
    [this.log, this.before, this.typingIn] = [log, this.before.slice(-MOST_UNDO_STEPS), ""];
    const [key] = this.keys;
    // Where storage is nearly full, the campaign matters more than its undo steps.
    this.stored = save(key, { log, before: this.before, undone: this.undone }) || save(key, { log });
  }

  /** @type {(what: string, log: Log, note?: string) => void} */
  change(what, log, note = "") {
    if (JSON.stringify(log) === JSON.stringify(this.log)) return;
    if (!note || note !== this.typingIn) this.before.push({ log: this.log, what });
    this.undone = [];
    this.keep(log);
    this.typingIn = note;
  }

  /**
   * Undoes or redoes a step, and says what it was.
   * @param {"undo" | "redo"} way
   */
  move(way) {
    const [from, to] = way === "undo" ? [this.before, this.undone] : [this.undone, this.before];
    const step = from.pop();
    if (!step) return "";
    to.push({ log: this.log, what: step.what });
    this.keep(step.log);
    return step.what;
  }
}
