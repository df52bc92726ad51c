// Ranks the entries of the search index. A name outranks any mention, despite a plural, a space or one wrong letter.

/**
 * @typedef {[address: string, title: string, place: string, text: string, names: string[], rank: number]} Entry
 * @typedef {{entry: Entry, names: string[][], words: Set<string>}} Indexed
 */

/** @type {(text: string) => string[]} */
export const wordsOf = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/['’]|\p{M}/gu, "")
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** @type {(word: string) => string} */
const singular = (word) => word.replace(/(?<=..)(ies|es|s|e|y)$/, "");

/**
 * Whether one letter changed, added, dropped or swapped with the next makes one word the other.
 * @type {(a: string, b: string) => boolean}
 */
function isOneOff(a, b) {
  if (Math.abs(a.length - b.length) > 1 || Math.max(a.length, b.length) < 4) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const rest = (/** @type {number} */ inA, /** @type {number} */ inB) => a.slice(at + inA) === b.slice(at + inB);
  return rest(1, 1) || rest(1, 0) || rest(0, 1) || (a[at] === b[at + 1] && a[at + 1] === b[at] && rest(2, 2));
}

/**
 * From 1 for the same word down to 0 for another. A wrong figure is another thing, so it counts for least.
 * @type {(asked: string, word: string) => number}
 */
export function likeness(asked, word) {
  if (asked === word) return 1;
  if (asked[0] === word[0] && singular(asked) === singular(word)) return 0.95;
  if (isOneOff(asked, word)) return asked.replace(/\D/g, "") === word.replace(/\D/g, "") ? 0.7 : 0.4;
  return word.startsWith(asked) && asked.length > 1 ? 0.6 : 0;
}

/**
 * Spaces do not count, so the query is compared with each run of a name's words; and then word by word, in any order.
 * @type {(asked: string[], name: string[], alike: typeof likeness) => number}
 */
function nameScore(asked, name, alike) {
  const whole = asked.join("");
  /** @type {(like: number, covered: number) => number} */
  const score = (like, covered) => like && like * (covered < name.length ? 55 + (20 * covered) / name.length : 120);
  let best = 0;
  for (let from = 0; from < name.length; from++) {
    for (let to = from + 1; to <= name.length; to++) {
      best = Math.max(best, score(alike(whole, name.slice(from, to).join("")), to - from));
    }
  }
  const each = asked.map((word) => Math.max(...name.map((own) => alike(word, own))));
  return Math.max(best, 0.9 * score(Math.min(...each), asked.length));
}

/** @type {(entries: Entry[]) => Indexed[]} */
export const indexed = (entries) =>
  entries.map((entry) => {
    const [, title, place, text, names] = entry;
    // "F-92" is found as "F92" too.
    const all = [title, place, text, ...names].join(" ");
    return { entry, names: names.map(wordsOf), words: new Set(wordsOf(`${all} ${all.replaceAll("-", "")}`)) };
  });

/** @type {(index: Indexed[], query: string) => Entry[]} */
export function search(index, query) {
  const asked = wordsOf(query).slice(0, 12);
  /** @type {Map<string, Map<string, number>>} */
  const known = new Map([...asked, asked.join("")].map((word) => [word, new Map()]));
  /** @type {typeof likeness} */
  function alike(word, own) {
    const found = /** @type {Map<string, number>} */ (known.get(word));
    if (!found.has(own)) found.set(own, likeness(word, own));
    return found.get(own) ?? 0;
  }
  const scored = (asked.length ? index : []).map(({ entry, names, words }) => {
    const matches = asked.map((word) => [...words].reduce((best, own) => Math.max(best, alike(word, own)), 0));
    const mention = Math.min(...matches);
    const named = Math.max(0, ...names.map((name) => nameScore(asked, name, alike)));
    // The title of a table's row or an erratum is no name of its own.
    const score = Math.max(named * (entry[5] ? 1 : 0.5), mention * 20);
    return { entry, score: score && score + entry[5] / 2 };
  });
  return scored
    .filter(({ score }) => score)
    .sort((a, b) => b.score - a.score)
    .map(({ entry }) => entry);
}
