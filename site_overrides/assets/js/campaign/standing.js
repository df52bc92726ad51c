// Works out where a campaign stands, by going through its log from the start. It needs no page.

/**
 * @typedef {{id: string, name: string}} Named
 * @typedef {{key: string, id: string, name: string, winner: string}} Outcome
 * @typedef {{outcomes: string[], winners: string[], to: string | null, ending: string | null,
 *   gains: Record<string, number | undefined>}} Route
 * @typedef {Named & {formerly: string[], starts: number, maxPerUnit: number | null, text: string}} Stock
 *
 * @typedef {object} Listed a unit as one mission lists it
 * @property {string} key its key in that mission
 * @property {string} unit its key in the whole campaign
 * @property {string} name
 * @property {string} pilot the pilot's key in the whole campaign, or ""
 * @property {string} pilotName
 * @property {string} side
 * @property {number} count
 * @property {boolean} optional
 * @property {string | null} source the mission that it must have come through
 * @property {string[]} rules
 *
 * @typedef {object} Stop a mission at its place in the campaign
 * @property {string} id
 * @property {string[]} formerly
 * @property {string} mission
 * @property {string} name
 * @property {string} text
 * @property {Named[]} sides
 * @property {{name: string, outcomes: Outcome[]}[]} contests
 * @property {boolean} hasOverall
 * @property {Route[]} routes
 * @property {string[]} lost the fates that lose a unit
 * @property {Record<string, string | undefined>} earlier by fact, the mission whose result it records
 * @property {Listed[]} units
 *
 * @typedef {object} Campaign
 * @property {string} pack
 * @property {string} id
 * @property {string[]} formerly
 * @property {string} name
 * @property {Named[]} notes
 * @property {Stock[]} stocks
 * @property {Record<string, string[]>} endings by id: a name and a text
 * @property {Stop[]} stops
 */

/**
 * @typedef {import("./saved.js").Entry} Entry
 * @typedef {import("./saved.js").GameEntry} GameEntry
 * @typedef {Pick<Listed, "unit" | "name" | "pilot" | "pilotName" | "side" | "count"> & {left: number}} Unit
 *
 * @typedef {object} Standing
 * @property {{stop: Stop, entry: GameEntry, route?: Route}[]} games
 * @property {Stop | undefined} next
 * @property {Map<string, Unit>} units those that have been listed so far
 * @property {Set<string>} lostPilots
 * @property {Map<string, number>} stocks what is left
 * @property {Map<string, number>} chosen by unit, how many the players have chosen to field in the next game
 * @property {Set<Entry>} ignored entries about something that the pack no longer has
 */

/** @type {<T extends {id: string, formerly: string[]}>(items: T[], id: unknown) => T | undefined} */
export const byId = (items, id) =>
  items.find((each) => each.id === id) ?? items.find((each) => each.formerly.includes(`${id}`));

/** @type {(stop: Stop, keys: string[]) => Outcome[]} */
export const outcomesOf = (stop, keys) =>
  stop.contests.flatMap(({ outcomes }) => outcomes).filter(({ key }) => keys.includes(key));

/** @type {(stop: Stop, game: Pick<GameEntry, "outcomes" | "winner">) => Route | undefined} */
export const routeAfter = ({ routes }, { outcomes, winner }) =>
  routes.find((each) => each.winners.includes(winner) || each.outcomes.some((key) => outcomes.includes(key))) ??
  routes.at(-1);

/** @type {(campaign: Campaign, entries: Entry[]) => Standing} */
export function standingOf(campaign, entries) {
  /** @type {Standing} */
  const standing = {
    games: [],
    next: campaign.stops[0],
    units: new Map(),
    lostPilots: new Set(),
    stocks: new Map(campaign.stocks.map(({ id, starts }) => [id, starts])),
    chosen: new Map(),
    ignored: new Set(),
  };
  enlist(standing, standing.next);
  for (const entry of entries) if (!apply(campaign, standing, entry)) standing.ignored.add(entry);
  return standing;
}

/**
 * Adds the units that a mission is the first to list.
 * @type {(standing: Standing, stop?: Stop) => void}
 */
function enlist({ units, games }, stop) {
  for (const listed of stop?.units ?? []) {
    if (!units.has(listed.unit) && hasPlayed(games, listed.source)) {
      units.set(listed.unit, { ...listed, left: listed.count });
    }
  }
}

/** @type {(games: Standing["games"], mission: string | null) => boolean} */
const hasPlayed = (games, mission) => !mission || games.some(({ stop }) => stop.mission === mission);

