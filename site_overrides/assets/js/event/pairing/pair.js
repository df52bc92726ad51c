// Pairs one round: who meets whom, in which roles, at which table. It needs no page.
import { cheapestMatching } from "./matching.js";

/**
 * @typedef {{table: number, players: Record<string, string>}} Table its players are by side
 * @typedef {{tables: Table[], byes: string[]}} Pairing
 * @typedef {Pairing & {paired: number}} PairedRound `paired` is the round's number
 *
 * @typedef {object} Request
 * @property {string} method "round robin", or else Swiss
 * @property {string} seed
 * @property {number} round
 * @property {string[]} sides their ids
 * @property {{name: string, points: [bigint, bigint]}[]} players those to pair
 * @property {string[]} everyone with those who have dropped or are already seated
 * @property {PairedRound[]} history the other rounds, in order
 * @property {number[]} taken the tables that are in use
 */

/** Stands for the opponent of a player who has a bye. No player has this name. */
export const BYE = "";

/** How often each player has had each opponent, side and table. */
export class History {
  /** @type {Map<string, number[]>} */
  rounds = new Map();

  /** @param {PairedRound[]} history */
  constructor(history) {
    for (const { paired, tables, byes } of history) {
      /** @type {(...key: unknown[]) => unknown} */
      const note = (...key) => this.rounds.set(key.join("\n"), [...this.of(...key), paired]);
      for (const name of byes) note("met", name, BYE);
      for (const { table, players } of tables) {
        for (const [side, name] of Object.entries(players)) {
          note("played", name);
          note("side", name, side);
          note("table", name, table);
          for (const other of Object.values(players)) note("met", name, other);
        }
      }
    }
  }

  /** @type {(...key: unknown[]) => number[]} the rounds in which it happened */
  of(...key) {
    return this.rounds.get(key.join("\n")) ?? [];
  }
}

/**
 * A number below 2 ** 24 that looks random, and is always the same for the same words.
 * @param {unknown[]} words
 */
function chance(...words) {
  let hash = 0x811c9dc5;
  for (const letter of `${words.join("\n")}\n\n`) {
    hash = Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 0x01000193);
    hash ^= hash >>> 15;
  }
  return hash >>> 8;
}

/**
 * Pairs off items. A pair's faults are listed worst first, and no sum of later ones outweighs an earlier one.
 * @template Item
 * @param {Item[]} items
 * @param {(earlier: Item, later: Item) => (number | bigint)[]} faultsOf
 * @returns {[Item, Item][]}
 */
function pairOff(items, faultsOf) {
  const faults = items.map((later, n) => items.slice(0, n).map((earlier) => faultsOf(earlier, later).map(BigInt)));
  const all = faults.flat();
  const worst = (all[0] ?? []).map((_, n) => all.reduce((most, each) => (each[n] > most ? each[n] : most), 0n));
  const bases = worst.map((most) => most * BigInt(items.length) + 1n);
  const costs = faults.map((row) => row.map((each) => each.reduce((cost, fault, n) => cost * bases[n] + fault, 0n)));
  const mates = cheapestMatching(items.map((_, a) => items.map((_, b) => costs[a][b] ?? costs[b][a] ?? 0n)));
  return mates.flatMap((mate, n) => (n < mate ? [[items[n], items[mate]]] : []));
}

/** @type {(request: Request) => Map<string, bigint>} each player's points above the last's, in whole numbers */
function wholePoints({ players }) {
  const scale = [...new Set(players.map(({ points }) => points[1]))].reduce((a, b) => a * b, 1n);
  const scaled = players.map(({ points: [top, bottom] }) => (top * scale) / bottom);
  const least = scaled.reduce((a, b) => (a < b ? a : b), scaled[0]);
  return new Map(players.map(({ name }, n) => [name, scaled[n] - least]));
}

/**
 * Who meets whom in this round of a round robin. One stays put while the others move round a circle.
 * A late arrival comes last, and so takes the place of the bye.
 * @type {(request: Request) => (one: string, other: string) => boolean}
 */
function circle({ seed, round, everyone, history }) {
  const earlier = history.filter(({ paired }) => paired < round);
  const came = earlier.map(({ tables, byes }) => [...byes, ...tables.flatMap(({ players }) => Object.values(players))]);
  const arrival = (/** @type {string} */ name) => [...came, [name]].findIndex((names) => names.includes(name));
  const order = [...everyone].sort((a, b) => arrival(a) - arrival(b) || chance(seed, a) - chance(seed, b));
  const moving = order.length - 1 + (order.length % 2);
  const places = new Map(order.map((name, place) => [name, place]));
  return (one, other) => {
    const [low, high] = [one, other].map((name) => places.get(name) ?? moving).sort((a, b) => a - b);
    return (low + (high === moving ? low : high)) % moving === (round - 1) % moving;
  };
}

