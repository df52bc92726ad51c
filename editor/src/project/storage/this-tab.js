// Which project this tab has open, so that a reload comes back to it.

const KEY = "missiondeck-editor/project";

export function tabsProject() {
  try {
    return sessionStorage.getItem(KEY);
  } catch {
    return null;
  }
}

/** @param {string | null} id */
export function setTabsProject(id) {
  try {
    if (id) sessionStorage.setItem(KEY, id);
    else sessionStorage.removeItem(KEY);
  } catch {
    // Storage is blocked, which the project reports.
  }
}
