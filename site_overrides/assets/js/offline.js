// Keeps the offline copy up to date, and says how it stands and whether this page may be showing old rules.
import { el } from "./dom.js";
import { BUILD, checkFreshness, freshness } from "./freshness.js";
import { ROOT } from "./tools.js";

// There are none over plain HTTP, or where the browser blocks storage.
const workers = navigator.serviceWorker;
const article = document.querySelector(".md-content__inner");
const status = el("p", { class: "offline-status quiet" });
const warning = el("p", { class: "offline quiet" });

/** @type {(text: string, label?: string, action?: () => unknown) => void} */
function tell(text, label = "OK", action) {
  document.querySelector(".toast")?.remove();
  const onclick = action ?? (() => document.querySelector(".toast")?.remove());
  const toast = el("div", { class: "toast", role: "status" }, text, el("button", { class: "button", onclick }, label));
  // While the play screen is open, nothing outside it can be seen or tapped.
  const place = () => (document.querySelector("dialog[open]") ?? document.body).append(toast);
  const watcher = new MutationObserver(() => toast.isConnected && place());
  for (const dialog of document.querySelectorAll("dialog")) watcher.observe(dialog, { attributeFilter: ["open"] });
  place();
}

/** @param {string} text */
function warn(text) {
  warning.textContent = text;
  article?.prepend(warning);
}

/** A scanned card gets no verdict from an old page, so that page is reloaded at once, but only once. */
function offerReload() {
  const isCard = new URLSearchParams(location.search).has("card") && !document.querySelector("dialog[open]");
  if (isCard && history.state?.reloadedFrom !== BUILD) {
    history.replaceState({ reloadedFrom: BUILD }, "");
    return location.reload();
  }
  tell("This site has been updated. Your game is kept.", "Reload", () => location.reload());
}

/** The browser can follow the host's redirect only once our worker is out of the way. */
async function leave() {
  await (await workers?.getRegistration(ROOT))?.unregister();
  for (const name of await caches.keys()) if (name.startsWith(`missiondeck ${ROOT} `)) await caches.delete(name);
  location.reload();
}

/** @returns {Promise<string | undefined>} the build that a reload would show, if our worker is serving this page */
function workersBuild() {
  const { port1, port2 } = new MessageChannel();
  workers?.controller?.postMessage("build", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, workers?.controller ? 2000 : 0);
  });
}

/**
 * Resolves once the site's latest worker has fetched every file, and rejects if it cannot.
 * @returns {Promise<boolean>} false if this browser keeps no copy
 */
async function saveCopy() {
  const registration = await workers?.register(`${ROOT}sw.js`, { updateViaCache: "none" }).catch((error) => {
    if (error instanceof TypeError) throw error;
  });
  if (!registration) return false;
  if (registration.active && !registration.installing) await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (worker?.state !== "activated") {
    if (!worker || worker.state === "redundant") throw new Error("The offline copy could not be saved");
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  return true;
}

async function markLinksThatNeedAConnection() {
  for (const link of article?.querySelectorAll("a") ?? []) {
    const isKept = !link.download && (await self.caches?.match(link.origin + link.pathname, { ignoreVary: true }));
    link.classList.toggle("needs-network", !isKept);
  }
}

/** @param {import("./freshness.js").Freshness} answer */
async function follow({ state, latest, asOf }) {
  warning.remove();
  for (const link of document.querySelectorAll(".needs-network")) link.classList.remove("needs-network");
  const isServed = !!workers?.controller;
  if (state === "moved" && isServed && !document.querySelector("dialog[open]")) return leave();
  if (state === "moved" || state === "gone") {
    const text = `This site is no longer at this address. These are its rules as of ${asOf}.`;
    return isServed ? (warn(text), tell(text, "Look for it", leave)) : undefined;
  }
  if (state === "outdated") warn("Newer rules are out: this page is old.");
  if (!latest) {
    if (state === "offline") warn(`No connection: these are the rules as of ${asOf}.`);
    if (((await workersBuild()) ?? BUILD) !== BUILD) offerReload();
    return markLinksThatNeedAConnection();
  }
  if (state === "outdated") isServed ? tell("Newer rules are out. Fetching them…") : offerReload();
  try {
    status.textContent = "Saving a copy for use offline…";
    const isKept = (isServed && (await workersBuild()) === latest) || (await saveCopy());
    status.textContent = isKept
      ? "Ready to use offline. Downloads, and old versions that you have not opened, need a connection."
      : "This browser keeps no copy for use offline.";
    if (state === "outdated" && isServed) offerReload();
  } catch {
    status.textContent = "The copy for use offline could not be saved. It will be tried again on the next page.";
    const isOld = state === "outdated";
    tell(isOld ? "Newer rules are out, but could not be fetched. This page is old." : status.textContent);
  }
}

export async function keepOffline() {
  if (!BUILD) return;
  article?.append(status);
  // The first visit fetches the whole site, which must not slow this page down.
  await new Promise((loaded) => addEventListener("load", loaded));
  const lookAgain = () => document.hidden || checkFreshness().then(follow);
  document.addEventListener("visibilitychange", lookAgain);
  addEventListener("online", lookAgain);
  await follow(await freshness);
}
