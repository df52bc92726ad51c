// One event's results on this device: the changes that the organiser makes, undo, saving, and how it all stands.
import { load, save } from "../../store.js";
import { linksIn } from "./links.js";
import { resultOf } from "./reports.js";
import { forFile, forStorage, keyOf, readSaved } from "./saved.js";
import { agree, gameKey, named, playerOf, speller, tidy } from "./standings.js";
import { tallyOf } from "./tally.js";

/**
 * @typedef {import("./reports.js").Report} Report
 * @typedef {import("./reports.js").Result} Result
 * @typedef {import("./saved.js").Entry} Entry
 * @typedef {import("./saved.js").Saved} Saved
 * @typedef {"new" | "updated" | "repeated" | "conflicting" | "faulty" | "unexpected" | "aside"} Fate of a report
 */

const MOST_UNDO_STEPS = 100;

export class Desk {
  /** @type {Map<string, Entry>} */
  entries = new Map();
  /** @type {Saved["rules"]} */
  rules = {};
  /** @type {Saved["steps"]} */
  steps = [];
  /** @type {Result[]} with names as they were reported */
  reported = [];
  stored = save("probe", null);
  unreadable = false;
  changed = () => {};

  /** @param {import("./reports.js").Event} event */
  constructor(event) {
    this.event = event;
    this.key = `event:${event.id}`;
  }

  get saved() {
    return { entries: [...this.entries.values()], rules: this.rules, steps: this.steps };
  }

  get names() {
    return this.saved.entries.filter((each) => "was" in each);
  }

  /** How many entries no saved file holds. */
  get unfiled() {
    return this.saved.entries.filter(({ filed }) => !filed).length;
  }

  async resume() {
    const stored = load(this.key);
    try {
      if (stored) {
        const { entries, rules, steps } = readSaved(this.event.id, stored);
        Object.assign(this, { entries: new Map(entries.map((each) => [keyOf(each), each])), rules, steps });
      }
    } catch {
      this.unreadable = save(`${this.key}:kept`, stored);
    }
    await this.score();
    this.changed();
  }

  /** No score is saved, so every game is scored again, by the rules that it was played under. */
  async score() {
    const reports = this.saved.entries.filter((each) => "round" in each);
    const scoring = (this.scoring = Promise.all(reports.map((each) => resultOf(this.event, each, this.rules))));
    const results = await scoring;
    if (scoring !== this.scoring) return;
    this.reported = results;
    for (const { report, rules, seats } of results) {
      if (report.code && seats.length) this.rules[`${report.round}/${rules.rules}`] = rules;
    }
  }

  async keep() {
    await this.score();
    this.stored = save(this.key, forStorage(this.event.id, this.saved));
    this.changed();
  }

  /**
   * Makes one change that can be undone. Null removes an entry.
   * @type {(label: string, changes: [string, Entry | null][]) => Promise<void>}
   */
  apply(label, changes) {
    /** @type {Saved["steps"][0]["before"]} */
    const before = changes.map(([key]) => [key, this.entries.get(key) ?? null]);
    if (changes.length) this.steps = [...this.steps, { label, before }].slice(-MOST_UNDO_STEPS);
    return this.write(changes);
  }

  /** @param {[string, Entry | null][]} changes */
  write(changes) {
    for (const [key, entry] of changes) entry ? this.entries.set(key, entry) : this.entries.delete(key);
    return this.keep();
  }

  /**
   * Dates an entry later than the one that it replaces, even if another desk's clock was fast.
   * @type {(entry: import("./saved.js").Fact) => [string, Entry]}
   */
  edited(entry) {
    const changed = Math.max(Date.now(), (this.entries.get(keyOf(entry))?.changed ?? 0) + 1);
    return [keyOf(entry), { ...entry, changed, filed: false }];
  }

  undo() {
    const before = this.steps.pop()?.before ?? [];
    return this.write(before.map(([key, was]) => (was && this.entries.has(key) ? this.edited(was) : [key, was])));
  }

  tally() {
    return tallyOf(this.event, this.saved.entries, this.reported);
  }

  /** @type {(label: string, names: string[], status: string) => Promise<void>} */
  setStatus(label, names, status) {
    return this.apply(
      label,
      names.map((player) => this.edited({ player, status })),
    );
  }

  /** @type {(label: string, byRound: [number, import("../pairing/pair.js").Pairing][]) => Promise<void>} */
  setPairings(label, byRound) {
    return this.apply(
      label,
      byRound.map(([paired, pairing]) => this.edited({ paired, ...pairing })),
    );
  }

