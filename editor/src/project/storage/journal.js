// Edits on their way to the database. A page can die before IndexedDB has answered, but localStorage is written at
// once. Each page has one key, and whoever opens the project next stores what is left there.

/** @import { Edit } from "./database.js" */

// localStorage holds about 5 MB for the whole site. Any YAML file fits in this, and a photograph does not.
const MOST_BYTES = 600_000;

/** The 1 is the version of what is stored. @param {string} id */
const prefix = (id) => `missiondeck-editor/journal/1/${id}/`;

/** @param {Uint8Array} data */
function toBase64(data) {
  let text = "";
  for (let at = 0; at < data.length; at += 8192) text += String.fromCharCode(...data.subarray(at, at + 8192));
  return btoa(text);
}

/** @param {string} text */
const fromBase64 = (text) => Uint8Array.from(atob(text), (character) => character.charCodeAt(0));

/**
 * Replace this page's journal.
 * @param {string} id
 * @param {string} writer
 * @param {Edit[]} edits
 * @returns {boolean} Whether it holds them all.
 */
export function writeJournal(id, writer, edits) {
  let room = MOST_BYTES;
  const size = (/** @type {Edit} */ edit) => edit.data?.length ?? 0;
  const fitting = edits.toSorted((one, other) => size(one) - size(other)).filter((edit) => (room -= size(edit)) >= 0);
  // A removal may be half of a renaming, whose other half did not fit.
  const kept = fitting.length < edits.length ? fitting.filter((edit) => edit.data) : fitting;
  const written = kept.map((edit) => ({ ...edit, data: edit.data && toBase64(edit.data) }));
  try {
    if (written.length) localStorage.setItem(prefix(id) + writer, JSON.stringify(written));
    else localStorage.removeItem(prefix(id) + writer);
  } catch {
    return !edits.length;
  }
  return kept.length === edits.length;
}

/**
 * The journals of every page that has had this project open.
 * @param {string} id
 * @returns {{edits: Edit[], discard(): void}[]}
 */
export function readJournals(id) {
  let stored;
  try {
    stored = Object.entries(localStorage).filter(([key]) => key.startsWith(prefix(id)));
  } catch {
    return [];
  }
  return stored.map(([key, text]) => ({
    edits: JSON.parse(text).map((/** @type {Omit<Edit, "data"> & {data: string | null}} */ edit) => ({
      ...edit,
      data: edit.data === null ? null : fromBase64(edit.data),
    })),
    discard() {
      if (localStorage.getItem(key) === text) localStorage.removeItem(key); // its page may still be adding to it
    },
  }));
}
