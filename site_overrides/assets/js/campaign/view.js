// Draws where a campaign stands: its games, the next one, its units, its supplies and its history.
import { el } from "../dom.js";
import { box, button, paragraphs, small } from "../play/controls.js";
import { select, upTo } from "./forms.js";
import { openingQuery } from "./handover.js";
import { earlierGames, fielding, outcomesOf } from "./standing.js";
import { entryText, gainsText, lossesText, resultText, unitName } from "./words.js";

/**
 * @typedef {import("./saved.js").Entry} Entry
 * @typedef {import("./standing.js").Stop} Stop
 * @typedef {import("../dom.js").Child} Child
 *
 * @typedef {object} Actions
 * @property {(entry: Entry) => void} add
 * @property {(entry: Entry) => void} remove
 * @property {(number: number) => void} enterGame
 * @property {(stock: import("./standing.js").Stock) => void} changeStock
 * @property {() => void} addUnit
 * @property {(key: string, text: string) => void} note
 *
 * @typedef {object} Shown
 * @property {import("./standing.js").Campaign} campaign
 * @property {import("./saved.js").Log} log
 * @property {import("./standing.js").Standing} standing
 * @property {Actions | null} actions none for a campaign from a link
 */

const BUTTON = { class: "button" };

/** @type {(...children: Child[]) => HTMLElement} */
const row = (...children) => box("campaign__row", ...children);

/** @type {(key: string, summary: Child[], ...children: (Child | Child[])[]) => HTMLElement} */
const fold = (key, summary, ...children) => el("details", { "data-key": key }, el("summary", {}, summary), ...children);

/** @type {(stop: Stop) => string} */
const missionPage = ({ mission }) => `../../${encodeURIComponent(mission)}/`;

/** @type {(shown: Shown) => HTMLElement[]} */
export const view = (shown) => [games, units, supplies, history].map((part) => el("section", {}, part(shown)));

/** @type {(shown: Shown) => Child[]} */
function games(shown) {
  const { campaign, standing, actions } = shown;
  const rows = standing.games.map(({ stop, entry, route }, place) => {
    const link = entry.code && `${missionPage(stop)}#game=${entry.code}`;
    const name = el("b", {}, `${place + 1}. `, link ? el("a", { href: link }, stop.name) : stop.name);
    const more = [lossesText(stop, entry), gainsText(campaign, route)].map(small);
    const correct = () => actions?.enterGame(place + 1);
    const canCorrect = actions && place + 1 === standing.games.length;
    return row(box("", name, box("", resultText(stop, entry)), more), canCorrect && button(BUTTON, correct, "Correct"));
  });
  const [ending, text] = campaign.endings[standing.games.at(-1)?.route?.ending ?? ""] ?? [];
  const end = [
    el("h3", {}, ending ? `The campaign is over: ${ending}` : "The campaign is over"),
    text && el("p", {}, text),
  ];
  const next = standing.next ? nextGame(shown, standing.next) : end;
  return [el("h2", {}, "Where it stands"), box("", rows), box("campaign__next", next)];
}

/** @type {(shown: Shown, stop: Stop) => Child[]} */
function nextGame(shown, stop) {
  const { campaign, standing, log, actions } = shown;
  const [number, earlier] = [standing.games.length + 1, earlierGames(standing)];
  const optional = stop.units.filter((listed) => listed.optional);
  const absent = optional.map((each) => [each.key, `${each.count - fielding(campaign, standing, each).count}`]);
  const results = earlier.flatMap(([fact, game]) =>
    outcomesOf(game.stop, game.entry.outcomes).map(({ id }) => [fact, id]),
  );
  const query = openingQuery({ campaign: campaign.id, began: `${log.began}`, number, absent, results });
  const rules = [...new Set(optional.flatMap((listed) => listed.rules))];
  return [
    el("h3", {}, `Game ${number}: ${stop.name}`),
    stop.text && el("p", {}, stop.text),
    ...paragraphs(earlier.map(([, game]) => `From ${game.stop.name}: ${resultText(game.stop, game.entry)}.`)),
    ...optional.map((listed) => survivor(shown, listed)),
    rules.length > 0 && fold(stop.id, ["Rules on who is fielded"], paragraphs(rules)),
    actions &&
      box(
        "actions",
        el("a", { class: "button button--main", href: `${missionPage(stop)}${query}#play` }, "Play"),
        el("a", { ...BUTTON, href: missionPage(stop) + query }, "Rules"),
        button(BUTTON, () => actions.enterGame(number), "Enter result"),
      ),
  ];
}

/**
 * A button for a single unit, or a list of numbers for several alike.
 * @type {(label: string, words: string[], value: number, most: number, set: (value: number) => void) => HTMLElement}
 */
function counter(label, words, value, most, set) {
  if (most === 1)
    return button({ ...BUTTON, "aria-label": `${words[value]}: ${label}` }, () => set(1 - value), words[value]);
  const onchange = (/** @type {any} */ { target }) => set(+target.value);
  return Object.assign(select(upTo(most), value, { "aria-label": `${words[2]}: ${label}` }), { onchange });
}

