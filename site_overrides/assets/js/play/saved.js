// Reads and writes the game that is saved on this device. Players keep these: a new shape needs a new FORMAT.
import { fits } from "./game.js";
import { toRecord } from "./record.js";

/**
 * @typedef {import("./program.js").Data} Data
 * @typedef {{data: Data, record: import("./record.js").GameRecord}} Step a record, and the rules that it is under
 * @typedef {{steps: Step[], seen: string}} Saved the last step is the game as it stands
 */

const FORMAT = 2;
const MOST_UNDO_STEPS = 300;

/** @param {Saved} saved */
export function writeSaved({ steps, seen }) {
  const kept = steps.slice(-MOST_UNDO_STEPS - 1);
  return {
    format: FORMAT,
    rules: Object.fromEntries(kept.map(({ data }) => [data.rules, data])),
    steps: kept.map(({ data, record }) => ({ rules: data.rules, record })),
    seen,
  };
}

/**
 * @param {any} stored
 * @param {Data} current they stand in for saved rules that are the same, since their wording may be newer
 * @returns {Saved | null} null if it cannot be read
 */
export function readSaved(stored, current) {
  try {
    const { format, rules, steps, seen } = stored.format === 1 ? fromFormat1(stored) : stored;
    /** @type {(Step | undefined)[]} */
    const read = steps.map((/** @type {any} */ { rules: hash, record }) => {
      const data = [current, rules[hash]].find((each) => each.rules === hash && fits(each, record, true));
      return data && { data, record };
    });
    return format === FORMAT && read.at(-1) ? { steps: read.filter((step) => !!step), seen } : null;
  } catch {
    return null;
  }
}

/** @param {{data: Data, game: import("./game.js").Game, steps: import("./game.js").Game[], seen: string}} stored */
function fromFormat1({ data, game, steps, seen }) {
  const records = [...steps, game].map((each) => fits(data, each) && toRecord(data, each));
  const { rules } = data;
  return { format: FORMAT, rules: { [rules]: data }, steps: records.map((record) => ({ rules, record })), seen };
}
