// What passes between a campaign's page and a mission's calculator. It is all in the address, and needs no storage.

/**
 * @typedef {object} Opening how a campaign's game starts
 * @property {string} campaign
 * @property {string} began it tells this run of the campaign from another
 * @property {number} number the game's place in the campaign, from 1
 * @property {string[][]} absent pairs of a unit's key and how many of it are not fielded
 * @property {string[][]} results pairs of a fact and an earlier result
 *
 * @typedef {object} Played how it ended
 * @property {number} number
 * @property {string} mission
 * @property {string[]} outcomes the keys of those that count, in the contests that were decided
 * @property {string | null} winner "" in a draw, and null if the rules do not say
 * @property {Record<string, Record<string, number>>} fates
 * @property {string} code that of the game's link
 */

export const PLAYED = "#played=";

/** @param {Opening} opening */
export function openingQuery({ campaign, began, number, absent, results }) {
  const query = new URLSearchParams({ campaign, began, game: `${number}` });
  for (const pair of absent) query.append("absent", pair.join("*"));
  for (const pair of results) query.append("result", pair.join("*"));
  return `?${query}`;
}

/** @type {(search: string) => Opening} */
export function readOpening(search) {
  const query = new URLSearchParams(search);
  const pairs = (/** @type {string} */ key) => query.getAll(key).map((pair) => pair.split("*"));
  const [campaign, began, game] = ["campaign", "began", "game"].map((key) => query.get(key) ?? "");
  return { campaign, began, number: +game || 1, absent: pairs("absent"), results: pairs("result") };
}

/** @type {(played: Played) => string} */
export const playedHash = (played) => PLAYED + encodeURIComponent(JSON.stringify(played));

/** @type {(hash: string) => Played | null} */
export function readPlayed(hash) {
  try {
    const played = JSON.parse(decodeURIComponent(hash.slice(PLAYED.length)));
    return Array.isArray(played.outcomes) && played.fates && typeof played.code === "string" ? played : null;
  } catch {
    return null;
  }
}
