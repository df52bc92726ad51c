// Walks two players through a pack's set-up steps, and ends on the mission's page with their secondary objectives.
import { button, rollControls, showThrow } from "../dice/controls.js";
import { record } from "../dice/log.js";
import { el, fill } from "../dom.js";
import { load, save } from "../store.js";
import { chainOf, packOf, resultsOf } from "../table/data.js";
import { roller } from "../table/roller.js";
import { ROOT } from "../tools.js";

/**
 * @typedef {import("../table/data.js").Pack} Pack
 * @typedef {import("../table/data.js").Step} Step
 * @typedef {import("../table/data.js").Cell} Cell
 * @typedef {Record<string, Cell | undefined>} Answers what each step gave, by its id and then any side's
 * @typedef {{pack: Pack, answers: Answers, settle: (step: Step, key: string, cell?: Cell) => void}} Flow
 * @typedef {{nodes: Node[], refresh?: () => void, forget?: () => void}} Controls
 */

/** @param {HTMLElement} list */
export async function start(list) {
  const pack = await packOf(list);
  if (!pack) return;
  const key = `setup:${pack.folder}`;
  /** @type {Flow} */
  const flow = {
    pack,
    answers: load(key) ?? {},
    settle(step, name, cell) {
      // A new roll is open to a veto again, and must not inherit the last game's objectives.
      for (const later of steps.slice(pack.steps.indexOf(step) + 1)) {
        for (const stale of keysOf(pack, later.step)) delete flow.answers[stale];
        later.forget?.();
      }
      flow.answers[name] = cell;
      save(key, flow.answers);
      refresh();
    },
  };
  const steps = pack.steps.map((step) => ({ step, ...controlsFor(flow, step), slot: el("div", { class: "roller" }) }));
  const end = el("div", { class: "actions steps__end" });
  const startAgain = () => (save(key, null), location.reload());

  function refresh() {
    let reached = true;
    for (const { step, slot, nodes, refresh } of steps) {
      slot.hidden = !reached || nodes.length === 0;
      refresh?.();
      reached &&= keysOf(flow.pack, step).every((name) => flow.answers[name]);
    }
    fill(end, reached && missionLink(flow), Object.keys(flow.answers).length > 0 && button("Start again", startAgain));
  }

  for (const { step, slot, nodes } of steps) {
    list.querySelector(`[data-step="${CSS.escape(step.id)}"]`)?.append(fill(slot, nodes));
  }
  list.after(end);
  refresh();
}

/**
 * The answers that a step must have before the next is offered. Roles may be fixed, so a roll-off needs none.
 * @param {Pack} pack
 * @param {Step} step
 */
function keysOf(pack, step) {
  if (step.table && step.eachSide) return pack.sides.map((side) => `${step.id}.${side.id}`);
  return step.table || (step.veto && rolledBefore(pack, step)) ? [step.id] : [];
}

/**
 * @param {Pack} pack
 * @param {Step} veto
 */
const rolledBefore = (pack, veto) =>
  pack.steps.slice(0, pack.steps.indexOf(veto)).findLast((step) => step.table && !step.eachSide);

/**
 * @param {Flow} flow
 * @param {Step} step
 * @returns {Controls}
 */
function controlsFor(flow, step) {
  const rolled = rolledBefore(flow.pack, step);
  if (step.rollOff) return rollOff(step.rollOff);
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

/** @param {string} dice */
function rollOff(dice) {
  /** @type {(number | undefined)[]} */
  let totals = [];
  const verdict = el("p", { role: "status" });
  const players = ["Player 1", "Player 2"].map((name, n) => {
    const shown = el("p", { class: "roller__result" });
    const use = (/** @type {import("../dice/throw.js").Throw} */ thrown) => {
      record(thrown, `Roll-off, ${name}`);
      fill(shown, showThrow(thrown));
      totals[n] = thrown.total;
      const [one, two] = totals;
      if (one === undefined || two === undefined) return fill(verdict);
      totals = [];
      return fill(verdict, el("b", {}, one === two ? "A tie." : `Player ${one > two ? 1 : 2} wins the roll-off.`));
    };
    return el("div", {}, rollControls(`Roll for ${name}`, () => dice, use, name), shown);
  });
  return { nodes: [...players, verdict] };
}

/**
 * @param {Flow} flow
 * @param {Step} step
 * @param {Step} rolled
 */
function veto(flow, step, rolled) {
  const table = rolled.table ?? "";
  const cells = resultsOf(flow.pack, table);
  const boxes = cells.map(() => el("input", { type: "checkbox", onchange: () => refresh() }));
  const vetoed = () => cells.filter((_, n) => boxes[n].checked).map((cell) => cell.id ?? cell.text);
  const dice = roller(flow.pack, table, {
    label: "Roll again",
    barred: ({ cells: [cell] }) => (cell && vetoed().includes(cell.id ?? cell.text) ? `${cell.text} is vetoed` : ""),
    onResult: (_, cell) => flow.settle(step, step.id, cell),
  });
  const keep = button("", () => flow.settle(step, step.id, flow.answers[rolled.id]), "button--main");
  const labels = cells.map((cell, n) => el("label", {}, boxes[n], cell.text));
  const summary = el("summary", {}, `Veto up to ${step.veto}`);
  const choices = el("details", {}, summary, el("div", { class: "roller__choices" }, labels), dice.element);

  function refresh() {
    const settled = flow.answers[step.id];
    keep.textContent = settled ? `Playing ${settled.text}` : `No veto: keep ${flow.answers[rolled.id]?.text}`;
    keep.disabled = Boolean(settled);
    const most = Math.min(step.veto ?? 0, cells.length - 1);
    for (const box of boxes) box.disabled = !box.checked && vetoed().length >= most;
    dice.controls.hidden = vetoed().length === 0;
  }
  return { nodes: [keep, choices], refresh, forget: () => fill(dice.result) };
}

/** @param {Flow} flow */
function missionLink({ pack, answers }) {
  const listing = (/** @type {string} */ kind) => (/** @type {Step | undefined} */ step) =>
    step?.table && chainOf(pack, step.table).some(({ lists }) => lists === kind);
  const missions = pack.steps.filter((step) => listing("missions")(step.veto ? rolledBefore(pack, step) : step));
  const mission = answers[missions.at(-1)?.id ?? ""];
  if (!mission?.id) return null;
  const secondaries = pack.steps
    .filter(listing("secondaries"))
    .flatMap((step) => pack.sides.map(({ id }) => id + ":" + (answers[`${step.id}.${id}`] ?? answers[step.id])?.id));
  const query = secondaries.length ? `?secondaries=${secondaries.join(",")}` : "";
  const href = new URL(`${pack.folder}${mission.id}/${query}`, ROOT);
  return el("a", { class: "button button--main", href }, `Open ${mission.text}`);
}
