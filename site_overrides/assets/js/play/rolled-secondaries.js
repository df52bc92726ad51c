// Shows the secondaries that were rolled for a mission on its page, just as the pack's own page has them.
import { el, fill } from "../dom.js";

/**
 * An objective's words and tables, with its errata written out after them.
 * @type {(page: Document, id: string, address: string) => Element[]}
 */
function copyOf(page, id, address) {
  const copy = el("div");
  let part = page.getElementById(id)?.nextElementSibling;
  for (; part && !part.matches("h2, .credits"); part = part.nextElementSibling) copy.append(part.cloneNode(true));
  const marks = [...copy.querySelectorAll(".mark")];
  for (const erratum of new Set(marks.map((mark) => mark.getAttribute("popovertarget")))) {
    copy.append(page.getElementById(erratum ?? "")?.cloneNode(true) ?? "");
  }
  for (const each of copy.querySelectorAll(".mark, .note__close, .headerlink")) each.remove();
  for (const each of copy.querySelectorAll("[id]")) for (const name of ["id", "popover"]) each.removeAttribute(name);
  for (const link of copy.querySelectorAll("a")) link.href = `${new URL(link.getAttribute("href") ?? "", address)}`;
  return [...copy.children];
}

/**
 * @param {Element} list
 * @param {import("./program.js").Data} data
 * @param {Record<string, string[]>} rolled by side
 * @param {() => void} clear
 */
export async function showRolled(list, data, rolled, clear) {
  const address = `${new URL("../secondaries/", location.href)}`;
  const page = new DOMParser().parseFromString(await (await fetch(address)).text(), "text/html");
  const entries = data.sides.flatMap((side, place) =>
    data.secondaries
      .filter(({ id }) => rolled[side.id]?.includes(id))
      .map(({ id, name }) =>
        el(
          "div",
          { class: "side", style: `--side:var(--side-${place + 1})` },
          el("p", { class: "side__name" }, `${side.name}'s secondary: `, el("a", { href: `${address}#${id}` }, name)),
          copyOf(page, id, address),
        ),
      ),
  );
  const button = el("button", { class: "button", onclick: clear }, "Clear these secondaries");
  fill(list, entries, entries.length > 0 && el("p", {}, button));
}
