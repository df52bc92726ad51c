// The dialog in which an organiser adds players, drops them and brings them back.
import { el, fill } from "../../dom.js";
import { playerOf, tidy } from "../desk/standings.js";
import { listed, namesIn } from "./rounds.js";

/**
 * @typedef {import("../desk/desk.js").Desk} Desk
 * @typedef {import("../desk/tally.js").Tally} Tally
 */

const LONGEST_NAME = 60;
const BULLET = /^\s*(?:\d+[.):]\s|[-*•–]\s|\d+\t)\s*/;

/**
 * The names in a pasted list: a line each, or one line with commas. Of a spreadsheet's row, the first cell is the name.
 * @param {string} text
 */
function pastedNames(text) {
  const lines = text.split(/[\r\n]/).filter(tidy);
  const cells = lines.map((line) => line.replace(BULLET, "").trim().split("\t")[0]);
  return (lines.length === 1 && !/[\r\n]/.test(text) ? cells[0].split(/[,;]/) : cells).map(tidy).filter(Boolean);
}

/** @type {(desk: Desk, text: string) => Promise<{said: string, left: string[]}>} `left` are too long to be names */
async function add(desk, text) {
  const { players, spelt } = desk.tally();
  const names = pastedNames(text).map(spelt);
  const left = names.filter(({ length }) => length > LONGEST_NAME);
  const known = new Set(players.filter(({ dropped }) => !dropped).map(({ name }) => playerOf(name)));
  const twice = names.filter((name, n) => known.has(playerOf(name)) || names.indexOf(name) < n);
  const added = [...new Set(names)].filter((name) => !known.has(playerOf(name)) && !left.includes(name));
  await desk.setStatus("adding players", added, "playing");
  const said = [
    added.length === 1 ? `Added ${added[0]}.` : `Added ${added.length} players.`,
    twice.length && `Already listed: ${listed([...new Set(twice)])}. Add an initial to tell two players apart.`,
    left.length && `What is left in the box is too long for a name. Give each player a line.`,
  ];
  return { said: said.filter(Boolean).join(" "), left };
}

/** @type {(tally: Tally) => string} */
export function playersSummary({ players }) {
  const dropped = players.filter((each) => each.dropped).map(({ name }) => name);
  const gone = dropped.length ? ` Dropped: ${listed(dropped)}.` : "";
  return players.length
    ? `${players.length - dropped.length} playing.${gone}`
    : "List the players, and the desk pairs them.";
}

/** @type {(desk: Desk, form: HTMLFormElement) => void} */
export function editPlayers(desk, form) {
  const [said, list] = /** @type {NodeListOf<HTMLElement>} */ (form.querySelectorAll("[data-slot]"));
  /** @type {(verb: string, label: string, name: string, status: string) => HTMLElement} */
  function button(verb, label, name, status) {
    async function onclick() {
      await desk.setStatus(label, [name], status);
      // A removed player keeps their row until the dialog closes, so that a wrong tap can be put right.
      draw("");
      list.querySelectorAll("li")[shown.indexOf(name)]?.querySelector("button")?.focus();
    }
    return el("button", { class: "button", type: "button", "aria-label": `${verb} ${name}`, onclick }, verb);
  }
  /** @type {string[]} */
  let shown = [];

  /** @param {string} message */
  function draw(message) {
    const tally = desk.tally();
    const involved = [
      ...[...tally.pairings.values()].flatMap(namesIn),
      ...tally.counted.flatMap(({ seats }) => seats.map(({ name }) => name)),
    ];
    shown = [...new Set([...shown, ...tally.players.map(({ name }) => name)])];
    shown.sort(new Intl.Collator(undefined, { numeric: true }).compare);
    const rows = shown.map((name) => {
      const player = tally.players.find((each) => each.name === name);
      const state = !player ? "Removed" : player.dropped && "Dropped";
      const action = state
        ? button("Bring back", `bringing back ${name}`, name, "playing")
        : involved.includes(name)
          ? button("Drop", `dropping ${name}`, name, "dropped")
          : button("Remove", `removing ${name}`, name, "removed");
      return el("li", {}, el("span", {}, name, " ", state && el("span", { class: "tag" }, state)), action);
    });
    fill(list, rows);
    said.textContent = message;
  }

  form.onsubmit = async (event) => {
    event.preventDefault();
    const { said, left } = await add(desk, form.names.value);
    form.names.value = left.join("\n");
    draw(said);
  };
  draw("");
  /** @type {HTMLDialogElement} */ (form.parentElement).showModal();
}
