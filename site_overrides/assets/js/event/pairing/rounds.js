// What the desk knows of each round's pairings, and the changes that it offers. It needs no page.
import { BYE, History, pair } from "./pair.js";

/**
 * @typedef {import("../desk/reports.js").Event} Event
 * @typedef {import("../desk/tally.js").Tally} Tally
 * @typedef {import("./pair.js").Pairing} Pairing
 * @typedef {import("./pair.js").PairedRound} PairedRound
 * @typedef {import("./pair.js").Table} Table
 */

/** @type {(parts: unknown[]) => string} */
export const listed = (parts) => new Intl.ListFormat("en-GB").format(parts.map(String));

/** @type {(word: string, numbers: number[]) => string} such as "rounds 1 and 3" */
export const numbered = (word, numbers) => `${word}${numbers.length > 1 ? "s" : ""} ${listed(numbers)}`;

/** @type {(table: Table) => string[]} */
export const namesAt = ({ players }) => Object.values(players);

/** @type {(pairing: Pairing) => string[]} */
export const namesIn = ({ tables, byes }) => [...tables.flatMap(namesAt), ...byes];

/** @type {(tally: Tally) => string[]} */
export const playing = ({ players }) => players.filter(({ dropped }) => !dropped).map(({ name }) => name);

/** @type {(result: import("../desk/reports.js").Result) => Table} */
export const tableOf = ({ report, seats }) => ({
  table: report.table,
  players: Object.fromEntries(seats.map(({ side, name }) => [side, name])),
});

/** @type {(tally: Tally, round: number) => Pairing} what the games that count show of a round */
export function asPlayed({ counted }, round) {
  const all = counted.filter(({ report }) => report.round === round).map(tableOf);
  return { tables: all.filter(({ table }) => table), byes: all.filter(({ table }) => !table).flatMap(namesAt) };
}

/** @type {(tally: Tally, round: number) => number[]} its paired tables that have no result that counts */
export function awaited(tally, round) {
  const played = asPlayed(tally, round).tables.map(({ table }) => table);
  return (tally.pairings.get(round)?.tables ?? []).map(({ table }) => table).filter((each) => !played.includes(each));
}

/**
 * Every other round as it was played, or where it has not been, as it is paired.
 * @type {(event: Event, tally: Tally, round: number) => PairedRound[]}
 */
function history(event, tally, round) {
  const rounds = event.rounds.map((_, place) => {
    const [played, pairing] = [asPlayed(tally, place + 1), tally.pairings.get(place + 1)];
    const toPlay = pairing?.tables.filter(({ table }) => !played.tables.some((each) => each.table === table)) ?? [];
    const byes = [...new Set([...played.byes, ...(pairing?.byes ?? [])])];
    return { paired: place + 1, tables: [...played.tables, ...toPlay], byes };
  });
  return rounds.filter((each) => each.paired !== round && namesIn(each).length);
}

/**
 * What may stand of a round: its games that have been played or can be, and the byes that cannot be taken back.
 * @type {(tally: Tally, round: number) => Pairing}
 */
export function settled(tally, round) {
  const [played, pairing, active] = [asPlayed(tally, round), tally.pairings.get(round), playing(tally)];
  if (!pairing) return played;
  const isReported = (/** @type {number} */ n) => tally.games.some((game) => game.round === round && game.table === n);
  return {
    tables: pairing.tables.filter((each) => isReported(each.table) || namesAt(each).every((n) => active.includes(n))),
    byes: played.byes.filter((name) => !active.includes(name) || !pairing.byes.includes(name)),
  };
}

/**
 * Pairs everyone who has no game in a round, and leaves its other tables alone.
 * @type {(event: Event, tally: Tally, round: number) => Pairing}
 */
export function pairTheRest(event, tally, round) {
  const kept = settled(tally, round);
  const waiting = playing(tally).filter((name) => !namesIn(kept).includes(name));
  const { tables, byes } = pair({
    method: event.pairing,
    seed: event.seed,
    round,
    sides: event.rules[round - 1].sides.map(({ id }) => id),
    players: tally.standings
      .filter(({ name }) => waiting.includes(name))
      .map(({ name, values }) => ({ name, points: values[0] })),
    everyone: tally.players.map(({ name }) => name),
    history: history(event, tally, round),
    taken: kept.tables.map(({ table }) => table),
  });
  return { tables: [...kept.tables, ...tables].sort((a, b) => a.table - b.table), byes: [...kept.byes, ...byes] };
}

/**
 * The pairing with these players at this table. The games that they leave are called off.
 * @type {(pairing: Pairing, seated: Table) => Pairing}
 */
export function withTable({ tables, byes }, seated) {
  const isMoved = (/** @type {string} */ name) => namesAt(seated).includes(name);
  const others = tables.filter((each) => each.table !== seated.table && !namesAt(each).some(isMoved));
  return { tables: [...others, seated].sort((a, b) => a.table - b.table), byes: byes.filter((name) => !isMoved(name)) };
}

/**
 * What an organiser should know before using a pairing.
 * @type {(event: Event, tally: Tally, round: number, pairing: Pairing) => string[]}
 */
export function warnings(event, tally, round, { tables, byes }) {
  const past = new History(history(event, tally, round));
  const rematches = tables.flatMap((each) =>
    namesAt(each).flatMap((one, place, names) =>
      names.slice(place + 1).flatMap((other) => {
        const rounds = past.of("met", one, other);
        const also = `${one} and ${other} also meet in ${numbered("round", rounds)}`;
        return rounds.length ? `Table ${each.table} is a rematch: ${also}.` : [];
      }),
    ),
  );
  const again = byes.flatMap((name) => {
    const rounds = past.of("met", name, BYE);
    return rounds.length ? `${name} also has a bye in ${numbered("round", rounds)}.` : [];
  });
  const last = Math.max(...tables.map(({ table }) => table));
  const short = `This needs ${last} tables, and the event has ${event.tables}. Use spare sheets for the rest.`;
  return [...rematches, ...again, ...(last > event.tables ? [short] : [])];
}

/**
 * The address of a table's calculator, from the site's root, with its players' names.
 * @type {(event: Event, round: number, table: Table) => string}
 */
export function tableAddress({ rounds }, round, { table, players }) {
  const names = Object.entries(players).map(([side, name]) => [`as-${side}`, name]);
  // Chat apps take a pair of these for emphasis.
  const query = `${new URLSearchParams([["table", String(table)], ...names])}`.replaceAll("*", "%2A");
  return `${rounds[round - 1]}?${query}#play`;
}
