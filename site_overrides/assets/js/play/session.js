// One game on the play screen: the turn in view, the changes that it takes or refuses, undo, and saving.
import { load, save } from "../store.js";
import { edited, isSameFault, whatCounts } from "./valid-answers.js";
import { fits, isBlank, newGame } from "./game.js";
import { carried, setAnswer, toRecord } from "./record.js";
import { readSaved, writeSaved } from "./saved.js";
import { score } from "./score.js";

/**
 * @typedef {import("./program.js").Data} Data
 * @typedef {import("./game.js").Game} Game
 * @typedef {import("./record.js").GameRecord} GameRecord
 * @typedef {import("./record.js").Edit} Edit
 * @typedef {Record<string, string[]>} Secondaries
 */

/** @type {(a: unknown, b: unknown) => boolean} */
export const isEqual = (a, b) => JSON.stringify(a) === JSON.stringify(b);

export class Session {
  /** @type {import("./saved.js").Step[]} the earlier steps, for Undo */
  steps = [];
  /** @type {Edit | null} the last change that was refused */
  refused = null;
  /** The text field that the last change was typed in, so that one word is one step. */
  typingIn = "";
  /** The turn that the player asked to see. The last turn is shown in place of any later one. */
  viewed = Infinity;
  /** The secondaries from the set-up that the player has already taken or turned down. */
  seen = "{}";
  /** Whether the game is from a link, and so only to be read. */
  linked = false;
  /** Whether a saved game could not be read. */
  unreadable = false;
  stored = save("probe", null);
  /** @type {typeof import("../choices/in-play.js") | undefined} only a mission that needs them loads them */
  extras;
  /** @type {typeof import("../event/round/in-play.js") | undefined} only an event's game loads it */
  atEvent;
  /** @type {Game["players"]} the names that a new game starts with */
  seated = {};
  /** @type {(message?: string) => void} */
  changed = () => {};

  /**
   * @param {Data} current the rules that the site has now. `data` are those that the game began under.
   * @param {import("./game.js").Context | null} context
   * @param {Secondaries} rolled the secondaries that a new game starts with
   */
  constructor(current, context, rolled) {
    this.current = this.data = current;
    this.context = context;
    this.rolled = context?.secondaries ?? rolled;
    const event = context ? `:${context.event}/${context.round}/${context.table}` : "";
    this.keys = [current.mission, ...current.formerly].map((id) => `game:${current.pack}/${id}${event}`);
    this.key = this.keys[0];
    this.game = newGame(this.rolled);
    /** @type {GameRecord} what was entered, of which `game` is the part that counts */
    this.record = this.game;
    /** @type {import("./score.js").Fault[]} */
    this.faults = [];
    this.score = score(current, this.game);
  }

  get turn() {
    return Math.min(this.viewed, this.game.turn);
  }

  get isLookingBack() {
    return this.viewed < this.game.turn;
  }

  /** Whether the set-up or the event gives secondaries that this game does not have yet. */
  get offered() {
    return !this.linked && ![this.seen, "{}"].includes(JSON.stringify(this.rolled));
  }

  resume() {
    const stored = this.keys.map(load).find(Boolean);
    const saved = readSaved(stored, this.current);
    if (!saved) {
      this.seen = JSON.stringify(this.rolled);
      if (stored) this.unreadable = save(`${this.key}:kept`, stored);
      return this;
    }
    const { data, record } = saved.steps[saved.steps.length - 1];
    [this.steps, this.seen] = [saved.steps.slice(0, -1), saved.seen];
    // A game with nothing in it has not begun, so it takes the new rules.
    this.show(isBlank(record) && fits(this.current, record) ? this.current : data, record);
    return this;
  }

  /**
   * Shows a link's game just as it is.
   * @param {Game} game
   */
  read(game) {
    return Object.assign(this, { linked: true, game, record: game, score: score(this.data, game) });
  }

  /** @type {(data: Data, record: GameRecord, message?: string, viewed?: number) => void} */
  show(data, record, message, viewed = this.isLookingBack ? this.viewed : Infinity) {
    this.viewed = record.began === this.record.began ? viewed : Infinity;
    Object.assign(this, { data, record, refused: null, typingIn: "" }, whatCounts(data, record));
    this.score = score(data, this.game);
    this.changed(message);
  }

