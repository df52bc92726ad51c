// Make a project from each of the things that the start screen offers.

import { digestsOf } from "../digests.js";
import { Project } from "../project.js";
import { listProjects } from "../storage/database.js";
import { openZip } from "../zip.js";
import { openChosenFiles, openDroppedFolder, openHandle } from "./folder.js";

/** @import { LastSave } from "../storage/database.js" */
/** @import { Opened } from "./listing.js" */
/** @typedef {{id: string, name: string, summary: string, missions: number}} Start */

/** @param {string} file */
async function fetchStart(file) {
  const response = await fetch(`starts/${file}`).catch(() => undefined);
  if (!response?.ok) throw new Error("The packs to start from did not load. Check your connection, and reload.");
  return response;
}

/** @returns {Promise<Start[]>} The starter pack is first. */
export async function listStarts() {
  return (await fetchStart("index.json")).json();
}

/**
 * @param {Opened & {handle?: FileSystemDirectoryHandle}} opened
 * @param {LastSave["to"]} to
 */
async function create({ name, files, notices, place, handle }, to) {
  const digests = await digestsOf(files);
  const taken = (await listProjects().catch(() => [])).map((each) => each.name);
  let free = name;
  for (let number = 2; taken.includes(free); number++) free = `${name} ${number}`;
  const folder = handle && { handle, prefix: place.prefix, digests };
  const project = await Project.create(free, files, { to, digests, ...(folder && { folder }) });
  project.notices.push(...notices);
  return project;
}

/** @param {Start} start */
export async function fromStart({ id, name }) {
  const file = new File([await (await fetchStart(`${id}.zip`)).blob()], `${id}.zip`);
  return create({ ...(await openZip(file)), name }, "nowhere");
}

/** @param {File} file */
export const fromZip = async (file) => create(await openZip(file), "zip");

/** @param {FileSystemDirectoryHandle} handle */
export const fromHandle = async (handle) => create(await openHandle(handle), "folder");

/** @param {File[]} files */
export const fromChosenFiles = async (files) => create(await openChosenFiles(files), "folder");

/**
 * Call this during the drop's event, after which the browser empties the transfer.
 * @param {DataTransfer} transfer
 */
export async function fromDrop(transfer) {
  const items = [...transfer.items].filter((item) => item.kind === "file");
  if (items.length !== 1) throw new Error("Drop one folder or one zip, with the whole project inside it.");
  const [item] = /** @type {(DataTransferItem & {getAsFileSystemHandle?(): Promise<FileSystemHandle>})[]} */ (items);
  const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
  if (!entry?.isDirectory && file) return fromZip(file);
  const handle = await item.getAsFileSystemHandle?.();
  if (handle) return fromHandle(/** @type {FileSystemDirectoryHandle} */ (handle));
  if (entry) return create(await openDroppedFolder(entry), "folder");
  throw new Error("That could not be read. Use one of the buttons to choose it.");
}
