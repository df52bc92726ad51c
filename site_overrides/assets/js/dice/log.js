// The latest rolls on this device, newest first. Every tool that rolls adds to it.
import { load, save } from "../store.js";

/** @typedef {import("./roll.js").Roll & {what: string}} Entry */

const LONGEST = 30;
const saved = load("rolls");
/** @type {Entry[]} */
export const log = Array.isArray(saved) ? saved.filter((entry) => Array.isArray(entry?.faces)) : [];

/**
 * @param {import("./roll.js").Roll | null} rolled null clears the log
 * @param {string} what what the roll was for, and what it gave
 */
export function record(rolled, what = "") {
  log.splice(0, log.length, ...(rolled ? [{ ...rolled, what }, ...log.slice(0, LONGEST - 1)] : []));
  save("rolls", log);
  document.dispatchEvent(new Event("missiondeck:rolled"));
}