/**
 * False if the entry is about something that the campaign does not have.
 * @type {(campaign: Campaign, standing: Standing, entry: Entry) => boolean}
 */
function apply(campaign, standing, entry) {
  const { units, stocks, lostPilots } = standing;
  if (entry.kind === "game") return play(campaign, standing, entry);
  if (entry.kind === "stock") {
    const stock = byId(campaign.stocks, entry.stock);
    if (stock) stocks.set(stock.id, (stocks.get(stock.id) ?? 0) + entry.amount);
    return !!stock;
  }
  if (entry.kind === "join") {
    units.set(entry.unit, {
      unit: entry.unit,
      name: entry.name,
      pilot: "",
      pilotName: "",
      side: "",
      count: 1,
      left: 1,
    });
    return true;
  }
  if (entry.kind === "pilot") {
    lostPilots[entry.lost ? "add" : "delete"](entry.pilot);
    return campaign.stops.some((stop) => stop.units.some(({ pilot }) => pilot === entry.pilot));
  }
  const unit = units.get(entry.unit);
  if (entry.kind === "field") standing.chosen.set(entry.unit, entry.count);
  else if (unit) unit.left = Math.min(entry.left, unit.count);
  return !!unit || campaign.stops.some((stop) => stop.units.some((each) => each.unit === entry.unit));
}

/** @type {(campaign: Campaign, standing: Standing, entry: GameEntry) => boolean} */
function play(campaign, standing, entry) {
  const stop = byId(campaign.stops, entry.stop);
  if (!stop) return false;
  for (const listed of stop.units) {
    const { fielded = 0, lost = 0, pilotLost = false } = entry.units.find(({ unit }) => unit === listed.unit) ?? {};
    if (!fielded) continue;
    const { count = listed.count, left = count } = standing.units.get(listed.unit) ?? {};
    standing.units.set(listed.unit, {
      ...listed,
      count: Math.max(count, fielded),
      left: Math.max(left, fielded) - lost,
    });
    if (pilotLost && listed.pilot) standing.lostPilots.add(listed.pilot);
  }
  const route = routeAfter(stop, entry);
  for (const [id, amount = 0] of Object.entries(route?.gains ?? {})) {
    const left = standing.stocks.get(id) ?? 0;
    // A loss takes no more than there is.
    standing.stocks.set(id, left + Math.max(amount, -Math.max(left, 0)));
  }
  standing.games.push({ stop, entry, route });
  standing.next = campaign.stops.find(({ id }) => id === route?.to);
  standing.chosen.clear();
  enlist(standing, standing.next);
  return true;
}

/**
 * How many of a unit the next game fields, and if some are missing, why.
 * @type {(campaign: Campaign, standing: Standing, listed: Listed) => {count: number, why: string}}
 */
export function fielding(campaign, standing, listed) {
  const { count, why } = survivors(campaign, standing, listed);
  const chosen = listed.optional ? Math.min(standing.chosen.get(listed.unit) ?? count, listed.count) : count;
  return { count: chosen, why: chosen === count ? why : [why, "Your choice"].filter(Boolean).join(". ") };
}

/** @type {typeof fielding} */
function survivors({ stops }, { games, units, lostPilots }, { unit, pilot, pilotName, count, source, optional }) {
  if (!optional) return { count, why: "" };
  if (!hasPlayed(games, source)) {
    return { count: 0, why: `${stops.find(({ mission }) => mission === source)?.name} was not played` };
  }
  const left = Math.min(units.get(unit)?.left ?? count, count);
  if (lostPilots.has(pilot)) return { count: 0, why: left ? `${pilotName} is lost` : "Unit and pilot are lost" };
  return { count: left, why: left === count ? "" : left ? `Only ${left} left` : "The unit is lost" };
}

/**
 * For each fact of the next mission that records an earlier result, the latest game of that mission.
 * @type {(standing: Standing) => [string, Standing["games"][0]][]}
 */
export const earlierGames = ({ next, games }) =>
  Object.entries(next?.earlier ?? {}).flatMap(([fact, mission]) =>
    games
      .filter(({ stop }) => stop.mission === mission)
      .slice(-1)
      .map((game) => /** @type {[string, typeof game]} */ ([fact, game])),
  );

/** @type {(entries: Entry[], stock: Stock, unit: string) => number} */
export const spentOn = (entries, stock, unit) =>
  entries.reduce(
    (sum, each) => (each.kind === "stock" && each.unit === unit && byId([stock], each.stock) ? sum - each.amount : sum),
    0,
  );
