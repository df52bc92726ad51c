// Runs the results desk in the element of `event_desk.html`.
import { download, fill } from "../../dom.js";
import { isForgetful } from "../../store.js";
import { ROOT } from "../../tools.js";
import { PairingPanel } from "../pairing/panel.js";
import { editPlayers } from "../pairing/players.js";
import { MARK, encodeResults } from "../standings/link.js";
import { standingsMarkdown } from "../standings/table.js";
import { winTables } from "../standings/wins.js";
import { csv, resultRows, standingRows } from "./csv.js";
import { Desk } from "./desk.js";
import { correctName, enterPaper, offerText } from "./forms.js";
import { unlinkedInCsv } from "./links.js";
import { eventIn, showParts } from "./page.js";
import { Refusal } from "./saved.js";
import { slots, title } from "./view.js";

const FATES = {
  new: "new",
  updated: "updated",
  repeated: "already here",
  conflicting: "in conflict",
  faulty: "that cannot count",
  unexpected: "not as paired",
  aside: "that you have set aside, below",
};

/** @param {string[]} fates */
const counts = (fates) =>
  Object.entries(FATES)
    .filter(([fate]) => fates.includes(fate))
    .map(([fate, words]) => `${fates.filter((each) => each === fate).length} ${words}`)
    .join(", ");

/** @type {(text: string, fates: string[]) => string} */
function pasteSummary(text, fates) {
  const found = fates.length
    ? `Found ${fates.length} link${fates.length > 1 ? "s" : ""}: ${counts(fates)}.`
    : "There is no result link in that. A result link has #game= in it: players get it from Share result.";
  const unlinked = unlinkedInCsv(text);
  if (!unlinked) return found;
  const skipped = unlinked.length ? ` Skipped, for want of a link: ${unlinked.map(title).join("; ")}.` : "";
  const advice = "A CSV brings no paper results, byes, corrections or decisions. To move a desk, use Save and Open.";
  return `${found}${skipped} ${advice}`;
}

/** @type {(desk: Desk, file: File) => Promise<string>} */
async function openFile(desk, file) {
  const text = await file.text();
  if (/\.csv$/i.test(file.name)) return pasteSummary(text, await desk.paste(text));
  try {
    return `Opened ${file.name}: ${counts(await desk.open(text)) || "it is empty"}.`;
  } catch (error) {
    const why = error instanceof Refusal ? error.message : "It is damaged, or was not saved from a results desk.";
    return `${file.name} could not be opened. ${why} Nothing here has changed.`;
  }
}

/** @param {HTMLElement} element */
export async function start(element) {
  const find = (/** @type {string} */ name) => /** @type {HTMLElement} */ (element.querySelector(name));
  const form = (/** @type {string} */ name) => /** @type {HTMLFormElement} */ (find(`form[name=${name}]`));
  const [paste, paper] = [form("paste"), form("paper")];
  const said = find("[data-slot=said]");
  const event = await eventIn(element);
  if (!event) return;
  const desk = new Desk(event);
  /** @type {import("./view.js").Enter} */
  const enter = (round, table, corrected = []) => enterPaper(desk, paper, round, table, corrected);
  /** @type {(title: string, text: string) => unknown} */
  const copy = (title, text) => offerText(form("copy"), title, text);
  const sheet = /** @type {HTMLDialogElement} */ (find(".pairings"));
  const panel = new PairingPanel(desk, { editor: form("pairing"), sheet, copy });
  const standingsPage = `${ROOT}events/${event.id}/standings/`;
  /** @type {Promise<boolean> | undefined} */
  let persistence;

  desk.changed = () => {
    const tally = desk.tally();
    const focused = document.activeElement;
    const drawn = { ...slots(desk, tally, enter), ...winTables(tally), pairings: panel.draw(tally) };
    for (const [name, children] of Object.entries(drawn)) fill(find(`[data-slot=${name}]`), children);
    showParts(element, {
      players: tally.players.length,
      named: tally.players.length + tally.games.length,
      ready: true,
      unsaved: !desk.stored,
      unreadable: desk.unreadable,
      safari: isForgetful(),
      open: find("[data-slot=open]").hasChildNodes(),
      any: tally.games.length,
      aside: tally.aside.length,
      kept: desk.entries.size,
      unfiled: desk.unfiled,
      undo: desk.steps.length,
    });
    // Firefox asks the organiser, so wait until there is something to keep.
    if (desk.entries.size) persistence ??= navigator.storage?.persist?.();
    said.textContent = "";
    if (!focused?.isConnected) said.focus({ preventScroll: true });
  };

  /** The first gap is most likely the sheet in the organiser's hand. */
  function enterNext() {
    const gap = /** @type {HTMLElement | null} */ (element.querySelector("[data-state=missing]"));
    const { games } = desk.tally();
    const unplayed = desk.event.rounds.findIndex((_, place) => !games.some(({ round }) => round === place + 1)) + 1;
    return gap ? gap.click() : enter(unplayed || 1, unplayed ? 1 : 0);
  }
  const picker = /** @type {HTMLInputElement} */ (find("[type=file]"));
  /** @type {Record<string, (click: any) => unknown>} */
  const actions = {
    enter: enterNext,
    rename: () => correctName(desk, form("rename")),
    players: () => editPlayers(desk, form("players")),
    link: async () =>
      copy("A read-only link to the standings", standingsPage + MARK + (await encodeResults(event, desk.tally()))),
    markdown: () => copy("The standings as Markdown", standingsMarkdown(event, desk.tally())),
    print: () => print(),
    close: ({ target }) => target.closest("dialog").close(),
    standings: () => download(`${event.id}-standings.csv`, csv(standingRows(event, desk.tally().standings))),
    results: () => download(`${event.id}-results.csv`, csv(resultRows(event, desk.tally().games))),
    save: () => download(`${event.id}-desk.json`, new Blob([desk.toFile()], { type: "application/json" })),
    open: () => picker.click(),
    undo: () => desk.undo(),
    clear: () => desk.clear(),
  };
  for (const button of element.querySelectorAll("[data-do]"))
    button.addEventListener("click", actions[button.getAttribute("data-do") ?? ""]);
  // It is printed alone, so nothing that is hidden for that may hold it.
  document.body.append(sheet);
  picker.onchange = async () => {
    for (const file of picker.files ?? []) said.textContent = await openFile(desk, file);
    picker.value = "";
    said.scrollIntoView({ block: "center" });
  };
  paste.onsubmit = async (submit) => {
    submit.preventDefault();
    const text = paste.text.value;
    const fates = await desk.paste(text);
    said.textContent = pasteSummary(text, fates);
    if (fates.length) paste.reset();
  };
  // Another tab may be collecting the same event, and this one must not write over what it saves.
  addEventListener("storage", ({ key }) => key?.endsWith(desk.key) && desk.resume());
  await desk.resume();
}
