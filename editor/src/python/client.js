/** The page's side of Python: start the worker, queue calls to it, and replace it if it crashes. */

/**
 * @typedef {{fraction: number, text: string}} Progress
 * @typedef {{ready: Promise<void>, call: (name: string, ...values: any[]) => Promise<any>}} Python
 * @typedef {{value?: unknown, error?: string, details?: string}} Reply
 * @typedef {keyof typeof FAILURES} Failure
 * @typedef {{progress?: Progress, ready?: true, reply?: Reply, failure?: Failure, details?: string}} Message
 */

const FAILURES = {
  download: "The checker could not be downloaded. Check your connection, then reload this page. You can still write.",
  old: "This browser is too old to run the checker. Update it, or use another. You can still write.",
  start: "The checker could not start. Reload this page, or try an up-to-date browser. You can still write.",
  crash: "The checker stopped, and has been started again. Your files are safe. If this repeats, undo your last edit.",
};

/** These came to each browser no sooner than the rest of what Pyodide and the worker need. */
const canRunPython = () => "DecompressionStream" in globalThis && "Exception" in (globalThis.WebAssembly ?? {});

/** One worker. Once it has failed, it refuses everything. */
class Runner {
  /** @type {Error | undefined} */
  failure;
  /** @type {{resolve: (reply: Reply) => void, reject: (error: Error) => void} | undefined} */
  #waiting;
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });

  /** @param {(progress: Progress) => void} onProgress */
  constructor(onProgress) {
    this.ready = this.#next();
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#fail(event.message ? "start" : "download", event.message);
    };
    this.#worker.onmessage = (/** @type {MessageEvent<Message>} */ { data }) => {
      if (this.failure) return;
      if (data.failure) this.#fail(data.failure, data.details);
      else if (data.progress) onProgress(data.progress);
      else this.#waiting?.resolve(data.reply ?? {});
    };
  }

  /** @param {string} name @param {unknown[]} values */
  run(name, values) {
    if (this.failure) return Promise.reject(this.failure);
    this.#worker.postMessage({ name, values });
    return this.#next();
  }

  /** @returns {Promise<Reply>} */
  #next() {
    return new Promise((resolve, reject) => (this.#waiting = { resolve, reject }));
  }

  /** @param {Failure} kind @param {string | undefined} details */
  #fail(kind, details) {
    this.failure = new Error(FAILURES[kind], { cause: details });
    this.#worker.terminate();
    this.#waiting?.reject(this.failure);
  }
}

/**
 * `call` runs a function of `missiondeck.editor`. Calls run in order, and an error's message is fit to show.
 * @param {(progress: Progress) => void} onProgress
 * @returns {Python}
 */
export function startPython(onProgress) {
  /** What the workspace holds, to fill a new worker's. @type {Map<string, Uint8Array | null>} */
  const files = new Map();

  async function start() {
    if (!canRunPython()) throw new Error(FAILURES.old);
    onProgress({ fraction: 0, text: "Loading the checker" });
    const runner = new Runner(onProgress);
    await runner.ready;
    if (files.size) await runner.run("write_files", [Object.fromEntries(files)]);
    onProgress({ fraction: 1, text: "The checker is ready" });
    return runner;
  }

  /** @param {string} name @param {any[]} values */
  async function run(name, values) {
    if (name === "write_files") for (const [file, data] of Object.entries(values[0])) files.set(file, data);
    if ((await started).failure) started = start();
    const { value, error, details } = await (await started).run(name, values);
    if (details) console.error(details);
    if (error !== undefined) throw new Error(error, { cause: details });
    return value;
  }

  let started = start();
  const ready = started.then(() => {});
  /** @type {Promise<unknown>} */
  let queue = ready.catch(() => {});
  return {
    ready,
    call(name, ...values) {
      const result = queue.then(() => run(name, values));
      queue = result.catch(() => {});
      return result;
    },
  };
}
