// One game at one screen: the changes that it takes or refuses, undo, and what is saved on the device.
import { load, save } from "../store.js";
import { FORMAT, fits, isBlank, newGame } from "./game.js";
import { score, settle } from "./score.js";

/**
 * @typedef {import("./program.js").Data} Data
 * @typedef {import("./game.js").Game} Game
 * @typedef {(game: Game) => unknown} Edit
 * @typedef {Record<string, string[]>} Secondaries
 */

const SAVED_STEPS = 300;

export class Sitting {
  /** @type {Game[]} */
  steps = [];
  /** @type {Edit | null} the last change that was refused */
  refused = null;
  /** The earlier turn that is being corrected, or 0. */
  earlier = 0;
  /** The secondaries from the set-up that the player has already taken or turned down. */
  seen = "{}";
  /** Whether the game is from a link, and so only to be read. */
  linked = false;
  /** Whether a saved game could not be read. */
  unreadable = false;
  stored = save("probe", null);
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
    this.score = score(current, this.game);
  }

  get turn() {
    return this.earlier || this.game.turn;
  }

  /** Whether the set-up has rolled secondaries that this game does not have yet. */
  get offered() {
    return ![this.seen, "{}"].includes(JSON.stringify(this.rolled));
  }

  resume() {
    const saved = this.keys.map(load).find(Boolean);
    if (saved?.format === FORMAT && fits(saved.data, saved.game)) {
      const isSame = saved.data.rules === this.current.rules;
      // A game with nothing in it has not begun, so it takes the new rules, and leaves the old rules' steps behind.
      this.data = (isSame || isBlank(saved.game)) && fits(this.current, saved.game) ? this.current : saved.data;
      const steps = this.data.rules === saved.data.rules ? saved.steps : [];
      this.steps = steps.filter((/** @type {Game} */ game) => fits(this.data, game));
      this.seen = saved.seen;
      this.show(saved.game);
    } else {
      this.seen = JSON.stringify(this.rolled);
      if (saved) this.unreadable = save(`${this.key}:kept`, saved);
    }
    return this;
  }

  /** @type {(game: Game, message?: string) => void} */
  show(game, message) {
    this.game = game;
    this.score = score(this.data, game);
    this.refused = null;
    if (this.earlier >= game.turn) this.earlier = 0;
    this.changed(message);
  }

  /** @type {(game: Game, message?: string) => void} */
  keep(game, message) {
    const { data, seen, steps } = this;
    this.stored = save(this.key, { format: FORMAT, data, game, seen, steps: steps.slice(-SAVED_STEPS) });
    this.show(game, message);
  }

  /**
   * The game after some changes, and the limit that they break, if any. One that was broken already does not count,
   * so that there is always a way forward.
   * @param {Edit[]} edits
   */
  attempt(...edits) {
    const game = structuredClone(this.game);
    for (const edit of edits) edit(game);
    if (!fits(this.data, game)) return { game, why: "There is no room for more" };
    settle(this.data, game);
    return { game, why: score(this.data, game).impossible.find((name) => !this.score.impossible.includes(name)) };
  }

  /** @type {(edit: Edit) => boolean} */
  forbids(edit) {
    return this.data.limits.some(({ clears }) => !clears) && !!this.attempt(edit).why;
  }

  /**
   * @param {Edit} edit
   * @param {boolean} always whether to take it even if it breaks a limit, as a new turn may until it is filled in
   */
  change(edit, always = false) {
    if (this.linked) return this.changed("This game is from a link. Take it over to change it.");
    const alone = this.attempt(edit);
    // Where a limit ties two answers together, neither can change alone, so two refused changes are tried as one.
    const { game, why } = alone.why && this.refused && !always ? this.attempt(this.refused, edit) : alone;
    if (why && !always) {
      this.refused = edit;
      return this.changed(`Not possible. ${alone.why}.`);
    }
    const isCut = this.earlier && game.turn < this.game.turn && !game.over;
    if (isCut) this.earlier = 0;
    if (JSON.stringify(game) !== JSON.stringify(this.game)) this.steps.push(this.game);
    this.keep(game, isCut ? `That ends the game on turn ${game.turn}.` : "");
  }

  undo() {
    const game = this.steps.pop();
    if (game) this.keep(game, "Undone");
  }

  /**
   * Puts a whole game in this one's place, under the current rules. If they are the same, Undo brings this one back.
   * @param {Game} game
   */
  replace(game = newGame(this.rolled)) {
    const isKept = this.data === this.current && !isBlank(this.game);
    this.steps = this.data === this.current ? [...this.steps, this.game] : [];
    this.data = this.current;
    this.seen = JSON.stringify(this.rolled);
    this.earlier = 0;
    this.keep(game, isKept ? "Undo brings the last game back." : "");
  }
}
