// Counts wins by role and by mission, and says whether there are enough games to judge them.
import { grid } from "./table.js";

/** @typedef {import("../desk/reports.js").Result} Result */

// With fewer games that were not drawn, no lead is believed.
const FEWEST = 10;
// With fewer than these, even a side that wins two games in three will often show no clear lead.
const ENOUGH = 30;
const UNLIKELY = 0.05;

/** @type {(wins: number, games: number, sides: number) => number} how often luck gives some side so many, at most */
function byLuck(wins, games, sides) {
  let [logChance, total] = [games * Math.log(1 - 1 / sides), 0];
  for (let won = 0; won <= games; won++) {
    if (won >= wins) total += Math.exp(logChance);
    logChance += Math.log((games - won) / (won + 1) / (sides - 1));
  }
  return total * sides;
}

/** @type {(sides: string[], wins: number[]) => string} */
function verdict(sides, wins) {
  const [most, games] = [Math.max(...wins), wins.reduce((a, b) => a + b)];
  if (games >= FEWEST && byLuck(most, games, sides.length) < UNLIKELY) return `Favours ${sides[wins.indexOf(most)]}`;
  return games < ENOUGH ? "Too few games to judge" : "No clear lead";
}

/** @type {(result: Result) => string[]} */
const rolesOf = ({ rules }) => rules.sides.map(({ name }) => name);

/** @type {(heading: string, games: Result[], nameOf: (game: Result) => string) => HTMLElement} */
function winsBy(heading, games, nameOf) {
  const keyOf = (/** @type {Result} */ game) => `${[nameOf(game), rolesOf(game).sort()]}`;
  const rows = [...new Set(games.map(keyOf))].map((key) => {
    const own = games.filter((game) => keyOf(game) === key);
    const winners = own.map(({ rules, winner }) => rules.sides.find(({ id }) => id === winner)?.name ?? "");
    const count = (/** @type {string} */ role) => winners.filter((each) => each === role).length;
    const roles = rolesOf(own[0]);
    const wins = roles.map((role) => `${role}\u00a0${count(role)}`).join(", ");
    return [nameOf(own[0]), own.length, wins, count(""), verdict(roles, roles.map(count))];
  });
  return grid("", [[heading, "Games", "Wins", "Drawn", "Balance"], ...rows], "wins");
}

/** @type {(tally: import("../desk/tally.js").Tally) => Record<string, HTMLElement>} */
export function winTables({ counted }) {
  const games = counted.filter(({ report }) => report.table);
  return {
    "by-role": winsBy("Roles", games, (game) => rolesOf(game).sort().join(" v ")),
    "by-mission": winsBy("Mission", games, ({ rules }) => rules.name),
  };
}