class Pairer {
  /** @param {Request} request */
  constructor(request) {
    this.request = request;
    this.past = new History(request.history);
    this.points = wholePoints(request);
    this.isSwiss = request.method !== "round robin";
    /** The best first. Nothing owes anything to the order in which players were listed. */
    this.names = request.players
      .map(({ name }) => name)
      .sort()
      .sort((a, b) => Number(this.pointsOf(b) - this.pointsOf(a)) || this.luck(a) - this.luck(b));
  }

  /** @param {string} name */
  pointsOf(name) {
    return (this.isSwiss && this.points.get(name)) || 0n;
  }

  /** @param {unknown[]} words */
  luck(...words) {
    return chance(this.request.seed, this.request.round, ...words);
  }

  /** @type {(...key: unknown[]) => number} */
  times(...key) {
    return this.past.of(...key).length;
  }

  /** @type {(name: string) => number} how many more times they have had the first side than the second */
  lean(name) {
    const [first, second] = this.request.sides;
    return this.times("side", name, first) - this.times("side", name, second);
  }

  /** @type {(one: string, other: string) => (number | bigint)[]} */
  swissFaults(one, other) {
    const [repeats, luck] = [this.times("met", one, other), this.luck(one, other)];
    // Among equals, the bye does not go to someone who has just arrived.
    const missed = this.request.history.length - this.times("played", one);
    if (other === BYE) return [repeats, this.pointsOf(one), 0, missed, 0, luck];
    const [a, b] = [this.lean(one), this.lean(other)].sort((x, y) => x - y);
    return [repeats, 0, (this.pointsOf(one) - this.pointsOf(other)) ** 2n, 0, (a + 1) ** 2 + (b - 1) ** 2, luck];
  }

  /** @returns {string[][]} the players of each game, and alone each who has a bye */
  twos() {
    const isDue = this.isSwiss ? null : circle(this.request);
    const pairs = pairOff(this.names.length % 2 ? [...this.names, BYE] : this.names, (one, other) =>
      isDue
        ? [this.times("met", one, other), +!isDue(one, other), this.luck(one, other)]
        : this.swissFaults(one, other),
    );
    return pairs.map((pair) => pair.filter((name) => name !== BYE));
  }

  /** For more than two sides: the best who is left is joined by the next best of those whom they have met least. */
  groups() {
    const size = this.request.sides.length;
    const byByes = [...this.names].reverse().sort((a, b) => this.times("met", a, BYE) - this.times("met", b, BYE));
    const byes = byByes.slice(0, this.names.length % size);
    /** @type {string[][]} */
    const groups = [];
    for (let left = this.names.filter((name) => !byes.includes(name)), place = 0; left.length; place++) {
      const group = (groups[Math.floor(place / size)] ??= []);
      const repeats = (/** @type {string} */ name) => group.reduce((sum, b) => sum + this.times("met", name, b), 0);
      group.push(left.reduce((best, name) => (repeats(name) < repeats(best) ? name : best)));
      left = left.filter((name) => !group.includes(name));
    }
    return [...groups, ...byes.map((name) => [name])];
  }

  /** @type {(group: string[]) => Table["players"]} a side goes to who has had it least, or else longest ago */
  roles(group) {
    const { sides } = this.request;
    const places = assign(group.length, (player, side) => {
      const rounds = this.past.of("side", group[player], sides[side]);
      return [rounds.length, rounds.at(-1) ?? 0, this.luck(group[player], sides[side])];
    });
    return Object.fromEntries(sides.map((side, n) => [side, group[places.indexOf(n)]]));
  }

  /** @type {(games: string[][]) => Table[]} players go to tables that are new to them, or else the best to the first */
  tables(games) {
    const { taken } = this.request;
    const free = Array.from({ length: games.length + taken.length }, (_, n) => n + 1).filter((n) => !taken.includes(n));
    const places = assign(games.length, (game, table) => [
      games[game].reduce((sum, name) => sum + this.times("table", name, free[table]), 0),
      (game - table) ** 2,
    ]);
    return games.map((group, n) => ({ table: free[places[n]], players: this.roles(group) }));
  }
}

/**
 * Gives each of `count` things one of as many places.
 * @type {(count: number, faultsOf: (thing: number, place: number) => number[]) => number[]}
 */
function assign(count, faultsOf) {
  const none = count ? faultsOf(0, 0).map(() => 0) : [];
  const pairs = pairOff([...Array(2 * count).keys()], (a, b) =>
    a < count && b >= count ? [0, ...faultsOf(a, b - count)] : [1, ...none],
  );
  return pairs.map(([, place]) => place - count);
}

/** @type {(request: Request) => Pairing} */
export function pair(request) {
  const pairer = new Pairer(request);
  const groups = request.sides.length === 2 ? pairer.twos() : pairer.groups();
  const tables = pairer.tables(groups.filter(({ length }) => length > 1));
  return { tables: tables.sort((a, b) => a.table - b.table), byes: groups.filter(({ length }) => length < 2).flat() };
}
