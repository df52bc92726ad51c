// Opens the play screen while the address ends in `#play` or holds a game, and shows the secondaries that were rolled.
// The rest of the calculator, and the mission's data, are fetched only then.
import { el, fill } from "../dom.js";

/**
 * A page may set `data-context` (an event, as JSON) at any time.
 * @param {HTMLElement} element
 */
export function start(element) {
  const dialog = /** @type {HTMLDialogElement} */ (element.querySelector("dialog"));
  const [rolledList, failure] = element.querySelectorAll(":scope > div");
  const asked = (new URLSearchParams(location.search).get("secondaries") ?? "")
    .split(",")
    .map((pair) => pair.split(":"));
  const isPlaying = () => /^#(play$|game=)/.test(location.hash);
  /** @type {import("./program.js").Data} */
  let fetched;

  const rules = async () => (fetched ??= await (await fetch("play.json")).json());

  /** @type {(data: import("./program.js").Data, side: string) => import("./program.js").Data["secondaries"]} */
  const rolledFor = (data, side) => data.secondaries.filter(({ id }) => asked.some(([a, b]) => a === side && b === id));

  async function showRolled() {
    const data = await rules();
    const entries = data.sides.flatMap((side, place) =>
      rolledFor(data, side.id).map(({ name, text }) =>
        el(
          "div",
          { class: "side", style: `--side:var(--side-${place + 1})` },
          el("p", { class: "side__name" }, `${side.name}'s secondary: ${name}`),
          text.map((words) => el("p", {}, words)),
        ),
      ),
    );
    fill(rolledList, entries);
  }

  async function follow() {
    if (!isPlaying()) return dialog.close();
    const [data, { play }] = await Promise.all([rules(), import("./screen.js")]);
    const sides = data.sides.map(({ id }) => [id, rolledFor(data, id).map(({ id }) => id)]);
    const rolled = Object.fromEntries(sides.filter(([, ids]) => ids.length));
    const code = location.hash === "#play" ? null : location.hash.slice("#game=".length);
    await play(dialog, data, { context: JSON.parse(element.dataset.context ?? "null"), rolled, code });
    failure.toggleAttribute("hidden", true);
    if (!isPlaying() || dialog.open) return;
    dialog.showModal();
    dialog.focus();
  }

  /** @param {unknown} error */
  function failed(error) {
    failure.removeAttribute("hidden");
    failure.scrollIntoView({ block: "center" });
    console.error(error);
  }

  // Following the link itself would scroll the page, and the player would lose their place in the rules.
  addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    if (link?.href !== `${location.href.split("#")[0]}#play`) return;
    event.preventDefault();
    history.pushState("from the rules", "", "#play");
    follow().catch(failed);
  });
  addEventListener("hashchange", () => follow().catch(failed));
  dialog.onclose = () => {
    if (!isPlaying() || dialog.open) return;
    if (history.state === "from the rules") return history.back();
    // The rules are not behind this in the history, so they go in front, and Back returns to the game.
    history.pushState(null, "", location.pathname + location.search);
    scrollTo(0, 0);
  };
  if (asked[0][0]) showRolled().catch(failed);
  follow().catch(failed);
}
