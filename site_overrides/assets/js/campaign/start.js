// Runs a campaign's page, for the campaign on this device or a link's.
import { download, el } from "../dom.js";
import { patch } from "../play/controls.js";
import { fromCode, toCode } from "../play/link.js";
import { isForgetful } from "../store.js";
import { ask, draftOf, gameForm, showLink, stockForm, unitForm } from "./forms.js";
import { PLAYED, readPlayed } from "./handover.js";
import { Kept, newLog, problemWith } from "./saved.js";
import { standingOf } from "./standing.js";
import { view } from "./view.js";
import { entryText } from "./words.js";

/**
 * @typedef {import("./saved.js").Entry} Entry
 * @typedef {import("./saved.js").Log} Log
 */

const SHARED = "#campaign=";

/** @param {HTMLElement} element */
export function start(element) {
  /** @type {import("./standing.js").Campaign} */
  const campaign = JSON.parse(element.dataset.campaign ?? "");
  const kept = new Kept(campaign);
  const find = (/** @type {string} */ selector) => /** @type {any} */ (element.querySelector(selector));
  const [dialog, picker] = [find("dialog"), find("[type=file]")];
  /** @type {Log | null} a link's campaign, which is only to be read */
  let linked = null;
  const standing = () => standingOf(campaign, (linked ?? kept.log).entries);
  const leaveLink = () => history.replaceState(null, "", location.pathname);

  /** `problem` names a notice. */
  function draw(said = "", problem = "") {
    const shown = { campaign, log: linked ?? kept.log, standing: standing(), actions: linked ? null : actions };
    patch(find("[data-slot=standing]"), el("div", {}, view(shown)));
    /** @type {Record<string, unknown>} */
    const applies = {
      [problem]: true,
      ready: true,
      linked,
      own: !linked,
      unsaved: !linked && !kept.stored,
      unreadable: kept.unreadable,
      changed: shown.standing.ignored.size,
      safari: isForgetful(),
    };
    for (const part of /** @type {NodeListOf<HTMLElement>} */ (element.querySelectorAll("[data-if]"))) {
      part.hidden = !applies[part.dataset.if ?? ""];
    }
    find("[data-do=undo]").disabled = !kept.before.length;
    find("[data-do=redo]").disabled = !kept.undone.length;
    find("[data-slot=said]").textContent = said;
    if (problem) find("[data-slot=notices]").scrollIntoView();
  }

  /** @type {(what: string, log: Log) => void} */
  function change(what, log) {
    kept.change(what, log);
    draw(what);
  }

  /** @type {(entry: Entry, entries: Entry[], verb?: string) => void} */
  const changeEntries = (entry, entries, verb = "") =>
    change(verb + entryText(campaign, standing(), entry), { ...kept.log, entries });

  /** @type {import("./view.js").Actions} */
  const actions = {
    add: (entry) => changeEntries(entry, [...kept.log.entries, entry]),
    remove: (entry) =>
      changeEntries(
        entry,
        kept.log.entries.filter((each) => each !== entry),
        "Removed ",
      ),
    changeStock: (stock) => ask(dialog, stockForm(standing(), kept.log.entries, stock), actions.add),
    addUnit: () => ask(dialog, unitForm(), actions.add),
    enterGame,
    note(key, text) {
      kept.change("A note", { ...kept.log, notes: { ...kept.log.notes, [key]: text } }, `note ${key}`);
      draw();
    },
  };

  /**
   * Asks for the next game's result, or corrects the latest game's.
   * @param {number} number
   * @param {import("./handover.js").Played} [played]
   */
  function enterGame(number, played) {
    const now = standing();
    const latest = number === now.games.length ? now.games.at(-1) : undefined;
    const stop = number === now.games.length + 1 ? now.next : latest?.stop;
    if (!stop || (played && played.mission !== stop.mission)) return (leaveLink(), draw("", "untimely"));
    // The same game handed back again keeps what was said about its pilots.
    const isSame = latest && (!played || played.code === latest.entry.code);
    ask(dialog, gameForm(stop, isSame ? latest.entry : draftOf(campaign, now, stop, played)), (entry) => {
      const { entries } = kept.log;
      leaveLink();
      changeEntries(
        entry,
        latest ? entries.map((each) => (each === latest.entry ? entry : each)) : [...entries, entry],
      );
      find(".campaign__next").scrollIntoView();
    });
  }

  /** @type {Record<string, () => unknown>} */
  const buttons = {
    undo: () => draw(`Undone: ${kept.move("undo")}`),
    redo: () => draw(`Redone: ${kept.move("redo")}`),
    open: () => picker.click(),
    save() {
      const file = new Blob([JSON.stringify(kept.log, null, 1)], { type: "application/json" });
      download(`${campaign.id}-after-game-${standing().games.length}.json`, file);
    },
    share: async () => showLink(dialog, location.origin + location.pathname + SHARED + (await toCode(kept.log))),
    restart() {
      change("Started again", newLog(campaign));
      draw("Started again. Undo brings the last campaign back.");
    },
    take() {
      if (linked) kept.change("Took over a link's campaign", linked);
      buttons.mine();
    },
    mine: () => (leaveLink(), follow()),
  };

  async function openFile() {
    const [file] = picker.files;
    if (!file) return;
    const log = await new Response(file).json().catch(() => null);
    const problem = problemWith(campaign, log);
    picker.value = "";
    if (problem) draw("", problem);
    else change(`Opened ${file.name}`, log);
  }

  /** Shows what the address asks for: a link's campaign, a game to record, or the campaign on this device. */
  async function follow() {
    const { hash } = location;
    const log = hash.startsWith(SHARED) ? await fromCode(hash.slice(SHARED.length)) : null;
    const problem = typeof log === "string" ? log : log && problemWith(campaign, log);
    linked = problem ? null : log;
    draw("", problem ?? "");
    if (!hash.startsWith(PLAYED)) return;
    const played = readPlayed(hash);
    if (played) enterGame(played.number, played);
    else draw("", "damaged");
  }

  /** Another tab, or this one before it went back, may have changed the campaign. An open form would be out of date. */
  function refresh() {
    const was = JSON.stringify(kept.log);
    if (kept.stored && kept.resume() && was !== JSON.stringify(kept.log)) dialog.close();
    draw();
  }

  for (const [name, onclick] of Object.entries(buttons)) find(`[data-do=${name}]`).onclick = onclick;
  picker.onchange = openFile;
  dialog.onclose = () => !dialog.open && location.hash.startsWith(PLAYED) && leaveLink();
  addEventListener("hashchange", follow);
  addEventListener("storage", ({ key }) => key?.endsWith(kept.keys[0]) && refresh());
  addEventListener("pageshow", ({ persisted }) => persisted && refresh());
  follow();
}
