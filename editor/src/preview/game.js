// Prepares the calculator in a preview.
import { fits } from "./assets/js/play/game.js";
import { toRecord } from "./assets/js/play/record.js";
import { readSaved, writeSaved } from "./assets/js/play/saved.js";
import { load, save } from "./assets/js/store.js";

const PATIENCE = 3000; // milliseconds

/**
 * A player's game keeps the rules that it began under. An author's takes the new ones, or is dropped if it cannot.
 * @param {any} rules
 * @param {any} [example] A game to put in its place.
 */
export function seatGame(rules, example) {
  const key = `game:${rules.pack}/${rules.mission}`;
  const record = example ? toRecord(rules, example) : readSaved(load(key), rules)?.steps.at(-1)?.record;
  save(key, record && fits(rules, record, true) ? writeSaved({ steps: [{ data: rules, record }], seen: "{}" }) : null);
}

/** The calculator opens again after each edit, and must not take the keyboard from the text. Settles once it has. */
export function openQuietly() {
  const dialog = document.querySelector("dialog");
  return new Promise((resolve) => {
    if (!dialog) return resolve(undefined);
    setTimeout(resolve, PATIENCE);
    dialog.showModal = () => void dialog.toggleAttribute("open", true);
    dialog.focus = () => {
      for (const name of ["showModal", "focus"]) Reflect.deleteProperty(dialog, name);
      resolve(undefined);
    };
  });
}
