// Starts the service worker, and says so whenever this page may be showing old rules.
import { el } from "./dom.js";
import { ROOT } from "./tools.js";

/**
 * @param {string} text
 * @param {boolean} reload
 */
function tell(text, reload = false) {
  document.querySelector(".toast")?.remove();
  const onclick = () => (reload ? location.reload() : toast.remove());
  const button = el("button", { type: "button", class: "button", onclick }, reload ? "Reload" : "OK");
  const toast = el("div", { class: "toast", role: "status" }, text, button);
  // While the play screen is open, nothing outside it can be seen or tapped.
  const place = () => (document.querySelector("dialog[open]") ?? document.body).append(toast);
  const watcher = new MutationObserver(() => toast.isConnected && place());
  for (const dialog of document.querySelectorAll("dialog")) watcher.observe(dialog, { attributeFilter: ["open"] });
  place();
}

export async function keepOffline() {
  // There is none over plain HTTP, or where the browser blocks storage.
  const workers = navigator.serviceWorker;
  let kept = Boolean(workers?.controller);
  workers?.addEventListener("controllerchange", () => {
    if (kept) tell("This site has been updated. Your game is kept.", true);
    kept = true;
  });
  // The first visit fetches the whole site, which must not slow this page down.
  await new Promise((loaded) => addEventListener("load", loaded));
  const registration = await workers?.register(new URL("sw.js", ROOT), { updateViaCache: "none" }).catch(() => null);
  if (!registration) return;
  const watch = () => {
    const worker = registration.installing;
    if (!worker || !kept) return;
    tell("This page may be out of date. Fetching the latest rules…");
    worker.addEventListener("statechange", () => {
      if (worker.state === "redundant") tell("Newer rules are out, but could not be fetched. This page may be old.");
    });
  };
  const lookForUpdate = () => registration.update().catch(sayOffline);
  registration.addEventListener("updatefound", watch);
  document.addEventListener("visibilitychange", () => document.hidden || lookForUpdate());
  addEventListener("online", lookForUpdate);
  watch();
  if (kept) await lookForUpdate();
}

function sayOffline() {
  const page = document.querySelector(".md-content__inner");
  const note = el("p", { class: "offline quiet" }, "No connection: these are the rules as of your last visit.");
  if (!page?.querySelector(".offline")) page?.prepend(note);
}