  /** @type {Session["show"]} */
  keep(data, record, message, viewed) {
    this.stored = save(this.key, writeSaved({ steps: [...this.steps, { data, record }], seen: this.seen }));
    this.show(data, record, message, viewed);
  }

  /** @type {Session["show"]} */
  step(data, record, message, viewed) {
    if (this.linked) return this.changed("This game is from a link. Take it over to change it.");
    if (data !== this.data || !isEqual(record, this.record)) this.steps.push({ data: this.data, record: this.record });
    this.keep(data, record, message, viewed);
  }

  /** @param {number} turn */
  look(turn) {
    this.viewed = turn;
    this.changed();
  }

  /**
   * The change that gives an answer on the turn in view. One that would be carried forward anyway is left to be.
   * @type {(input: import("./program.js").Input, answer: import("./game.js").Answer) => Edit}
   */
  answering(input, answer) {
    const { game, turn } = this;
    return (record) => setAnswer(record, input, turn, answer === carried(game, input, turn) ? null : answer);
  }

  /**
   * The limit that a record newly breaks on the turn in view. What it makes impossible on other turns is kept aside.
   * @type {(record: GameRecord) => string | undefined}
   */
  objection(record) {
    const { data } = this;
    if (!fits(data, record, true)) return "There is no room for more";
    if (isEqual(record, this.steps.at(-1)?.record)) return undefined; // a change can always be reversed
    const isCorrection =
      this.isLookingBack &&
      data.inputs.some(({ key, eachTurn }) => eachTurn && !isEqual(record.facts[key], this.record.facts[key]));
    return whatCounts(data, record)
      .faults.filter((fault) => !this.faults.some((known) => isSameFault(fault, known)))
      .filter(({ test }) => data.limits.includes(test) && !test.clears)
      .find(({ test, turn }) => (test.everyTurn ? turn === this.turn : !isCorrection))?.test.name;
  }

  /** @type {(edit: Edit) => boolean} */
  forbids(edit) {
    return this.data.limits.some(({ clears }) => !clears) && !!this.objection(edited(this.record, [edit]));
  }

  /**
   * Takes or refuses a change to an answer. The turn in view stays in view.
   * @param {Edit} edit
   */
  change(edit) {
    const alone = edited(this.record, [edit]);
    const why = !this.linked && this.objection(alone);
    if (!why) return this.step(this.data, alone, "", this.turn);
    // Where a limit ties two answers together, neither can change alone, so two refused changes are tried as one.
    const both = this.refused && edited(this.record, [this.refused, edit]);
    if (both && !this.objection(both)) return this.step(this.data, both, "", this.turn);
    this.refused = edit;
    this.changed(`Not possible. ${why}.`);
  }

  /** @type {(field: string, edit: Edit) => void} */
  type(field, edit) {
    this[this.typingIn === field && !this.linked ? "keep" : "step"](this.data, edited(this.record, [edit]));
    this.typingIn = field;
  }

  /**
   * Moves, ends or reopens the game, and shows its last turn. A new turn may break a limit until it is filled in.
   * @param {Edit} edit
   */
  move(edit) {
    const record = edited(this.record, [edit]);
    // Skipping ahead stops where the game ends.
    if (record.turn > this.record.turn) record.turn = whatCounts(this.data, record).game.turn;
    this.step(this.data, record, "", Infinity);
  }

  forgetWhatDoesNotCount() {
    this.step(this.data, toRecord(this.data, this.game), "Forgotten. Undo brings them back.");
  }

  undo() {
    const step = this.steps.pop();
    if (step) this.keep(step.data, step.record, "Undone");
  }

  /**
   * Puts a whole game in this one's place.
   * @type {(record?: GameRecord, data?: Data) => void}
   */
  replace(record = { ...newGame(this.rolled), players: this.seated }, data = this.current) {
    this.seen = JSON.stringify(this.rolled);
    this.step(data, record, isBlank(this.record) ? "" : "Undo brings the last game back.", Infinity);
  }
}

/** @type {Record<string, Session>} */
const sessions = {};

/**
 * Where storage fails, the game must still outlast a look at the rules.
 * @param {ConstructorParameters<typeof Session>} given
 */
export function ownSession(...given) {
  const fresh = new Session(...given);
  return sessions[fresh.key]?.stored === false ? sessions[fresh.key] : (sessions[fresh.key] = fresh.resume());
}
