// A project's files: held in memory, stored behind each edit, and kept in step with other tabs.

import { differing, digestsOf, sameBytes } from "./digests.js";
import { faultInNames } from "./names.js";
import * as database from "./storage/database.js";
import { readJournals, writeJournal } from "./storage/journal.js";

/** @import { Files } from "./digests.js" */
/** @import { Clash, Edit, FileRecord, LastSave, ProjectRecord, Stamp } from "./storage/database.js" */

const RETRY_MILLISECONDS = 5000;

/** The name of a project's lock, and of the channel between its tabs. @param {string} id */
const sharedName = (id) => `missiondeck-editor/${id}`;

/**
 * Fires `change`, with `detail: {names, origin}`, when files change here or in another tab. Fires `status` when
 * `problem`, `notices` or `lastSave` may have changed.
 */
export class Project extends EventTarget {
  /** Why edits are not being stored, if they are not. */
  problem = "";
  /** @type {string[]} What the author has yet to be told. */
  notices = [];

  /** @type {Files} */
  #files = new Map();
  /** @type {Map<string, Stamp>} Of each stored file, as this tab last saw it. */
  #stamps = new Map();
  /** @type {Map<string, Edit>} */
  #unstored = new Map();
  #writer = crypto.randomUUID();
  #count = 0;
  #isStored = false;
  #isJournalled = true;
  /** @type {Promise<void>} Reading and writing take turns. */
  #queue = Promise.resolve();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retry;
  #channel;

