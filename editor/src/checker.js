// Keeps Python's copy of the files in step with the project, and previews and checks it after each pause in typing.

/** @import { Project } from "./project/index.js" */
/** @import { Python } from "./python/client.js" */

/**
 * @typedef {{file: string, line: number, column: number, end_line: number, end_column: number}} Location
 * @typedef {Location & {check: string, severity: "error" | "warning" | "note", pack: string, mission: string,
 *   message: string, help: string, replay: string, related: (Location & {label: string})[],
 *   erratum: {note: string} | null}} Finding
 */

const PAUSE = 300; // milliseconds

export class Checker {
  /** @type {Finding[]} */
  findings = [];
  /** Whether `findings` are those of the files as they are now. */
  isCurrent = false;
  hasChecked = false;
  /** Why the last check could not be made, if it could not. */
  failure = "";

  /** @type {Record<string, string>} Each pack's id, by its folder. */
  #packs = {};
  /** @type {Record<string, string>} The page of each file. One that cannot be read just now keeps its last. */
  #pages = {};
  #unsent;
  #timer = 0;
  #isWanted = false;
  #isRunning = false;
  #project;
  #python;
  #preview;
  #onFindings;

  /**
   * @param {Project} project
   * @param {Python} python
   * @param {() => Promise<void>} preview
   * @param {() => void} onFindings
   */
  constructor(project, python, preview, onFindings) {
    this.#project = project;
    this.#python = python;
    this.#preview = preview;
    this.#onFindings = onFindings;
    this.#unsent = new Set(project.names());
    project.addEventListener("change", (event) => {
      for (const name of /** @type {CustomEvent} */ (event).detail.names) this.#unsent.add(name);
      this.isCurrent = false;
      clearTimeout(this.#timer);
      this.#timer = window.setTimeout(() => this.refresh(), PAUSE);
    });
  }

  /** As Python's own `call`, on the files as they are now. @type {Python["call"]} */
  call(name, ...values) {
    const names = [...this.#unsent].filter((each) => each.startsWith("content/"));
    const files = Object.fromEntries(names.map((each) => [each, this.#project.read(each) ?? null]));
    this.#unsent.clear();
    const written = names.length && this.#python.call("write_files", files);
    return Promise.all([written, this.#python.call(name, ...values)]).then(([, value]) => value);
  }

  /** @param {string} folder */
  packIn(folder) {
    return this.#packs[folder] ?? folder.replace("content/", "");
  }

  /** @param {string} file @returns {string | undefined} */
  pageOf(file) {
    return this.#pages[file];
  }

  /** @param {string} address */
  fileAt(address) {
    return this.#project.names().find((name) => this.#pages[name] === address);
  }

  /** One runs at a time. Any that are asked for meanwhile become one more. */
  async refresh() {
    this.#isWanted = true;
    if (this.#isRunning) return;
    this.#isRunning = true;
    while (this.#isWanted) {
      this.#isWanted = false;
      await this.#refreshOnce();
    }
    this.#isRunning = false;
  }

  async #refreshOnce() {
    const start = performance.now();
    try {
      const { packs, pages } = await this.call("outline");
      [this.#packs, this.#pages] = [packs, { ...this.#pages, ...pages }];
      const previewed = this.#preview();
      if (!this.isCurrent) await this.#check();
      await previewed;
      performance.measure("refresh", { start });
    } catch (error) {
      this.failure = /** @type {Error} */ (error).message;
      this.#onFindings();
    }
  }

  async #check() {
    this.isCurrent = true;
    const { findings } = await this.call("check").catch((error) => {
      this.isCurrent = false;
      throw error;
    });
    if (!this.isCurrent) return; // their lines may have moved
    [this.findings, this.failure, this.hasChecked] = [findings, "", true];
    this.#onFindings();
  }
}
