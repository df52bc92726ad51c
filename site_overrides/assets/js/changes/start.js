// Shows only the changes since the version that the reader last played.

import { load, save } from "../store.js";

/** @param {HTMLElement} element */
export function start(element) {
  const picker = /** @type {HTMLSelectElement} */ (element.querySelector("select"));
  const sections = /** @type {HTMLElement[]} */ ([...element.querySelectorAll(".since")]);
  const key = `played/${element.dataset.pack}`;

  /** @param {unknown} id */
  function show(id) {
    if (sections.some((section) => section.id === id)) picker.value = `${id}`;
    for (const section of sections) section.hidden = section.id !== picker.value;
  }

  show(load(key));
  show(location.hash.slice(1));
  addEventListener("hashchange", () => show(location.hash.slice(1)));
  picker.addEventListener("change", () => {
    show(picker.value);
    save(key, picker.value);
    history.replaceState(null, "", `#${picker.value}`);
  });
}
