// One game, as links hold it and as it is scored. It names things by key and id, never by position, so that it
// outlives changes to the site. Players keep these: any change to the shape needs a new format of links and saves.

/**
 * @typedef {import("./program.js").Data} Data
 * @typedef {import("./program.js").Input} Input
 * @typedef {number | string} Answer a number, 0 or 1 for no or yes, or an option's id with "" for nobody
 * @typedef {{name: string, value: number, list: string}} Valued a player's unit, and the input that counts it, or ""
 *
 * @typedef {object} Game
 * @property {number} began in milliseconds since 1970
 * @property {number} turn the last turn played, or being played
 * @property {boolean} over
 * @property {Record<string, Answer[]>} facts by input: one answer, one for each turn, or a list's entries
 * @property {Record<string, Record<string, number>>} fates by unit and fate: how many met it
 * @property {Record<string, Valued[]>} forces by side
 * @property {Record<string, Record<string, boolean>>} secondaries by side and objective: whether it is achieved
 * @property {Record<string, string>} players names, by side
 * @property {Record<string, Record<string, number>>} [figures] by name and side, those that an event asks for
 * @property {string[]} [revealed] the secret inputs that have been revealed
 *
 * @typedef {object} Context the event that a game is part of
 * @property {string} event its id
 * @property {string} [name] its name
 * @property {number} round
 * @property {number} table
 * @property {Record<string, string[]>} [secondaries] by side, where the event fixes them
 */

export const OPERATIONAL = "operational";
export const ABSENT = "absent";
// No real game comes near it. It keeps a made-up link from freezing the page.
export const MOST_TURNS = 999;

/** @type {(secondaries?: Record<string, string[]>) => Game} */
export function newGame(secondaries = {}) {
  const unticked = Object.entries(secondaries).map(([side, ids]) => [
    side,
    Object.fromEntries(ids.map((id) => [id, false])),
  ]);
  const empty = { facts: {}, fates: {}, forces: {}, players: {} };
  return { began: Date.now(), turn: 1, over: false, ...empty, secondaries: Object.fromEntries(unticked) };
}

/** @type {(game: import("./record.js").GameRecord) => boolean} */
export const isBlank = ({ turn, over, facts, fates, forces }) =>
  turn === 1 && !over && !Object.keys({ ...facts, ...fates, ...forces }).length;

/** @type {(input: Input) => Answer} */
export const unanswered = (input) =>
  input.kind === "choice" ? (input.options[input.start - 1]?.id ?? "") : input.start;

/**
 * A secret counts as unanswered until it is revealed or the game is over, so that the score gives nothing away.
 * @type {(game: Pick<Game, "over" | "revealed">, input: Input) => boolean}
 */
export const isHidden = (game, { secret, key }) => !!secret && !game.over && !game.revealed?.includes(key);

/** @type {(game: Game, input: Input, turn: number) => Answer} */
export const answerOf = (game, input, turn) =>
  game.facts[input.key]?.[input.eachTurn ? turn - 1 : 0] ?? unanswered(input);

/**
 * An input's answers as the program reads them.
 * @type {(data: Data, game: Game, input: Input) => number[]}
 */
export function answersOf(data, game, input) {
  const side = input.side ?? "";
  if (isHidden(game, input)) return [];
  if (input.unitValues) return (game.forces[side] ?? []).filter((u) => u.list === input.key).map((u) => u.value);
  if (input.builtIn && input.kind === "list") {
    return data.secondaries.filter(({ id }) => game.secondaries[side]?.[id]).map(({ points }) => points);
  }
  return (game.facts[input.key] ?? []).map((answer) =>
    typeof answer === "string" ? input.options.findIndex(({ id }) => id === answer) + 1 : answer,
  );
}

/** @type {(game: Game, unit: import("./program.js").Unit, fate: string) => number} */
export function withFate(game, unit, fate) {
  const met = game.fates[unit.key] ?? {};
  return fate === OPERATIONAL ? Object.values(met).reduce((left, n) => left - n, unit.count) : (met[fate] ?? 0);
}

/** @type {(value: any, low: number, high: number) => boolean} */
const within = (value, low, high) => Number.isInteger(value) && low <= value && value <= high;
/** @type {(items: {id: string}[], id: unknown) => boolean} */
const has = (items, id) => items.some((item) => item.id === id);
/** @type {(object: any, test: (key: string, value: any) => boolean) => boolean} */
const each = (object, test) => object.constructor === Object && Object.entries(object).every(([k, v]) => test(k, v));

/**
 * Whether something from storage or a link is a game that these rules can read, with every answer in its bounds.
 * A record may also have gaps in the answers of its turns, and answers for turns to come.
 * @type {(data: Data, game: any, isRecord?: boolean) => boolean}
 */
export function fits(data, game, isRecord) {
  const longest = data.turns ?? MOST_TURNS;
  /** @type {(items: {key: string}[], key: string) => any} */
  const find = (items, key) => items.find((item) => item.key === key);
  /** @type {(input: Input, answer: Answer) => boolean} */
  const allows = (input, answer) =>
    (isRecord && input.eachTurn && answer === null) ||
    (input.kind === "choice" ? answer === "" || has(input.options, answer) : within(answer, input.low, input.high));
  /** @param {Input} input */
  const mostAnswers = (input) => (input.eachTurn ? (isRecord ? longest : game.turn) : input.atMost || 1);
  // Anything of the wrong shape, and any key that the rules lack, throws on the way.
  try {
    return (
      within(game.turn, 1, longest) &&
      typeof game.over === "boolean" &&
      (game.revealed ?? []).every((/** @type {string} */ key) => find(data.inputs, key).secret) &&
      each(
        game.facts,
        (key, answers) => answers.every(allows.bind(null, find(data.inputs, key))) && find(data.inputs, key),
      ) &&
      each(game.fates, (key, met) => {
        const unit = find(data.units, key);
        const isOpen = each(met, (fate, n) => unit.fates.includes(fate, 1) && within(n, 0, unit.count));
        return isOpen && withFate(game, unit, OPERATIONAL) >= 0;
      }) &&
      each(game.forces, (side, units) =>
        units.every((/** @type {Valued} */ { name, value, list }) => {
          const isListed = list === "" || (find(data.inputs, list).side ?? "") === side;
          return typeof name === "string" && within(value, 1, 99999) && isListed;
        }),
      ) &&
      each(game.secondaries, (side, ids) => has(data.sides, side) && each(ids, (id) => has(data.secondaries, id))) &&
      each(game.players, (side, name) => has(data.sides, side) && typeof name === "string") &&
      data.inputs.every((input) => answersOf(data, game, input).length <= mostAnswers(input))
    );
  } catch {
    return false;
  }
}
