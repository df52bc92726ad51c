/** The worker that runs Python. client.js starts it, and sends it one call at a time. */

import { KEPT, keep, openKeptFiles } from "../offline/kept-files.js";
import { installPackages } from "./install.js";

/** @typedef {import("./client.js").Message} Message */

const BYTES = "\0bytes"; // as in editor_bridge.py
const PACKAGES = ["python/libraries.pack", "python/missiondeck.pack", "python/bytecode.pack"];
const DOWNLOADING = 0.7; // its share of the progress bar

/** @type {Promise<void>[]} */
const keeping = [];

/** @param {Message} message @param {Transferable[]} transfer */
const tell = (message, transfer = []) => postMessage(message, { transfer });
/** @param {string} name */
const address = (name) => new URL(name, import.meta.url).href;

/** @param {string} name A zip, compressed as a whole. */
async function download(name) {
  const { body } = await fetch(address(name));
  return new Uint8Array(await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

/** A browser's own cache may not hold files this large, and the service worker would then download them again. */
async function keepForOffline(/** @type {Response} */ response) {
  try {
    await keep(await openKeptFiles(address("./")), response.url, await response.blob());
  } catch {
    // This browser keeps nothing, or is full.
  }
}

/** Count what is fetched. Pyodide fetches its own files, and would wait for ever for one that failed. */
function watchDownloads() {
  const total = Object.values(DOWNLOADS).reduce((sum, size) => sum + size);
  const plainFetch = fetch;
  let received = 0;
  let shown = 0;

  /** @param {Response} response */
  async function count(response) {
    if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status}`);
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      received += part.value.length;
      const percent = Math.min(Math.floor((100 * received) / total), 100);
      if (percent > shown) {
        shown = percent;
        tell({ progress: { fraction: (DOWNLOADING * percent) / 100, text: `Loading the checker: ${percent}%` } });
      }
    }
  }

  globalThis.fetch = (...request) => {
    const response = plainFetch(...request);
    response
      .then((each) => {
        if (each.ok && !each.headers.has(KEPT)) keeping.push(keepForOffline(each.clone()));
        return count(each.clone());
      })
      .catch((error) => tell({ failure: "download", details: String(error) }));
    return response;
  };
}

async function start() {
  watchDownloads();
  const packages = Promise.all(PACKAGES.map(download));
  packages.catch(() => {}); // It is reported as a failed download.
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(address("python/pyodide.mjs"));
  const [pyodide, archives] = await Promise.all([loadPyodide({ indexURL: address("python/") }), packages]);
  await Promise.all(keeping);
  tell({ progress: { fraction: 0.8, text: "Starting the checker" } });
  await installPackages(pyodide, archives, address("python/geos.js"));
  tell({ progress: { fraction: 0.9, text: "Starting the checker" } });
  Object.assign(globalThis, { pyodide }); // for the console, and for tests
  return pyodide.pyimport("editor_bridge").call;
}

/** @param {any} call Python's function @param {string} name @param {unknown[]} values */
function answer(call, name, values) {
  /** @type {Uint8Array[]} */
  const sent = [];
  const request = JSON.stringify(values, (_, each) =>
    each instanceof Uint8Array ? { [BYTES]: sent.push(each) - 1 } : each,
  );
  const result = call(name, request, sent);
  /** @type {[string, Uint8Array<ArrayBuffer>[]]} */
  const [text, attached] = result.toJs();
  result.destroy();
  const reply = JSON.parse(text, attached.length ? (_, each) => attached[each?.[BYTES]] ?? each : undefined);
  tell(
    { reply },
    attached.map((each) => each.buffer),
  );
}

start().then(
  (call) => {
    addEventListener("message", ({ data }) => {
      try {
        answer(call, data.name, data.values);
      } catch (error) {
        // The bridge catches Python's errors, so this one has broken Python itself.
        tell({ failure: "crash", details: String(error) });
      }
    });
    tell({ ready: true });
  },
  // Each browser words it differently, but all name the module that they could not import.
  (error) =>
    tell({ failure: /import(ed|ing a) module/i.test(String(error)) ? "download" : "start", details: String(error) }),
);
