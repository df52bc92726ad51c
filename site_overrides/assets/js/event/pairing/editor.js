// The dialog in which an organiser pairs a round by hand, or changes its pairings.
import { el, fill } from "../../dom.js";
import { asPlayed, namesAt, namesIn, playing, warnings } from "./rounds.js";

/** @type {(desk: import("../desk/desk.js").Desk, form: HTMLFormElement, round: number) => void} */
export function editPairing(desk, form, round) {
  const slot = (/** @type {string} */ name) => /** @type {HTMLElement} */ (form.querySelector(`[data-slot=${name}]`));
  const [tally, { event }] = [desk.tally(), desk];
  const { sides } = event.rules[round - 1];
  const played = asPlayed(tally, round);
  const was = tally.pairings.get(round) ?? played;
  const names = [...new Set([...playing(tally), ...namesIn(was)])];
  names.sort(new Intl.Collator(undefined, { numeric: true }).compare);
  const byes = new Set(was.byes);
  const count = Math.max(
    event.tables,
    Math.floor(names.length / sides.length),
    ...was.tables.map(({ table }) => table),
  );

  const rows = Array.from({ length: count }, (_, place) => {
    const players = was.tables.find(({ table }) => table === place + 1)?.players ?? {};
    return sides.map(({ id, name: role }) => {
      const options = ["", ...names].map((name) => el("option", { selected: name === players[id] }, name));
      return el("select", { "aria-label": `Table ${place + 1}, ${role}`, "data-was": players[id] ?? "" }, options);
    });
  });
  const seats = rows.flat();
  const unseated = () => names.filter((name) => !seats.some(({ value }) => value === name));

  /** @returns {import("./pair.js").Pairing} with its full tables only */
  function draft() {
    const tables = rows.map((row, place) => ({
      table: place + 1,
      players: Object.fromEntries(sides.map(({ id }, n) => [id, row[n].value])),
    }));
    return {
      tables: tables.filter((each) => namesAt(each).every(Boolean)),
      byes: unseated().filter((name) => byes.has(name)),
    };
  }

  function warn() {
    const pairing = draft();
    const upset = played.tables
      .filter(
        (game) =>
          !pairing.tables.some(
            (each) => each.table === game.table && `${namesAt(each).sort()}` === `${namesAt(game).sort()}`,
          ),
      )
      .map(({ table }) => `Table ${table} has a result, which will not count if its players change.`);
    const lines = [...warnings(event, tally, round, pairing), ...upset];
    fill(slot("warnings"), ...lines.map((line) => el("p", {}, line))).hidden = !lines.length;
  }

  function draw() {
    for (const row of rows) {
      for (const seat of row) {
        seat.dataset.was = seat.value;
        seat.setCustomValidity(
          !seat.value && row.some(({ value }) => value) ? "Fill this seat, or empty the table." : "",
        );
      }
    }
    const boxes = unseated().map((name) => {
      const onchange = () => (byes.delete(name) || byes.add(name), warn());
      return el("label", {}, el("input", { type: "checkbox", checked: byes.has(name), onchange }), name);
    });
    fill(slot("unseated"), el("legend", {}, "Not seated. Tick to give a bye"), boxes).hidden = !boxes.length;
    warn();
  }

  // Whoever loses the seat goes where the newcomer was: to their seat, or to their bye.
  slot("seats").onchange = (/** @type {any} */ { target }) => {
    const other = target.value && seats.find((seat) => seat !== target && seat.value === target.value);
    if (other) other.value = target.dataset.was;
    else if (byes.delete(target.value)) byes.add(target.dataset.was);
    draw();
  };
  const heads = ["Table", ...sides.map(({ name }) => name)].map((name) => el("b", {}, name));
  fill(slot("seats"), heads, ...rows.map((row, place) => [el("b", {}, place + 1), ...row]));
  slot("seats").style.setProperty("--sides", `${sides.length}`);
  slot("title").textContent = `Round ${round}'s pairings`;
  const dialog = /** @type {HTMLDialogElement} */ (form.parentElement);
  form.onsubmit = (submit) => {
    submit.preventDefault();
    desk.setPairings(`changing round ${round}'s pairings`, [[round, draft()]]);
    dialog.close();
  };
  draw();
  dialog.showModal();
}
