// Forces as controls: the mission's own roster, or the units that players bring with their values.
import { el } from "../dom.js";
import { load, save } from "../store.js";
import { adder, box, changer, fold, grouped, sided, small, stepper, toggle } from "./draw.js";
import { isAsked } from "./facts.js";
import { ABSENT, OPERATIONAL, withFate } from "./game.js";
import { sideName } from "./report.js";

/**
 * @typedef {import("./sitting.js").Sitting} Sitting
 * @typedef {import("./program.js").Unit} Unit
 * @typedef {import("./game.js").Game} Game
 * @typedef {{id: string, units: import("./game.js").Valued[]}} Remembered
 */

const REMEMBERED_FORCES = 6;

/**
 * A column for each side, in groups.
 * @type {(sitting: Sitting, units: Unit[], draw: (sitting: Sitting, unit: Unit) => HTMLElement) => HTMLElement | false}
 */
function columns(sitting, units, draw) {
  const sides = grouped(units, ({ side }) => side).map(([side, units]) => {
    const name = sideName(sitting.data, side);
    const groups = grouped(units, ({ group }) => group).map(([group, units]) => [
      box("play-group", group),
      ...units.map((unit) => draw(sitting, unit)),
    ]);
    return sided(sitting, side, name, box("play-name", name), box("play-units", groups.flat()));
  });
  return units.length > 0 && box("play-columns", sides);
}

/** @type {(sitting: Sitting) => import("../dom.js").Child[]} */
export function roster(sitting) {
  const fielded = sitting.data.units.filter((unit) => withFate(sitting.game, unit, ABSENT) < unit.count);
  const others = columns(
    sitting,
    fielded.filter(({ scored }) => !scored),
    fate,
  );
  return [
    columns(
      sitting,
      fielded.filter(({ scored }) => scored),
      fate,
    ),
    others && fold(false, "Units that do not score", others),
  ];
}

/** @type {(sitting: Sitting) => HTMLElement | false} */
export const fielding = (sitting) =>
  columns(
    sitting,
    sitting.data.units.filter(({ fates }) => fates.includes(ABSENT)),
    (_, unit) => {
      const absent = withFate(sitting.game, unit, ABSENT);
      if (unit.count > 1) return counted(sitting, unit, [ABSENT]);
      const edit = (/** @type {Game} */ game) => setFate(game, unit, absent ? OPERATIONAL : ABSENT);
      return toggle(sitting, { on: !absent }, edit, unit.name, small(unit.pilot));
    },
  );

/** @type {(game: Game, unit: Unit, fate: string) => unknown} */
const setFate = (game, { key }, fate) =>
  fate === OPERATIONAL ? delete game.fates[key] : (game.fates[key] = { [fate]: 1 });

/** @type {(sitting: Sitting, fate: string) => string} */
const fateName = ({ data }, fate) => data.fates.find(({ id }) => id === fate)?.name ?? "";

/**
 * Each tap gives a unit the next fate that is possible.
 * @type {(sitting: Sitting, unit: Unit) => HTMLElement}
 */
function fate(sitting, unit) {
  const fates = unit.fates.filter((fate) => fate !== ABSENT);
  if (unit.count > 1) return counted(sitting, unit, fates.slice(1));
  const place = fates.findIndex((fate) => withFate(sitting.game, unit, fate));
  const edits = [...fates.slice(place + 1), ...fates.slice(0, place)].map(
    (fate) => (/** @type {Game} */ game) => setFate(game, unit, fate),
  );
  const onclick = () => edits[0] && sitting.change(edits.find((edit) => !sitting.forbids(edit)) ?? edits[0]);
  const label = [el("b", {}, unit.name), " ", small(unit.pilot), " ", el("em", {}, fateName(sitting, fates[place]))];
  return Object.assign(el("button", { class: "play-unit", "data-fate": fates[place] }, label), { onclick });
}

/** @type {(sitting: Sitting, unit: Unit, fates: string[]) => HTMLElement} */
function counted(sitting, unit, fates) {
  const steppers = fates.flatMap((fate) => {
    const [name, value] = [fateName(sitting, fate), withFate(sitting.game, unit, fate)];
    const high = value + withFate(sitting.game, unit, OPERATIONAL);
    const set = (/** @type {Game} */ game, /** @type {number} */ n) => ((game.fates[unit.key] ??= {})[fate] = n);
    return [small(name), stepper(sitting, { label: `${unit.name}, ${name}`, value, low: 0, high }, set)];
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

/** @type {(sitting: Sitting) => [string, import("./program.js").Input[]][]} */
const listsBySide = ({ data }) =>
  grouped(
    data.inputs.filter(({ unitValues }) => unitValues),
    ({ side }) => side ?? "",
  );

/**
 * A player may be either side next time, so forces are remembered by game and not by role.
 * @param {Sitting} sitting
 */
export function rememberForces(sitting) {
  for (const [side, [{ unitValues }]] of listsBySide(sitting)) {
    const id = `${sitting.game.began}:${side}`;
    const units = (sitting.game.forces[side] ?? []).map((unit) => ({ ...unit, list: "" }));
    const forces = [{ id, units }, ...remembered(unitValues).filter((force) => force.id !== id)];
    save(`forces:${unitValues}`, forces.filter(({ units }) => units.length).slice(0, REMEMBERED_FORCES));
  }
}

/** @type {(sitting: Sitting) => HTMLElement[]} */
export const valuedForces = (sitting) =>
  listsBySide(sitting).map(([side, lists]) => {
    const [units, name, { unitValues }] = [
      sitting.game.forces[side] ?? [],
      sideName(sitting.data, side) || "Units",
      lists[0],
    ];
    const rows = units.map((unit, place) => {
      const label = unit.name || `${unit.value} ${unitValues}`;
      const ticks = lists
        .filter((input) => isAsked(sitting, input))
        .map(({ key, ask, thing, atMost }) => {
          /** @param {Game} game */
          function edit({ forces }) {
            if (atMost === 1) for (const other of forces[side]) if (other.list === key) other.list = "";
            forces[side][place].list = unit.list === key ? "" : key;
          }
          return toggle(sitting, { on: unit.list === key, kind: "play-option" }, edit, thing || ask);
        });
      const remove = changer(
        sitting,
        { "aria-label": `Remove ${label}` },
        (game) => game.forces[side].splice(place, 1),
        "×",
      );
      const about = box("", el("b", {}, unit.value.toLocaleString("en")), small(unit.name));
      return el("div", { class: "play-valued", role: "group", "aria-label": label }, about, ticks, remove);
    });
    const earlier = grouped(units.length ? [] : remembered(unitValues), (force) => names(force.units)).map(
      ([listed, [force]]) =>
        changer(
          sitting,
          { class: "play-recall" },
          (game) => (game.forces[side] = structuredClone(force.units)),
          `Use ${summary(force.units, unitValues)}`,
          small(listed),
        ),
    );
    const form = adder(sitting, lists[0], `${name}: ${unitValues} of a unit`, (game, value, name) =>
      (game.forces[side] ??= []).push({ name, value, list: "" }),
    );
    const title = box("play-name", name, small(units.length > 0 && summary(units, unitValues)));
    return sided(sitting, side, name, title, box("play-units", rows, earlier), form);
  });
