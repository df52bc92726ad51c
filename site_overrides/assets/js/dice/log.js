// The latest throws on this device, newest first. Every tool that rolls adds to it.
import { load, save } from "../store.js";

/** @typedef {import("./throw.js").Throw & {what: string}} Entry */

const LONGEST = 30;
const saved = load("rolls");
/** @type {Entry[]} */
export const log = Array.isArray(saved) ? saved.filter((entry) => Array.isArray(entry?.faces)) : [];

/**
 * @param {import("./throw.js").Throw | null} thrown null clears the log
 * @param {string} what what the throw was for, and what it gave
 */
export function record(thrown, what = "") {
  log.splice(0, log.length, ...(thrown ? [{ ...thrown, what }, ...log.slice(0, LONGEST - 1)] : []));
  save("rolls", log);
  document.dispatchEvent(new Event("missiondeck:rolled"));
}
