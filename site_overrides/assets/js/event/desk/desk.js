// One event's results on this device: what is saved, the changes that the organiser makes, and how it all stands.
import { load, save } from "../../store.js";
import { linksIn, resultOf } from "./reports.js";
import { agree, gameKey, gamesOf, named, playerOf, standingsOf, tidy } from "./tally.js";

/**
 * @typedef {import("./reports.js").Report} Report
 * @typedef {import("./reports.js").Result} Result
 */

// Organisers keep these lists: any change to the shape of a Report needs a new FORMAT.
const FORMAT = 1;

export class Desk {
  /** @type {Result[]} with names as they were reported */
  reported = [];
  /** @type {import("./tally.js").Names} */
  names = [];
  stored = save("probe", null);
  unreadable = false;
  changed = () => {};

  /** @param {import("./reports.js").Event} event */
  constructor(event) {
    this.event = event;
    this.key = `event:${event.id}`;
  }

  /** Only links and what was typed are saved, so every game is scored again. */
  async resume() {
    const saved = load(this.key) ?? { format: FORMAT, reports: [], names: [] };
    try {
      if (saved.format !== FORMAT) throw new RangeError("Another format");
      const reported = await Promise.all(saved.reports.map((/** @type {Report} */ each) => resultOf(this.event, each)));
      named(reported, saved.names);
      [this.reported, this.names] = [reported, saved.names];
    } catch {
      this.unreadable = save(`${this.key}:kept`, saved);
    }
    this.changed();
  }

  keep() {
    const reports = this.reported.map(({ report }) => report);
    this.stored = save(this.key, { format: FORMAT, reports, names: this.names });
    this.changed();
  }

  /** `faulty` leaves out a bad report of a table that has since had a good one. */
  tally() {
    const results = named(this.reported, this.names);
    const games = gamesOf(results);
    const counted = games.filter(({ fault }) => !fault).map(({ versions }) => versions[0][0]);
    const heard = new Map(games.map(({ versions: [[first]] }) => [gameKey(first), first.winner]));
    /** @type {(each: Result, place: number) => unknown} */
    const isAside = (each, place) => {
      // A game that lacks only its names still disputes who won.
      const isOutdone = this.reported[place].fault || heard.get(gameKey(each)) === each.winner;
      return each.report.aside || (each.fault && heard.has(gameKey(each)) && isOutdone);
    };
    const faulty = results.filter((each, place) => each.fault && !isAside(each, place));
    return { games, faulty, aside: results.filter(isAside), standings: standingsOf(this.event, counted) };
  }

  /**
   * @param {string} text
   * @returns {Promise<("new" | "repeated" | "conflicting" | "faulty")[]>} what became of each link in it
   */
  async paste(text) {
    const results = await Promise.all((await linksIn(text)).map((report) => resultOf(this.event, report)));
    const known = named([...this.reported, ...results], this.names);
    const fates = known.splice(this.reported.length).map((result, place) => {
      const earlier = known.filter((each) => gameKey(each) === gameKey(result));
      if (earlier.some(({ report }) => report.code === result.report.code)) return "repeated";
      known.push(result);
      this.reported.push(results[place]);
      if (result.fault) return "faulty";
      const rivals = earlier.filter(({ fault, report }) => !fault && !report.aside);
      return rivals.some((each) => agree(each, result)) ? "repeated" : rivals.length ? "conflicting" : "new";
    });
    this.keep();
    return fates;
  }

  /**
   * The organiser's word is final, so every other report of the game is set aside.
   * @param {Report} report
   * @param {Result[]} corrected what it was typed over, which may have named another table
   */
  async enter(report, corrected) {
    this.reported.push(await resultOf(this.event, report));
    const results = named(this.reported, this.names);
    const [entered] = results.splice(-1);
    this.setAside([...corrected, ...results.filter((each) => gameKey(each) === gameKey(entered))]);
  }

  /** @type {(results: Result[], aside?: boolean) => void} */
  setAside(results, aside = true) {
    for (const { report } of results) report.aside = aside;
    this.keep();
  }

  /** @type {(was: string, now: string) => void} */
  rename(was, now) {
    const others = this.names.filter(([each]) => playerOf(each) !== playerOf(was));
    // Spellings that were already joined to this one follow it.
    this.names = others.map(([each, name]) => [each, playerOf(name) === playerOf(was) ? tidy(now) : name]);
    this.names.push([was, tidy(now)]);
    this.keep();
  }

  clear() {
    this.reported = [];
    this.names = [];
    this.keep();
  }
}