  /** @type {(text: string) => Promise<Fate[]>} */
  async paste(text) {
    const results = await Promise.all((await linksIn(text)).map((each) => resultOf(this.event, each, this.rules)));
    const known = named([...this.reported, ...results], speller(this.names));
    /** @type {[string, Entry][]} */
    const added = [];
    const fates = known.splice(this.reported.length).map((result) => {
      const key = keyOf(result.report);
      const same = known.find(({ report }) => keyOf(report) === key);
      if (same) return same.report.aside ? "aside" : same.fault ? "faulty" : "repeated";
      const rivals = known.filter((each) => gameKey(each) === gameKey(result) && !each.fault && !each.report.aside);
      known.push(result);
      added.push([key, { ...result.report, changed: 0 }]);
      if (result.fault) return "faulty";
      return rivals.some((each) => agree(each, result)) ? "repeated" : rivals.length ? "conflicting" : "new";
    });
    await this.apply("adding links", added);
    // Only the whole tally knows which tables there are, and who was paired at them.
    const { games, faulty } = this.tally();
    const unexpected = games.filter(({ isUnexpected }) => isUnexpected).flatMap(({ versions }) => versions.flat());
    /** @type {(among: Result[], place: number) => boolean} */
    const isIn = (among, place) => among.some(({ report }) => keyOf(report) === keyOf(results[place].report));
    return fates.map((fate, n) => (isIn(faulty, n) ? "faulty" : isIn(unexpected, n) ? "unexpected" : fate));
  }

  /**
   * The links among these reports that a typed result only moves or renames. They stay links.
   * @type {(typed: Result, corrected: Result[]) => Report[]}
   */
  restated(typed, corrected) {
    /** @param {Result} result */
    const game = ({ report, winner, seats }) => `${[report.round, !report.table, winner, seats.map((s) => s.figures)]}`;
    return this.reported
      .filter((each) => each.report.code && !each.fault && game(each) === game(typed))
      .map(({ report }) => report)
      .filter((report) => corrected.some((each) => keyOf(each.report) === keyOf(report)));
  }

  /**
   * The organiser's word is final, so every other report of the game is set aside.
   * @param {Result} typed
   * @param {Result[]} corrected what it was typed over, which may have named another table
   */
  enter(typed, corrected) {
    const [entered, ...results] = named([typed, ...this.reported], speller(this.names));
    const others = [...corrected, ...results.filter((each) => gameKey(each) === gameKey(entered))];
    const players = Object.fromEntries(typed.seats.map(({ side, name }) => [side, name]));
    const links = this.restated(typed, corrected).map((each) => ({ ...each, table: typed.report.table, players }));
    const changes = [
      ...others.map(({ report }) => this.edited({ ...report, aside: true })),
      ...(links.length ? links : [typed.report]).map((report) => this.edited({ ...report, aside: false })),
    ];
    return this.apply(corrected.length ? "the correction" : "the paper result", changes);
  }

  /** @type {(label: string, results: Result[], aside?: boolean) => Promise<void>} */
  setAside(label, results, aside = true) {
    const changes = results.map(({ report }) => this.edited({ ...report, aside }));
    return this.apply(label, changes);
  }

  /** @type {(was: string, now: string) => Promise<void>} */
  rename(was, now) {
    // Spellings that were already joined to this one follow it.
    const joined = this.names.filter((each) => playerOf(each.now) === playerOf(was)).map((each) => each.was);
    const changes = [...joined, was].map((each) => this.edited({ was: each, now: tidy(now) }));
    return this.apply("the new name", changes);
  }

  clear() {
    return this.apply(
      "clearing everything",
      [...this.entries.keys()].map((key) => [key, null]),
    );
  }

  /** The text of a file that holds everything. */
  toFile() {
    for (const entry of this.entries.values()) entry.filed = true;
    this.keep();
    const { games, faulty } = this.tally();
    const open = [...games, ...faulty.map(({ report, fault }) => ({ ...report, fault }))].filter(({ fault }) => fault);
    const undecided = open.map(({ round, table, fault }) => ({ round, table, why: fault }));
    return forFile(this.event.id, this.saved, undecided);
  }

  /**
   * Merges a saved file. It throws, and changes nothing, if the file is not a desk of this event.
   * @type {(text: string) => Promise<Fate[]>}
   */
  async open(text) {
    const { entries, rules } = readSaved(this.event.id, JSON.parse(text));
    this.rules = { ...rules, ...this.rules };
    /** @type {[string, Entry][]} */
    const changes = [];
    const fates = entries.map((entry) => {
      const known = this.entries.get(keyOf(entry));
      if (known?.changed === entry.changed) known.filed = true;
      if (known && known.changed >= entry.changed) return "repeated";
      changes.push([keyOf(entry), { ...entry, filed: true }]);
      return known ? "updated" : "new";
    });
    await this.apply("opening the file", changes);
    return fates;
  }
}
