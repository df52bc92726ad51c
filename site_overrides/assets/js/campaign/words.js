// Puts a campaign's games and entries into words.
import { byId, outcomesOf } from "./standing.js";

/**
 * @typedef {import("./standing.js").Campaign} Campaign
 * @typedef {import("./standing.js").Standing} Standing
 * @typedef {import("./standing.js").Stop} Stop
 * @typedef {import("./saved.js").GameEntry} GameEntry
 */

/** @type {(amount: number) => string} */
export const signed = (amount) => (amount < 0 ? `−${-amount}` : `+${amount}`);

/** @type {(unit: {name: string, pilotName: string}) => string} */
export const unitName = ({ name, pilotName }) => (pilotName ? `${name} (${pilotName})` : name);

/** @type {(stop: Stop, game: Pick<GameEntry, "outcomes" | "winner">) => string} */
export function resultText(stop, { outcomes, winner }) {
  const named = outcomesOf(stop, outcomes);
  const side = stop.sides.find(({ id }) => id === winner);
  const isSaid = named.length > 0 && named.every((each) => each.winner === winner);
  const names = [...new Set(named.map(({ name }) => name))];
  return [...names, !isSaid && (side ? `Won by ${side.name}` : "No winner")].filter(Boolean).join(". ");
}

/** @type {(stop: Stop, game: GameEntry) => string} */
export function lossesText(stop, game) {
  const losses = stop.units.flatMap((listed) => {
    const { lost = 0, pilotLost = false } = game.units.find(({ unit }) => unit === listed.unit) ?? {};
    const unit = lost && (listed.count > 1 ? `${lost} × ${listed.name}` : listed.name);
    return [unit, pilotLost && listed.pilotName].filter(Boolean).join(" with ") || [];
  });
  return losses.length ? `Lost: ${losses.join(", ")}` : "";
}

/** @type {(campaign: Campaign, route?: import("./standing.js").Route) => string} */
export const gainsText = ({ stocks }, route) =>
  stocks.flatMap(({ id, name }) => (route?.gains[id] ? `${name} ${signed(route.gains[id])}` : [])).join(", ");

/** @type {(campaign: Campaign, standing: Standing, entry: import("./saved.js").Entry) => string} */
export function entryText({ stops, stocks }, standing, entry) {
  const units = [...standing.units.values(), ...stops.flatMap((stop) => stop.units)];
  if (entry.kind === "game") {
    const stop = byId(stops, entry.stop);
    return stop ? `${stop.name}: ${resultText(stop, entry)}` : entry.stop;
  }
  if (entry.kind === "pilot") {
    const name = units.find(({ pilot }) => pilot === entry.pilot)?.pilotName ?? entry.pilot;
    return `${name} is ${entry.lost ? "lost" : "back"}`;
  }
  const unit = units.find((each) => each.unit === entry.unit);
  const name = unit ? unitName(unit) : entry.unit;
  const isOne = (unit?.count ?? 1) === 1;
  if (entry.kind === "join") return `${entry.name} joins`;
  if (entry.kind === "unit")
    return isOne ? `${name} is ${entry.left ? "back" : "lost"}` : `${name}: ${entry.left} left`;
  if (entry.kind === "field") {
    return isOne ? `${name} is ${entry.count ? "fielded" : "left out"}` : `${name}: ${entry.count} fielded`;
  }
  const stock = byId(stocks, entry.stock)?.name ?? entry.stock;
  return [`${stock} ${signed(entry.amount)}`, name && ` for ${name}`, entry.why && `: ${entry.why}`].join("");
}
