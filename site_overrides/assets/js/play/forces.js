// Forces as controls: the mission's own roster, or the units that players bring with their values.
import { el } from "../dom.js";
import { load, save } from "../store.js";
import { adder, box, button, changer, fold, grouped, sided, small, stepper, toggle } from "./controls.js";
import { isAsked } from "./facts.js";
import { ABSENT, OPERATIONAL, withFate } from "./game.js";
import { sideName } from "./report.js";

/**
 * @typedef {import("./session.js").Session} Session
 * @typedef {import("./program.js").Unit} Unit
 * @typedef {import("./record.js").Edit} Edit
 * @typedef {{id: string, units: import("./game.js").Valued[]}} Remembered
 */

const REMEMBERED_FORCES = 6;

/**
 * A column for each side, in groups.
 * @type {(session: Session, units: Unit[], draw: (session: Session, unit: Unit) => HTMLElement) => HTMLElement | false}
 */
function columns(session, units, draw) {
  const sides = grouped(units, ({ side }) => side).map(([side, units]) => {
    const name = sideName(session.data, side);
    const groups = grouped(units, ({ group }) => group).map(([group, units]) => [
      box("play-group", group),
      ...units.map((unit) => draw(session, unit)),
    ]);
    return sided(session, side, name, box("play-name", name), box("play-units", groups.flat()));
  });
  return units.length > 0 && box("play-columns", sides);
}

/** @type {(session: Session) => import("../dom.js").Child[]} */
export function roster(session) {
  const fielded = session.data.units.filter((unit) => withFate(session.game, unit, ABSENT) < unit.count);
  const others = columns(
    session,
    fielded.filter(({ scored }) => !scored),
    fate,
  );
  return [
    columns(
      session,
      fielded.filter(({ scored }) => scored),
      fate,
    ),
    others && fold(false, "Units that do not score", others),
  ];
}

/** @type {(session: Session) => HTMLElement | false} */
export const fielding = (session) =>
  columns(
    session,
    session.data.units.filter(({ fates }) => fates.includes(ABSENT)),
    (_, unit) => {
      const absent = withFate(session.game, unit, ABSENT);
      if (unit.count > 1) return counted(session, unit, [ABSENT]);
      const edit = setFate(unit, absent ? OPERATIONAL : ABSENT);
      return toggle(session, { on: !absent }, edit, unit.name, small(unit.pilot));
    },
  );

/** @type {(unit: Unit, fate: string) => Edit} */
const setFate = (unit, fate) => (record) => (record.fates[unit.key] = fate === OPERATIONAL ? {} : { [fate]: 1 });

/** @type {(session: Session, fate: string) => string} */
const fateName = ({ data }, fate) => data.fates.find(({ id }) => id === fate)?.name ?? "";

/**
 * Each tap gives a unit the next fate that is possible.
 * @type {(session: Session, unit: Unit) => HTMLElement}
 */
function fate(session, unit) {
  const fates = unit.fates.filter((fate) => fate !== ABSENT);
  if (unit.count > 1) return counted(session, unit, fates.slice(1));
  const place = fates.findIndex((fate) => withFate(session.game, unit, fate));
  const edits = [...fates.slice(place + 1), ...fates.slice(0, place)].map((fate) => setFate(unit, fate));
  const onclick = () => edits[0] && session.change(edits.find((edit) => !session.forbids(edit)) ?? edits[0]);
  const label = [el("b", {}, unit.name), " ", small(unit.pilot), " ", el("em", {}, fateName(session, fates[place]))];
  return button({ class: "play-unit", "data-fate": fates[place], "data-repeat": true }, onclick, ...label);
}

/** @type {(session: Session, unit: Unit, fates: string[]) => HTMLElement} */
function counted(session, unit, fates) {
  const steppers = fates.flatMap((fate) => {
    const [name, value] = [fateName(session, fate), withFate(session.game, unit, fate)];
    const high = value + withFate(session.game, unit, OPERATIONAL);
    /** @type {(n: number) => Edit} */
    const set = (n) => (record) => ((record.fates[unit.key] ??= {})[fate] = n);
    return [small(name), stepper(session, { label: `${unit.name}, ${name}`, value, low: 0, high }, set)];
  });
  return box("play-several", el("b", {}, `${unit.count} × ${unit.name}`), steppers);
}

