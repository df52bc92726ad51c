// Which keys lead to a place in a YAML file. It goes by indentation, since a file that is being typed seldom parses.

/** @import { Text } from "@codemirror/state" */

/** The step of a path that goes into an entry of a list. */
export const ENTRY = Symbol("entry");

/** @typedef {(string | typeof ENTRY)[]} Path */

const LINE = /^(?<lead> *(?:-(?: +|$))*)(?:(?<key>"[^"]*"|[^\s"#{[][^:#]*?) *:(?: +|$))?(?<rest>.*)$/s;
const FLOW_TOKEN = /"[^"]*"?|(?<key>[^\s"{}[\],][^"{}[\],:]*):(?= |$)|[{}[\],]|[^\s"{}[\],]+/g;

/** @param {string} text */
const partsOf = (text) => /** @type {{lead: string, key?: string, rest: string}} */ (LINE.exec(text)?.groups);

/**
 * Nothing, in a comment or within text that runs over several lines.
 * @param {Text} doc
 * @param {number} position
 * @returns {{path: Path, isValue: boolean} | undefined} `isValue` is whether this follows the path's last key
 */
export function pathAt(doc, position) {
  const line = doc.lineAt(position);
  const { lead, key, rest } = partsOf(line.text.slice(0, position - line.from));
  if (/(^|\s)#/.test(rest)) return undefined;
  const outer = pathTo(doc, line.number, lead);
  if (!outer) return undefined;
  const path = key ? [...outer, key] : outer;
  return /^[{[]/.test(rest) ? inBrackets(path, rest) : { path, isValue: !!key };
}

/** @type {(doc: Text, number: number, lead: string) => Path | undefined} */
function pathTo(doc, number, lead) {
  /** @type {Path} */
  const path = [];
  let limit = lead.length;
  /** A dash may stand as far left as its list's key, so it counts as half a column further in. */
  const takeDashes = (/** @type {string} */ text) => {
    for (const { index } of [...text.matchAll(/-/g)].reverse().filter((dash) => dash.index + 0.5 < limit)) {
      path.unshift(ENTRY);
      limit = index + 0.5;
    }
  };
  takeDashes(lead);
  while (--number && limit) {
    const { lead, key, rest } = partsOf(doc.line(number).text);
    const value = rest.replace(/(^|\s)#.*/, "").trim();
    if (key && lead.length < limit) {
      if (value) return undefined;
      path.unshift(key);
      limit = lead.length;
    }
    takeDashes(lead);
  }
  return path;
}

/** @type {(outer: Path, text: string) => {path: Path, isValue: boolean}} */
function inBrackets(outer, text) {
  /** @type {(Path[number] | null)[]} One for each open bracket. Null is for a mapping that waits for a key. */
  const open = [];
  for (const { 0: token, groups } of text.matchAll(FLOW_TOKEN)) {
    if (token === "{" || token === "[") open.push(token === "[" ? ENTRY : null);
    else if (token === "}" || token === "]") open.pop();
    else if (token === "," && typeof open.at(-1) === "string") open[open.length - 1] = null;
    else if (groups?.key && open.at(-1) === null) open[open.length - 1] = groups.key.trim();
  }
  return { path: [...outer, ...open.filter((step) => step !== null)], isValue: open.at(-1) !== null };
}
