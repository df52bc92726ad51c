// Works out the game that counts from what the players entered. The record is never changed, so an answer that one
// correction makes impossible counts again when another allows it.
import { ABSENT, unanswered } from "./game.js";
import { run } from "./program.js";
import { clearStop, setAnswer, tidy, toGame } from "./record.js";
import { faultsIn } from "./score.js";

/**
 * @typedef {import("./program.js").Data} Data
 * @typedef {import("./record.js").GameRecord} GameRecord
 * @typedef {import("./record.js").Edit} Edit
 * @typedef {import("./score.js").Fault} Fault
 */

/** @type {(a: Fault, b: Fault) => boolean} */
export const isSameFault = (a, b) => a.test === b.test && (a.turn === b.turn || !a.test.everyTurn);

/**
 * `faults` are all that the record runs into, whether or not leaving answers out fixes them.
 * @type {(data: Data, record: GameRecord) => {game: import("./game.js").Game, faults: Fault[]}}
 */
export function whatCounts(data, record) {
  const kept = structuredClone(record);
  /** @type {Fault[]} */
  const faults = [];
  /** @param {GameRecord} each */
  const faultsOf = (each) => faultsIn(data, run(data, toGame(data, each)));
  for (;;) {
    const fault = faultsOf(kept).find((each) => !faults.some((known) => isSameFault(each, known)));
    if (!fault) return { game: toGame(data, kept), faults };
    faults.push(fault);
    /** @param {Edit[]} edits */
    const fixes = (edits) => !faultsOf(edited(kept, edits)).some((each) => isSameFault(each, fault));
    if (data.ends.includes(fault.test)) {
      kept.turn = fault.turn;
      clearStop(data, kept);
    } else {
      Object.assign(kept, edited(kept, fewest(removals(data, kept, fault), fixes)));
    }
  }
}

/** @type {(record: GameRecord, edits: Edit[]) => GameRecord} */
export function edited(record, edits) {
  const copy = structuredClone(record);
  for (const edit of edits) edit(copy);
  return tidy(copy);
}

/**
 * Edits that together fix a fault with none to spare, favouring the earlier ones. None if nothing fixes it.
 * @type {(edits: Edit[], fixes: (edits: Edit[]) => boolean) => Edit[]}
 */
function fewest(edits, fixes) {
  let needed = edits.slice(0, edits.findIndex((_, n) => fixes(edits.slice(0, n + 1))) + 1);
  for (const edit of needed.slice(0, -1)) {
    const others = needed.filter((each) => each !== edit);
    if (fixes(others)) needed = others;
  }
  return needed;
}

/**
 * The ways to leave one answer out that might fix a fault, in the order that they should be tried.
 * @type {(data: Data, record: GameRecord, fault: Fault) => Edit[]}
 */
function removals(data, record, { test, turn }) {
  const inputs = data.inputs.filter(({ key }) => !test.clears || key === test.clears);
  const ofTurn = inputs.filter(({ key, eachTurn }) => eachTurn && record.facts[key]);
  /** @type {Edit[]} */
  const onTurn = [
    ...ofTurn.map((input) => /** @type {Edit} */ (each) => setAnswer(each, input, turn, null)),
    ...ofTurn.map((input) => /** @type {Edit} */ (each) => setAnswer(each, input, turn, unanswered(input))),
  ];
  if (test.everyTurn && !test.clears) return onTurn;
  const ofGame = inputs.filter(({ eachTurn, atStart }) => !eachTurn && (test.clears || !atStart));
  const fates = Object.entries(test.clears ? {} : record.fates).flatMap(([unit, met]) =>
    Object.keys(met).flatMap((fate) => (fate === ABSENT ? [] : [{ unit, fate }])),
  );
  return [
    ...fates.map((met) => /** @type {Edit} */ (each) => delete each.fates[met.unit][met.fate]),
    ...ofGame.map((input) => /** @type {Edit} */ (each) => clearAnswer(each, input.key)),
    ...onTurn,
  ];
}

/** @type {(record: GameRecord, key: string) => void} */
function clearAnswer(record, key) {
  delete record.facts[key];
  for (const unit of Object.values(record.forces).flat()) if (unit.list === key) unit.list = "";
}