/** @type {(units: Remembered["units"], measure: string) => string} */
function summary(units, measure) {
  const sum = units.reduce((sum, { value }) => sum + value, 0);
  return `${units.length} unit${units.length === 1 ? "" : "s"}, ${sum.toLocaleString("en")} ${measure}`;
}

/** @type {(units: Remembered["units"]) => string} */
const names = (units) => units.map(({ name, value }) => name || value).join(", ");

/** @type {(measure: string) => Remembered[]} */
const remembered = (measure) => load(`forces:${measure}`) ?? [];

/** @type {(session: Session) => [string, import("./program.js").Input[]][]} */
const listsBySide = ({ data }) =>
  grouped(
    data.inputs.filter(({ unitValues }) => unitValues),
    ({ side }) => side ?? "",
  );

/** @type {(force: Remembered) => string} */
const contents = ({ units }) => JSON.stringify(units);

/**
 * A player may be either side next time, so forces are remembered by game and not by role. The latest game's come
 * first, and a force keeps its place when it is changed or used again.
 * @param {Session} session
 */
export function rememberForces(session) {
  for (const [side, [{ unitValues }]] of listsBySide(session)) {
    const units = (session.game.forces[side] ?? []).map((unit) => ({ ...unit, list: "" }));
    const force = { id: `${session.game.began}:${side}`, units };
    const forces = new Map(remembered(unitValues).map((each) => [each.id, each]));
    const isKnown = [...forces.values()].some((each) => each.id !== force.id && contents(each) === contents(force));
    if (isKnown || !units.length) forces.delete(force.id);
    else forces.set(force.id, force);
    const latestFirst = [...forces.values()].sort((a, b) => parseInt(b.id) - parseInt(a.id));
    save(`forces:${unitValues}`, latestFirst.slice(0, REMEMBERED_FORCES));
  }
}

/** @type {(session: Session) => HTMLElement[]} */
export const valuedForces = (session) =>
  listsBySide(session).map(([side, lists]) => {
    const [units, name, { unitValues }] = [
      session.game.forces[side] ?? [],
      sideName(session.data, side) || "Units",
      lists[0],
    ];
    const rows = units.map((unit, place) => {
      const label = unit.name || `${unit.value} ${unitValues}`;
      const ticks = lists
        .filter((input) => isAsked(session, input))
        .map(({ key, ask, thing, atMost }) => {
          /** @param {import("./record.js").GameRecord} record */
          function edit({ forces }) {
            if (atMost === 1) for (const other of forces[side]) if (other.list === key) other.list = "";
            forces[side][place].list = unit.list === key ? "" : key;
          }
          return toggle(session, { on: unit.list === key, kind: "play-option" }, edit, thing || ask);
        });
      const remove = changer(
        session,
        { "aria-label": `Remove ${label}` },
        ({ forces }) => forces[side].splice(place, 1),
        "×",
      );
      const about = box("", el("b", {}, unit.value.toLocaleString("en")), small(unit.name));
      return el("div", { class: "play-valued", role: "group", "aria-label": label }, about, ticks, remove);
    });
    const earlier = grouped(units.length || session.linked ? [] : remembered(unitValues), contents).map(([, [force]]) =>
      changer(
        session,
        { class: "play-recall" },
        ({ forces }) => (forces[side] = structuredClone(force.units)),
        `Use ${summary(force.units, unitValues)}`,
        small(names(force.units)),
      ),
    );
    /** @type {(value: number, name: string) => Edit} */
    const add = (value, name) => (record) => (record.forces[side] ??= []).push({ name, value, list: "" });
    const form = adder(session, lists[0], `${name}: ${unitValues} of a unit`, add);
    const over = session.atEvent?.overLimit(session, side, unitValues);
    const title = box("play-name", name, small(units.length > 0 && summary(units, unitValues)));
    return sided(session, side, name, title, box("play-units", rows, earlier), form, over);
  });
