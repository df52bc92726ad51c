// Finds the result links in pasted text, however mail or chat has treated them.
import { decode } from "../../play/link.js";

// Mail breaks a line anywhere, may end it with "=", and may start the next with ">".
const LINE_BREAK = /=?[ \t]*\r?\n[>\s]*/g;
const MARK = /# *g *a *m *e *(?:=(?:3D)?|(?=\d+\.))/;
const PLACE = /.*round-(\d+)\/\?\S*?table=?(?:3D)?(\d+)\S*\s*$/;
const CSV_ROW = /^"?(\d+)"?[,;\t]"?(\d+|bye)"?[,;\t].*/gm;

/**
 * Chat runs a link into the next word, so each place where its code could end is tried, and the checksum knows the
 * right one.
 * @param {string} after all that follows MARK
 */
async function wholeCode(after) {
  const run = /^[\w.-]*/.exec(after.slice(0, 9999).replaceAll(" ", ""))?.[0] ?? "";
  for (const { index } of run.matchAll(/z/g)) {
    if (typeof (await decode(run.slice(0, index + 1))) !== "string") return run.slice(0, index + 1);
  }
  return /^\d+\.[\w-]*|/.exec(after)?.[0] ?? "";
}

/** @type {(text: string) => Promise<import("./reports.js").Report[]>} */
export function linksIn(text) {
  // A mail filter may have wrapped the link in one of its own.
  const parts = text
    .replace(LINE_BREAK, "")
    .replace(/%(23|2F|3D|3F)/gi, decodeURIComponent)
    .split(MARK);
  const reports = parts.slice(1).map(async (after, place) => {
    const [, round = 0, table = 0] = PLACE.exec(parts[place].slice(-999)) ?? [];
    const code = await wholeCode(after);
    const { context } = /** @type {any} */ (await decode(code));
    const isPlaced = [context?.round, context?.table].every(Number.isInteger);
    return isPlaced ? { round: context.round, table: context.table, code } : { round: +round, table: +table, code };
  });
  return Promise.all(reports);
}

/**
 * If the text is the results' CSV, the games in it that have no link.
 * @type {(text: string) => {round: number, table: number}[] | null}
 */
export function unlinkedInCsv(text) {
  const rows = [...text.matchAll(CSV_ROW)];
  const games = rows
    .filter(([row]) => !MARK.test(row))
    .map(([row, round, table]) => [+table ? `${round}/${table}` : row, { round: +round, table: +table || 0 }]);
  return rows.length ? Object.values(Object.fromEntries(games)) : null;
}