  /**
   * Use `create` or `open`.
   * @param {ProjectRecord} record
   * @param {LastSave} lastSave
   * @param {BroadcastChannel} channel
   */
  constructor({ id, name }, lastSave, channel) {
    super();
    this.id = id;
    this.name = name;
    this.lastSave = lastSave;
    this.#channel = channel;
    channel.onmessage = ({ data }) => this.#inTurn(() => this.#follow(data));
    // Held for as long as the page is open, so that no other tab deletes the project.
    navigator.locks.request(sharedName(id), { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
    addEventListener("beforeunload", (event) => {
      if (this.#unstored.size && (this.problem || !this.#isJournalled)) event.preventDefault();
    });
  }

  /**
   * A new project. If it cannot be stored it still opens, with a `problem`.
   * @param {string} name
   * @param {Files} files
   * @param {LastSave} lastSave
   */
  static async create(name, files, lastSave) {
    const id = crypto.randomUUID();
    const project = new Project({ id, name, edited: Date.now() }, lastSave, new BroadcastChannel(sharedName(id)));
    project.#files = files;
    await project.stored();
    return project;
  }

  /**
   * A stored project, with any edits that a closed page left in its journal.
   * @param {string} id
   */
  static async open(id) {
    const channel = new BroadcastChannel(sharedName(id));
    /** @type {string[]} What other tabs store while this one reads. */
    const missed = [];
    channel.onmessage = ({ data }) => missed.push(...data);
    const { clashes, refused } = await storeJournals(id, channel);
    const found = await database.readProject(id);
    if (!found) return void channel.close();
    const project = new Project(found.record, found.lastSave, channel);
    project.#isStored = true;
    for (const file of found.files) project.#take(file.name, file);
    for (const edit of refused.flatMap((journal) => journal.edits)) project.#note(edit);
    project.#journal();
    if (project.#isJournalled) for (const journal of refused) journal.discard();
    project.notices = clashes.map(describeClash);
    project.#inTurn(() => project.#follow(missed));
    await project.stored();
    return project;
  }

  names() {
    return [...this.#files.keys()].sort();
  }

  /** @param {string} name */
  read(name) {
    return this.#files.get(name);
  }

  /** Every file as it is now. Later edits do not change the result. */
  snapshot() {
    return new Map(this.#files);
  }

  /**
   * Write files, and remove those given as null. If a name is not allowed, nothing changes and the error says why.
   * @param {Record<string, Uint8Array | null>} changes
   * @param {unknown} [origin] Passed on in the event, so that a listener can tell its own changes.
   */
  apply(changes, origin) {
    const changed = Object.entries(changes).filter(([name, data]) => !sameBytes(data, this.#files.get(name)));
    if (!changed.length) return;
    const added = changed.map(([name]) => name).filter((name) => !this.#files.has(name));
    const fault = added.length && faultInNames([...this.names().filter((name) => changes[name] !== null), ...added]);
    if (fault) throw new Error(fault);
    // Some browsers put this to the author, so it waits until there is something to lose.
    if (!this.#count) navigator.storage?.persist?.().catch(() => {});
    const stamp = { writer: this.#writer, count: ++this.#count };
    for (const [name, data] of changed) this.#note({ name, data, stamp, base: this.#stamps.get(name) });
    this.#journal();
    this.stored();
    this.#announce(
      changed.map(([name]) => name),
      origin,
    );
  }

  /** Settles once every edit so far is stored, or `problem` says why not. */
  stored() {
    return this.#inTurn(() => this.#store());
  }

  /** The files that differ from the last save to a zip or a folder. */
  async unsaved() {
    return differing(this.lastSave.digests, await digestsOf(this.#files));
  }

  /** @param {LastSave} lastSave */
  recordSave(lastSave) {
    return this.#inTurn(async () => {
      this.lastSave = lastSave;
      if (!this.#isStored) return;
      await database.writeLastSave(this.id, lastSave);
      this.#channel.postMessage([]);
    });
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    this.#queue = this.#queue
      .then(work)
      .catch((error) => {
        this.problem = database.storageProblem(error);
        clearTimeout(this.#retry);
        this.#retry = setTimeout(() => this.stored(), RETRY_MILLISECONDS);
      })
      .then(() => void this.dispatchEvent(new Event("status")));
    return this.#queue;
  }

  async #store() {
    if (this.#isStored && this.#unstored.size) await this.#storeEdits();
    if (!this.#isStored) await this.#storeWhole();
    this.problem = "";
  }

  async #storeEdits() {
    const edits = [...this.#unstored.values()];
    const clashes = await database.writeEdits(this.id, edits);
    if (!clashes) return void (this.#isStored = false); // the browser has cleared its storage
    this.#settle(edits);
    this.notices.push(...clashes.map(describeClash));
    const names = [...edits.map((edit) => edit.name), ...clashes.map((clash) => clash.copy)];
    this.#channel.postMessage(names);
    await this.#reread(names);
  }

  async #storeWhole() {
    const [edits, files] = [[...this.#unstored.values()], this.snapshot()];
    const stamp = { writer: this.#writer, count: this.#count };
    await database.addProject({ id: this.id, name: this.name, edited: Date.now() }, files, this.lastSave, stamp);
    this.#isStored = true;
    this.#stamps = new Map([...files.keys()].map((name) => [name, stamp]));
    this.#settle(edits);
  }

  /** @param {Edit[]} edits Those that are now in the database. */
  #settle(edits) {
    for (const edit of edits) if (this.#unstored.get(edit.name) === edit) this.#unstored.delete(edit.name);
    this.#journal();
  }

  #journal() {
    this.#isJournalled = writeJournal(this.id, this.#writer, [...this.#unstored.values()]);
  }

  /** Take in what another tab has stored: these files, or with none, a save. @param {string[]} names */
  async #follow(names) {
    if (names.length) await this.#reread(names);
    else this.lastSave = (await database.readLastSave(this.id)) ?? this.lastSave;
  }

  /** @param {string[]} names */
  async #reread(names) {
    const records = await database.readFiles(this.id, names);
    const changed = [];
    for (const [index, name] of names.entries()) {
      if (this.#unstored.has(name)) continue; // storing that edit will find any clash
      if (!sameBytes(records[index]?.data, this.#files.get(name))) changed.push(name);
      this.#take(name, records[index]);
    }
    if (changed.length) this.#announce(changed, "another tab");
  }

  /**
   * @param {string} name
   * @param {FileRecord | undefined} record
   */
  #take(name, record) {
    if (record) {
      this.#files.set(name, record.data);
      this.#stamps.set(name, record.stamp);
    } else {
      this.#files.delete(name);
      this.#stamps.delete(name);
    }
  }

  /** @param {Edit} edit */
  #note(edit) {
    if (edit.data) this.#files.set(edit.name, edit.data);
    else this.#files.delete(edit.name);
    this.#unstored.set(edit.name, edit);
  }

  /**
   * @param {string[]} names
   * @param {unknown} origin
   */
  #announce(names, origin) {
    this.dispatchEvent(new CustomEvent("change", { detail: { names, origin } }));
  }
}

/**
 * `refused` are the journals for which the database has no room.
 * @param {string} id
 * @param {BroadcastChannel} channel
 */
async function storeJournals(id, channel) {
  /** @type {Clash[]} */
  const clashes = [];
  const refused = [];
  for (const { edits, discard } of readJournals(id)) {
    try {
      clashes.push(...((await database.writeEdits(id, edits)) ?? []));
      discard();
      channel.postMessage([...edits.map((edit) => edit.name), ...clashes.map((clash) => clash.copy)]);
    } catch {
      refused.push({ edits, discard });
    }
  }
  return { clashes, refused };
}

/** @param {Clash} clash */
function describeClash({ name, copy }) {
  return `Two tabs changed ${name} at once. It has the other tab’s text, and this tab’s is kept as ${copy}.`;
}

/**
 * Delete a stored project, unless a tab has it open.
 * @param {string} id
 * @returns {Promise<boolean>} Whether it was deleted.
 */
export async function deleteProject(id) {
  return await navigator.locks.request(sharedName(id), { ifAvailable: true }, async (lock) => {
    if (!lock) return false;
    await database.deleteProject(id);
    for (const journal of readJournals(id)) journal.discard();
    return true;
  });
}
