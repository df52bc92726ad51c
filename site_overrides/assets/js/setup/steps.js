// The controls of each kind of set-up step: a roll-off, a roll on a table, and a veto.
import { button, rollControls, showRoll } from "../dice/controls.js";
import { record } from "../dice/log.js";
import { el, fill } from "../dom.js";
import { resultsOf } from "../table/data.js";
import { roller } from "../table/roller.js";

/**
 * @typedef {import("../table/data.js").Pack} Pack
 * @typedef {import("../table/data.js").Step} Step
 * @typedef {import("../table/data.js").Cell} Cell
 * @typedef {import("../dice/roll.js").Roll} Roll
 * @typedef {{nodes: Node[], refresh?: () => void, forget?: () => void}} Controls
 *
 * @typedef {object} Flow
 * @property {Pack} pack
 * @property {number[]} players the fewest and the most that any mission has
 * @property {Record<string, Cell | undefined>} answers what each step gave, by its id and then any side's
 * @property {Record<string, any[] | undefined>} choices by step, the rolls of a roll-off or what is vetoed
 * @property {(step: Step, key: string, cell?: Cell) => void} settle
 * @property {(step: Step, choice: unknown[]) => void} choose
 */

/**
 * The answers that a step must have before the next is offered. Roles may be fixed, so a roll-off needs none.
 * @type {(pack: Pack, step: Step) => string[]}
 */
export function keysOf(pack, step) {
  if (step.table && step.eachSide) return pack.sides.map((side) => `${step.id}.${side.id}`);
  return step.table || (step.veto && rolledBefore(pack, step)) ? [step.id] : [];
}

/** @type {(pack: Pack, veto: Step) => Step | undefined} */
export const rolledBefore = (pack, veto) =>
  pack.steps.slice(0, pack.steps.indexOf(veto)).findLast((step) => step.table && !step.eachSide);

/** @type {(flow: Flow, step: Step) => Controls} */
export function controlsFor(flow, step) {
  const rolled = rolledBefore(flow.pack, step);
  if (step.rollOff) return rollOff(flow, step, step.rollOff);
  if (step.veto && rolled) return veto(flow, step, rolled);
  const { table } = step;
  const rollers = keysOf(flow.pack, step).map((key, n) => {
    const label = step.eachSide ? `Roll for ${flow.pack.sides[n].name}` : "Roll";
    const dice = roller(flow.pack, table ?? "", { label, onResult: (_, cell) => flow.settle(step, key, cell) });
    fill(dice.result, el("p", { class: "roller__result" }, el("b", {}, flow.answers[key]?.text)));
    return dice;
  });
  return { nodes: rollers.map(({ element }) => element), forget: () => rollers.forEach(({ result }) => fill(result)) };
}

/** @type {(flow: Flow, step: Step, dice: string) => Controls} */
function rollOff(flow, step, dice) {
  const [fewest, most] = flow.players;
  const verdict = el("p", { role: "status" });
  /** @type {(count: number) => (Roll | null)[]} */
  const unrolled = (count) => Array(count).fill(null);
  /** @type {(Roll | null)[]} */
  let rolls = flow.choices[step.id] ?? unrolled(fewest);
  /** @param {(Roll | null)[]} next */
  const keep = (next) => (flow.choose(step, (rolls = next)), draw());

  const shown = unrolled(most).map(() => el("p", { class: "roller__result" }));
  const players = shown.map((result, n) => {
    const name = `Player ${n + 1}`;
    /** @param {Roll} rolled */
    function use(rolled) {
      record(rolled, `Roll-off, ${name}`);
      keep((rolls.includes(null) ? rolls : unrolled(rolls.length)).with(n, rolled));
    }
    return el("div", {}, rollControls(`Roll for ${name}`, () => dice, use, name), result);
  });
  const counts = shown.slice(fewest - 1).map((_, n) => el("option", { value: fewest + n }, `${fewest + n} players`));
  const count = el("select", { "aria-label": "Players", onchange: () => keep(unrolled(+count.value)) }, counts);

  function draw() {
    count.value = `${rolls.length}`;
    players.forEach((player, n) => (player.hidden = n >= rolls.length));
    shown.forEach((result, n) => fill(result, rolls[n] && showRoll(rolls[n])));
    fill(verdict, !rolls.includes(null) && el("b", {}, rollOffResult(rolls.map((rolled) => rolled?.total ?? 0))));
  }
  draw();
  return { nodes: [...(most > fewest ? [count] : []), ...players, verdict] };
}

/** @param {number[]} totals */
function rollOffResult(totals) {
  const levels = [...new Set(totals)]
    .sort((a, b) => b - a)
    .map((level) => totals.flatMap((total, n) => (total === level ? `Player ${n + 1}` : [])).join(" = "));
  if (totals.length > 2) return `From highest to lowest: ${levels.join(", ")}.`;
  return levels.length > 1 ? `${levels[0]} wins the roll-off.` : "A tie.";
}

/** @type {(flow: Flow, step: Step, rolled: Step) => Controls} */
function veto(flow, step, rolled) {
  const table = rolled.table ?? "";
  const cells = resultsOf(flow.pack, table);
  const vetoed = () => flow.choices[step.id] ?? [];
  /** @type {(cell?: Cell) => boolean} */
  const isVetoed = (cell) => vetoed().includes(cell?.id ?? cell?.text);

  function onchange() {
    const ids = cells.filter((_, n) => boxes[n].checked).map((cell) => cell.id ?? cell.text);
    flow.choose(step, ids);
    if (!isVetoed(flow.answers[step.id])) return;
    fill(dice.result);
    flow.settle(step, step.id);
  }
  const boxes = cells.map((cell) => el("input", { type: "checkbox", checked: isVetoed(cell), onchange }));
  const dice = roller(flow.pack, table, {
    label: "Roll again",
    barred: ({ cells: [cell] }) => (isVetoed(cell) ? `${cell.text} is vetoed` : ""),
    onResult: (_, cell) => flow.settle(step, step.id, cell),
  });
  const keep = button("", () => flow.settle(step, step.id, flow.answers[rolled.id]), "button--main");
  const labels = cells.map((cell, n) => el("label", {}, boxes[n], cell.text));
  const summary = el("summary", {}, `Veto up to ${step.veto}`);
  const list = el("div", { class: "roller__choices" }, labels);
  const choices = el("details", { open: vetoed().length > 0 }, summary, list, dice.element);

  function refresh() {
    const [settled, first] = [flow.answers[step.id], flow.answers[rolled.id]];
    const offer = isVetoed(first) ? `${first?.text} is vetoed` : `No veto: keep ${first?.text}`;
    keep.textContent = settled ? `Playing ${settled.text}` : offer;
    keep.disabled = Boolean(settled) || isVetoed(first);
    const most = Math.min(step.veto ?? 0, cells.length - 1);
    for (const box of boxes) box.disabled = !box.checked && vetoed().length >= most;
    dice.controls.hidden = vetoed().length === 0;
  }
  return { nodes: [keep, choices], refresh, forget: () => fill(dice.result) };
}
