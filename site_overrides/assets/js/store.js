// What a player has saved on this device. Sites on one host share storage, so each key starts with the site's path.
import { ROOT } from "./tools.js";

const PREFIX = `missiondeck:${ROOT.pathname}:`;

/**
 * @param {string} key
 * @returns {any} null if nothing readable is saved
 */
export function load(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value null removes it
 * @returns {boolean} false if storage is blocked or full
 */
export function save(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** Safari, and every browser on an iPhone, deletes a site's storage after seven days of use without a visit. */
export const isForgetful = () =>
  navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;
