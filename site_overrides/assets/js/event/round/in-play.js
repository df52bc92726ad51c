// What an event adds to the calculator: its players' names, its force limit, and figures that only the players know.
import { el } from "../../dom.js";
import { box, field, section, sided, wholeNumber } from "../../play/controls.js";
import { load, save } from "../../store.js";

/**
 * @typedef {import("../../play/session.js").Session} Session
 * @typedef {import("../../dom.js").Child} Child
 */

const LARGEST_FIGURE = 999999;

/** @param {string} measure */
const plain = (measure) => measure.toLowerCase().replace(/^pts$/, "points");

/**
 * Gives the game the names in a table's link. It does so once for each pairing, so that players can correct them.
 * @param {Session} session
 */
export function seat(session) {
  const query = new URLSearchParams(location.search);
  const names = session.current.sides.map(({ id }) => [id, query.get(`as-${id}`)?.slice(0, 60)]);
  if (!names.every(([, name]) => name)) return;
  session.seated = Object.fromEntries(names);
  const key = `${session.key}:seated`;
  const isNew = `${load(key)}` !== `${names}` && !session.game.over;
  if (isNew || !Object.keys(session.game.players).length)
    session.keep(session.data, { ...session.record, players: { ...session.seated } });
  save(key, names);
}

/** @type {(session: Session, side: string, measure: string) => Child} */
export function overLimit({ current: { forceLimit }, game }, side, measure) {
  if (!forceLimit || !side || ![plain(measure), ""].includes(plain(forceLimit.measure))) return false;
  const over = (game.forces[side] ?? []).reduce((sum, { value }) => sum + value, -forceLimit.most);
  const [by, most] = [over, forceLimit.most].map((number) => `${number.toLocaleString("en")} ${measure}`);
  return over > 0 && el("p", { class: "play-over", role: "alert" }, `${by} over the event's limit of ${most}.`);
}

/** @type {(session: Session) => string[]} the figures that a finished game still lacks */
export const lacking = ({ current: { asked = [], sides }, game }) =>
  asked.filter((name) => game.over && sides.some(({ id }) => game.figures?.[name]?.[id] === undefined));

/** @type {(session: Session) => Child[]} */
export function askedFigures(session) {
  const { current, game, linked } = session;
  return (game.over ? (current.asked ?? []) : []).map((name) => {
    const fields = current.sides.map((side) => {
      const value = game.figures?.[name]?.[side.id] ?? "";
      const attributes = { "aria-label": `${side.name}: ${name}`, inputmode: "numeric", readonly: linked, value };
      const input = field("input", attributes, (text) => {
        const number = wholeNumber(session, text, -LARGEST_FIGURE, LARGEST_FIGURE);
        if (number !== null) session.change((record) => (((record.figures ??= {})[name] ??= {})[side.id] = number));
      });
      return sided(session, side.id, side.name, box("play-name", game.players[side.id] || side.name), input);
    });
    const why = el("p", {}, "The standings need this from each player, and the mission does not record it.");
    return section(name, why, box("play-columns", fields));
  });
}
