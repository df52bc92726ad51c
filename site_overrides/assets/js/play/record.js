// What the players entered. It has a game's shape, but may hold more than counts: answers for turns after `turn`, and
// answers that the rules do not allow just now. A turn with no answer of its own holds null.
import { answerOf, unanswered } from "./game.js";

/**
 * @typedef {import("./program.js").Data} Data
 * @typedef {import("./program.js").Input} Input
 * @typedef {import("./game.js").Game} Game
 * @typedef {import("./game.js").Answer} Answer
 * @typedef {Omit<Game, "facts"> & {facts: Record<string, (Answer | null)[]>}} GameRecord
 * @typedef {(record: GameRecord) => unknown} Edit
 */

/**
 * What a turn has if nothing is entered for it.
 * @type {(game: Game, input: Input, turn: number) => Answer}
 */
export const carried = (game, input, turn) =>
  input.eachTurn && input.stays && turn > 1 ? answerOf(game, input, turn - 1) : unanswered(input);

/** @type {(record: GameRecord, input: Input, turn: number, answer: Answer | null) => void} */
export function setAnswer(record, input, turn, answer) {
  const answers = (record.facts[input.key] ??= []);
  const place = input.eachTurn ? turn - 1 : 0;
  while (answers.length < place) answers.push(null);
  answers[place] = answer;
}

/**
 * Forgets the concession, retreat or time-out that stopped the game.
 * @type {(data: Data, record: GameRecord) => void}
 */
export function clearStop(data, record) {
  for (const { key, builtIn } of data.inputs) if (builtIn) delete record.facts[key];
}

/**
 * Drops whatever says nothing, so that a change and its reverse leave the record as it was.
 * @param {GameRecord} record
 */
export function tidy(record) {
  for (const answers of Object.values(record.facts)) while (answers.at(-1) === null) answers.pop();
  for (const met of Object.values(record.fates)) for (const fate in met) if (!met[fate]) delete met[fate];
  for (const part of [record.facts, record.fates, record.forces]) {
    for (const key in part) if (!Object.keys(part[key]).length) delete part[key];
  }
  return record;
}

/**
 * The game up to the record's turn, with an answer for every turn.
 * @type {(data: Data, record: GameRecord) => Game}
 */
export function toGame(data, record) {
  const game = /** @type {Game} */ (structuredClone(record));
  for (const input of data.inputs.filter(({ eachTurn, key }) => eachTurn && game.facts[key])) {
    const answers = game.facts[input.key];
    for (let turn = 1; turn <= game.turn; turn++) answers[turn - 1] ??= carried(game, input, turn);
    answers.length = game.turn;
  }
  return game;
}

/**
 * A game does not say which answers were carried forward, so each that could have been is taken to be.
 * @type {(data: Data, game: Game) => GameRecord}
 */
export function toRecord(data, game) {
  const record = structuredClone(game);
  for (const input of data.inputs.filter(({ eachTurn }) => eachTurn)) {
    for (let turn = 1; turn <= game.turn; turn++) {
      const answer = answerOf(game, input, turn);
      setAnswer(record, input, turn, answer === carried(game, input, turn) ? null : answer);
    }
  }
  return tidy(record);
}
