/** Keep the editor for use offline, and move to a new build on the visit after it has arrived. */

/** @param {Promise<unknown>} loaded Settles when Python is in, so that nothing is downloaded twice. */
export async function keepOffline(loaded) {
  try {
    const workers = navigator.serviceWorker;
    const waiting = workers.controller && (await workers.getRegistration())?.waiting;
    if (waiting && waiting.scriptURL === workers.controller?.scriptURL) {
      // Only now, before anyone has typed. Later, a reload would interrupt.
      const signal = AbortSignal.timeout(5000);
      workers.addEventListener("controllerchange", () => location.reload(), { signal });
      waiting.postMessage("take over");
    }
    await loaded.catch(() => {}); // A new build may be what fixes it.
    await (await workers.register("sw.js")).update();
  } catch {
    // There is no connection, or this browser keeps nothing, as in some private windows. The editor works without.
  }
}
