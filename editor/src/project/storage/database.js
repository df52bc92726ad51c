// The projects in this browser, in IndexedDB. Every later release must open what is described here: to change it,
// raise VERSION and convert the records in `upgrade`.

import { openDB } from "idb";
import { sameBytes } from "../digests.js";

/** @import { Digests, Files } from "../digests.js" */
/** @typedef {{id: string, name: string, edited: number}} ProjectRecord `edited` is in milliseconds since 1970. */
/** @typedef {{writer: string, count: number}} Stamp The page that made an edit, and how many it had made. */
/** @typedef {{project: string, name: string, data: Uint8Array, stamp: Stamp}} FileRecord */
/**
 * @typedef {object} Folder A folder on the author's computer.
 * @property {FileSystemDirectoryHandle} handle
 * @property {string} prefix Where it lies in the project: "" for the whole, or such as "content/frontier/".
 * @property {Digests} digests What it held when it was last read or written.
 */
/**
 * @typedef {object} LastSave
 * @property {"nowhere" | "zip" | "folder"} to
 * @property {Digests} digests The project as it was then, or as it began.
 * @property {Folder} [folder]
 */
/**
 * @typedef {object} Edit
 * @property {string} name
 * @property {Uint8Array | null} data
 * @property {Stamp} stamp
 * @property {Stamp} [base] The stamp of the stored file that the edit was made to.
 */
/** @typedef {{name: string, copy: string}} Clash A file that another tab changed first, and where our edit went. */

const NAME = "missiondeck-editor";
const VERSION = 1;
// Outside content/, so that a copy is neither checked nor published.
const COPIES = "recovered";

/** @type {Promise<import("idb").IDBPDatabase> | undefined} */
let connection;

async function connect() {
  const forget = () => void (connection = undefined);
  connection ??= openDB(NAME, VERSION, {
    upgrade(database) {
      database.createObjectStore("projects", { keyPath: "id" });
      database.createObjectStore("files", { keyPath: ["project", "name"] });
      database.createObjectStore("saves");
    },
    blocking(_current, _wanted, event) {
      /** @type {IDBDatabase} */ (event.target).close();
      forget();
    },
    terminated: forget,
  });
  connection.catch(forget);
  return connection;
}

/** @param {string} id */
const filesOf = (id) => IDBKeyRange.bound([id], [id, []]);

/** @typedef {import("idb").IDBPTransaction<unknown, string[], "readwrite">} Transaction */

/**
 * Make all of the changes or none.
 * @template T
 * @param {(transaction: Transaction) => Promise<T>} work
 */
async function change(work) {
  const transaction = (await connect()).transaction(["projects", "files", "saves"], "readwrite");
  const [result] = await Promise.all([work(transaction), transaction.done]);
  return result;
}

/** @returns {Promise<ProjectRecord[]>} The latest first. */
export async function listProjects() {
  return (await (await connect()).getAll("projects")).sort((one, other) => other.edited - one.edited);
}

/**
 * @param {string} id
 * @returns {Promise<{record: ProjectRecord, files: FileRecord[], lastSave: LastSave} | undefined>}
 */
export async function readProject(id) {
  const transaction = (await connect()).transaction(["projects", "files", "saves"]);
  const [record, files, lastSave] = await Promise.all([
    transaction.objectStore("projects").get(id),
    transaction.objectStore("files").getAll(filesOf(id)),
    transaction.objectStore("saves").get(id),
  ]);
  return record && { record, files, lastSave };
}

/**
 * @param {string} id
 * @param {string[]} names
 * @returns {Promise<(FileRecord | undefined)[]>}
 */
export async function readFiles(id, names) {
  const { store } = (await connect()).transaction("files");
  return Promise.all(names.map((name) => store.get([id, name])));
}

/**
 * @param {string} id
 * @returns {Promise<LastSave | undefined>}
 */
export async function readLastSave(id) {
  return (await connect()).get("saves", id);
}

/**
 * @param {string} id
 * @param {LastSave} lastSave
 */
export async function writeLastSave(id, lastSave) {
  await (await connect()).put("saves", lastSave, id);
}

/**
 * @param {ProjectRecord} record
 * @param {Files} files
 * @param {LastSave} lastSave
 * @param {Stamp} stamp
 */
export function addProject(record, files, lastSave, stamp) {
  const records = [...files].map(([name, data]) => fileRecord(record.id, name, data, stamp));
  return change((transaction) =>
    Promise.all([
      transaction.objectStore("projects").add(record),
      transaction.objectStore("saves").put(lastSave, record.id),
      ...records.map((file) => transaction.objectStore("files").put(file)),
    ]),
  );
}

/**
 * @param {string} project
 * @param {string} name
 * @param {Uint8Array} data
 * @param {Stamp} stamp
 * @returns {FileRecord}
 */
function fileRecord(project, name, data, stamp) {
  // A view would be stored with the whole of its buffer.
  return { project, name, data: data.byteLength < data.buffer.byteLength ? data.slice() : data, stamp };
}

/** @param {string} id */
export function deleteProject(id) {
  return change((transaction) =>
    Promise.all([
      transaction.objectStore("projects").delete(id),
      transaction.objectStore("saves").delete(id),
      transaction.objectStore("files").delete(filesOf(id)),
    ]),
  );
}

/**
 * Store edits. Storing one twice does no harm, and none replaces a change that its writer had not seen.
 * @param {string} id
 * @param {Edit[]} edits
 * @returns {Promise<Clash[] | undefined>} Nothing if the project is not in the database.
 */
export function writeEdits(id, edits) {
  return change(async (transaction) => {
    const record = await transaction.objectStore("projects").get(id);
    if (!record) return undefined;
    await transaction.objectStore("projects").put({ ...record, edited: Date.now() });
    const clashes = [];
    for (const edit of edits) {
      const copy = await writeEdit(transaction, id, edit);
      if (copy) clashes.push({ name: edit.name, copy });
    }
    return clashes;
  });
}

/**
 * @param {Transaction} transaction
 * @param {string} id
 * @param {Edit} edit
 * @returns {Promise<string | undefined>} The name of the copy, if the edit had to become one.
 */
async function writeEdit(transaction, id, { name, data, stamp, base }) {
  const store = transaction.objectStore("files");
  /** @type {FileRecord | undefined} */
  const stored = await store.get([id, name]);
  const isOwn = stored?.stamp.writer === stamp.writer;
  if (stored && isOwn && stored.stamp.count >= stamp.count) return undefined;
  if (!stored || isOwn || (stored.stamp.writer === base?.writer && stored.stamp.count === base.count)) {
    await (data ? store.put(fileRecord(id, name, data, stamp)) : store.delete([id, name]));
    return undefined;
  }
  if (!data || sameBytes(data, stored.data)) return undefined;
  for (let number = 1; ; number++) {
    const copy = `${COPIES}/${number}-${name.split("/").at(-1)}`;
    const taken = await store.get([id, copy]);
    if (!taken) await store.put(fileRecord(id, copy, data, stamp));
    if (!taken || sameBytes(taken.data, data)) return copy;
  }
}

/** What went wrong with the browser's storage, for an author. @param {unknown} error */
export function storageProblem(error) {
  const name = error instanceof Error ? error.name : "";
  if (name === "QuotaExceededError") return "This browser’s storage is full.";
  if (name === "VersionError") return "A newer editor has been opened in this browser. Reload this page to use it.";
  return "This browser is not letting the editor store anything.";
}
