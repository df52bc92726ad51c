// Opens the play screen while the address ends in `#play` or holds a game, and shows the secondaries that were rolled.
// The rest of the calculator, and the mission's data, are fetched only then.
import { load, save } from "../store.js";
import { ROOT, enhance } from "../tools.js";

/**
 * A page may set `data-context` (an event, as JSON) at any time.
 * @param {HTMLElement} element
 */
export function start(element) {
  const dialog = /** @type {HTMLDialogElement} */ (element.querySelector("dialog"));
  const [rolledList, failure] = element.querySelectorAll(":scope > div");
  const isPlaying = () => /^#(play$|game=)/.test(location.hash);
  /** @type {import("./program.js").Data} */
  let fetched;

  const rules = async () => (fetched ??= await (await fetch("play.json", { cache: "no-cache" })).json());

  // The set-up saves its last secondaries, and a link from it names them, for another phone.
  const [, folder, mission] = /^(.*?\/)([^/]*)/.exec(decodeURI(location.pathname.slice(ROOT.pathname.length))) ?? [];
  const key = `rolled:${folder}`;
  const named = new URLSearchParams(location.search).get("secondaries");
  if (named) save(key, { mission, secondaries: named });
  /** @type {string} */
  const pairs = named ?? (load(key)?.mission === mission ? load(key).secondaries : "");

  /** @param {import("./program.js").Data} data */
  function rolledIn({ sides, secondaries }) {
    /** @type {(side: string) => string[]} */
    const own = (side) => secondaries.map(({ id }) => id).filter((id) => pairs.split(",").includes(`${side}:${id}`));
    return Object.fromEntries(sides.filter(({ id }) => own(id).length).map(({ id }) => [id, own(id)]));
  }

  async function listRolled() {
    const [data, { showRolled }] = await Promise.all([rules(), import("./rolled-secondaries.js")]);
    await showRolled(rolledList, data, rolledIn(data), () => (save(key, null), location.replace(location.pathname)));
    enhance(rolledList);
  }

  async function follow() {
    if (!isPlaying()) return dialog.close();
    const [data, { play }] = await Promise.all([rules(), import("./screen.js")]);
    const rolled = rolledIn(data);
    const code = location.hash === "#play" ? null : location.hash.slice("#game=".length);
    const campaign = /[?&]campaign=/.test(location.search) ? await import("../campaign/in-play.js") : undefined;
    await play(dialog, data, { context: JSON.parse(element.dataset.context ?? "null"), rolled, code }, campaign);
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
  if (pairs) listRolled().catch(failed);
  follow().catch(failed);
}
