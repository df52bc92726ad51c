/** The worker that runs Python. client.js starts it, and sends it one call at a time. */

import { decompress } from "brotli/decompress.js";

import { loadGeos } from "./geos.js";

/** @typedef {import("./client.js").Message} Message */

const BYTES = "\0bytes"; // as in editor_bridge.py
const PACKAGES = ["python/libraries.zip", "python/missiondeck.zip"];
const DOWNLOADING = 0.7; // its share of the progress bar

/** @param {Message} message @param {Transferable[]} transfer */
const tell = (message, transfer = []) => postMessage(message, { transfer });
/** @param {string} name */
const address = name => new URL(name, import.meta.url).href;

/** Count what is fetched. Pyodide fetches its own files, and would wait for ever for one that failed. */
function watchDownloads() {
  const total = Object.values(DOWNLOADS).reduce((sum, size) => sum + size);
  const plainFetch = fetch;
  let received = 0;

  /** @param {Response} response */
  async function count(response) {
    if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status}`);
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      received += part.value.length;
      const share = Math.min(received / total, 1);
      tell({ progress: { fraction: DOWNLOADING * share, text: `Loading the checker: ${Math.floor(100 * share)}%` } });
    }
  }

  globalThis.fetch = (...request) => {
    const response = plainFetch(...request);
    response.then(each => count(each.clone())).catch(error => tell({ failure: "download", details: String(error) }));
    return response;
  };
}

async function start() {
  watchDownloads();
  const packages = Promise.all(PACKAGES.map(async name => (await fetch(address(name))).arrayBuffer()));
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(address("python/pyodide.mjs"));
  const [pyodide, geos, archives] = await Promise.all([
    loadPyodide({ indexURL: address("python/") }),
    loadGeos(address("python/geos.js")),
    packages,
  ]);
  pyodide.registerJsModule("geos_js", geos);
  pyodide.registerJsModule("brotli_js", { decompress });
  tell({ progress: { fraction: 0.8, text: "Starting the checker" } });
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const archive of archives) pyodide.unpackArchive(archive, "zip", { extractDir });
  tell({ progress: { fraction: 0.9, text: "Starting the checker" } });
  return pyodide.pyimport("editor_bridge").call;
}

/** @param {any} call Python's function @param {string} name @param {unknown[]} values */
function answer(call, name, values) {
  /** @type {Uint8Array[]} */
  const sent = [];
  const request = JSON.stringify(values, (_, each) => each instanceof Uint8Array ? { [BYTES]: sent.push(each) - 1 } : each);
  const result = call(name, request, sent);
  /** @type {[string, Uint8Array<ArrayBuffer>[]]} */
  const [text, attached] = result.toJs();
  result.destroy();
  const reply = JSON.parse(text, attached.length ? (_, each) => attached[each?.[BYTES]] ?? each : undefined);
  tell({ reply }, attached.map(each => each.buffer));
}

start().then(
  call => {
    addEventListener("message", ({ data }) => {
      try {
        answer(call, data.name, data.values);
      } catch (error) { // The bridge catches Python's errors, so this one has broken Python itself.
        tell({ failure: "crash", details: String(error) });
      }
    });
    tell({ ready: true });
  },
  error => tell({ failure: "start", details: String(error) }),
);