/** @type {(shown: Shown, listed: import("./standing.js").Listed) => HTMLElement} */
function survivor({ campaign, standing, actions }, listed) {
  const { count, why } = fielding(campaign, standing, listed);
  const state = !count ? "Not fielded" : listed.count > 1 ? `${count} of ${listed.count} fielded` : "Fielded";
  /** @param {number} count */
  const set = (count) => actions?.add({ kind: "field", unit: listed.unit, count });
  return row(
    box("", el("b", { class: !count && "campaign__lost" }, unitName(listed)), small(why ? `${state}. ${why}` : state)),
    actions && counter(unitName(listed), ["Field", "Leave out", "Fielded"], count, listed.count, set),
  );
}

/** @type {(shown: Shown, key: string, label: string) => Child} */
function noteField({ log, actions }, key, label) {
  const attributes = { rows: 2, maxlength: 2000, readonly: !actions, "aria-label": label };
  const oninput = (/** @type {any} */ { target }) => actions?.note(key, target.value);
  return el("label", {}, label, Object.assign(el("textarea", attributes, log.notes[key] ?? ""), { oninput }));
}

/** @type {(shown: Shown) => Child[]} */
function units(shown) {
  const { standing, actions } = shown;
  const all = [...standing.units.values()];
  const sides = [...new Set(all.map(({ side }) => side))];
  const lists = sides.flatMap((side) => [
    sides.length > 1 && el("h4", {}, side || "Added by you"),
    ...all.filter((unit) => unit.side === side).map((unit) => unitFold(shown, unit)),
  ]);
  return [
    el("h2", {}, "Units"),
    box("", lists),
    actions && box("actions", button(BUTTON, actions.addUnit, "Add a unit")),
  ];
}

/** @type {(shown: Shown, unit: import("./standing.js").Unit) => HTMLElement} */
function unitFold(shown, each) {
  const { campaign, standing, log, actions } = shown;
  const { unit, pilot, pilotName, left, count } = each;
  const isPilotLost = standing.lostPilots.has(pilot);
  const state = [left < count && (left ? `${left} of ${count} left` : "Lost"), isPilotLost && "Pilot lost"];
  const notes = campaign.notes.map(({ id, name }) => [`${unit}/${id}`, name]);
  const noted = notes.flatMap(([key, name]) => (log.notes[key] ? small(`${name}: ${log.notes[key]}`) : []));
  const spent = log.entries.filter((entry) => entry.kind === "stock" && entry.unit === unit);
  const name = count > 1 ? `${count} × ${unitName(each)}` : unitName(each);
  return fold(
    unit,
    [el("span", {}, name, noted), el("span", { class: "campaign__lost" }, state.filter(Boolean).join(". "))],
    notes.map(([key, name]) => noteField(shown, key, name)),
    box(
      "",
      spent.map((entry) => small(entryText(campaign, standing, entry))),
    ),
    actions &&
      box(
        "actions",
        counter(unitName(each), ["Bring it back", "Mark it lost", "Left"], left, count, (left) =>
          actions.add({ kind: "unit", unit, left }),
        ),
        pilot &&
          counter(pilotName, ["Pilot is back", "Pilot is lost"], +!isPilotLost, 1, (alive) =>
            actions.add({ kind: "pilot", pilot, lost: !alive }),
          ),
      ),
  );
}

/** @type {(shown: Shown) => Child[]} */
function supplies({ campaign, standing, actions }) {
  const rows = campaign.stocks.map((stock) => {
    const left = standing.stocks.get(stock.id) ?? 0;
    const label = left > 0 ? "Spend" : "Gain";
    return row(
      box(
        "",
        el("b", {}, stock.name),
        small(left < 0 ? "More was spent than there was" : `${stock.starts} at the start`),
      ),
      el("strong", { class: left < 0 && "campaign__lost" }, `${left}`.replace("-", "−")),
      actions && button({ ...BUTTON, "aria-label": `${label} ${stock.name}` }, () => actions.changeStock(stock), label),
    );
  });
  return [rows.length > 0 && el("h2", {}, "Supplies"), ...rows];
}

/** @type {(shown: Shown) => Child[]} */
function history(shown) {
  const { campaign, standing, log, actions } = shown;
  const rows = log.entries.map((entry) => {
    const [text, isIgnored] = [entryText(campaign, standing, entry), standing.ignored.has(entry)];
    const remove = button({ ...BUTTON, "aria-label": `Remove ${text}` }, () => actions?.remove(entry), "Remove");
    const canRemove = actions && (entry.kind !== "game" || isIgnored || entry === standing.games.at(-1)?.entry);
    return row(
      box("", text, small(isIgnored && "The pack no longer has this, so it does not count")),
      canRemove && remove,
    );
  });
  return [
    el("h2", {}, "Notes"),
    noteField(shown, "", "On the whole campaign"),
    rows.length > 0 && fold("history", ["History"], rows),
  ];
}
