// Walks two players through a pack's set-up steps, and ends on the mission's page with their secondary objectives.
import { button } from "../dice/controls.js";
import { el, fill } from "../dom.js";
import { load, save } from "../store.js";
import { chainOf, packOf } from "../table/data.js";
import { ROOT, enhance } from "../tools.js";
import { controlsFor, keysOf, rolledBefore } from "./steps.js";

/** @param {HTMLElement} list */
export async function start(list) {
  const pack = await packOf(list);
  if (!pack) return;
  const [key, choicesKey, rolledKey] = ["setup", "setup-choices", "rolled"].map((name) => `${name}:${pack.folder}`);
  /** @type {import("./steps.js").Flow} */
  const flow = {
    pack,
    players: (list.dataset.players ?? "").split(" ").map(Number),
    answers: load(key) ?? {},
    choices: load(choicesKey) ?? {},
    choose(step, choice) {
      save(choicesKey, Object.assign(flow.choices, { [step.id]: choice }));
      refresh();
    },
    settle(step, name, cell) {
      // A new roll is open to a veto again, and must not inherit the last game's objectives.
      for (const later of steps.slice(pack.steps.indexOf(step) + 1)) {
        for (const stale of keysOf(pack, later.step)) delete flow.answers[stale];
        later.forget?.();
      }
      flow.answers[name] = cell;
      save(key, flow.answers);
      const { mission, secondaries } = outcome(flow);
      save(rolledKey, mission?.id && secondaries ? { mission: mission.id, secondaries } : null);
      refresh();
    },
  };
  const steps = pack.steps.map((step) => ({ step, ...controlsFor(flow, step), slot: el("div", { class: "roller" }) }));
  const chooser = el("div");
  const end = el("div", { class: "actions steps__end" });

  function startAgain() {
    for (const each of [key, choicesKey, rolledKey]) save(each, null);
    location.reload();
  }

  function refresh() {
    let reached = true;
    for (const { step, slot, nodes, refresh } of steps) {
      slot.hidden = !reached || nodes.length === 0;
      refresh?.();
      reached &&= keysOf(flow.pack, step).every((name) => flow.answers[name]);
    }
    const hasBegun = Object.keys({ ...flow.answers, ...flow.choices }).length > 0;
    const id = reached ? (outcome(flow).mission?.id ?? "") : "";
    if (id !== chooser.dataset.for) {
      const tool = el("div", { class: "choosing", "data-tool": "choices", "data-mission": missionPage(flow, id) });
      fill(chooser, id && list.dataset.choosing?.split(" ").includes(id) && tool).dataset.for = id;
      enhance(chooser);
    }
    fill(end, reached && missionLink(flow, chooser.hasChildNodes()), hasBegun && button("Start again", startAgain));
  }

  for (const { step, slot, nodes } of steps) {
    list.querySelector(`[data-step="${CSS.escape(step.id)}"]`)?.append(fill(slot, nodes));
  }
  list.after(chooser, end);
  refresh();
}

/**
 * The mission so far, and the secondaries as a mission's page reads them: `attacker:capture,defender:scouting`.
 * @param {import("./steps.js").Flow} flow
 */
function outcome({ pack, answers }) {
  const listing = (/** @type {string} */ kind) => (/** @type {import("./steps.js").Step | undefined} */ step) =>
    step?.table && chainOf(pack, step.table).some(({ lists }) => lists === kind);
  const missions = pack.steps.filter((step) => listing("missions")(step.veto ? rolledBefore(pack, step) : step));
  const pairs = pack.steps
    .filter(listing("secondaries"))
    .flatMap((step) => pack.sides.map(({ id }) => [id, (answers[`${step.id}.${id}`] ?? answers[step.id])?.id]));
  const secondaries = pairs.flatMap((pair) => (pair[1] ? pair.join(":") : [])).join(",");
  return { mission: answers[missions.at(-1)?.id ?? ""], secondaries };
}

/** @type {(flow: import("./steps.js").Flow, id: string) => URL} */
const missionPage = ({ pack }, id) => new URL(`${pack.folder}${id}/`, ROOT);

/** @type {(flow: import("./steps.js").Flow, hasChoices: boolean) => HTMLElement | null} */
function missionLink(flow, hasChoices) {
  const { mission, secondaries } = outcome(flow);
  if (!mission?.id) return null;
  const rest = (secondaries && `?secondaries=${secondaries}`) + (hasChoices ? "#setup" : "");
  const href = missionPage(flow, mission.id) + rest;
  return el("a", { class: "button button--main", href }, `Open ${mission.text}`);
}
