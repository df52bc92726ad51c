// List a folder's files, in each of the ways that browsers offer.

import { isBuilt, isClutter, MOST_FILES, readListing, tooManyFiles } from "./listing.js";

/** @import { Entry, Opened } from "./listing.js" */
/** @typedef {{name: string, children(): Promise<Item[]>} | {name: string, file(): Promise<File>}} Item */

/** The parts of File System Access that only some browsers have, and TypeScript leaves out. */
const browser = /** @type {{showDirectoryPicker?(options: object): Promise<FileSystemDirectoryHandle>}} */ (globalThis);

export const canSaveToFolder = () => Boolean(browser.showDirectoryPicker);

/**
 * Ask the author for a folder. Gives nothing if they cancel.
 * @param {"read" | "readwrite"} mode
 */
export async function pickFolder(mode) {
  try {
    return await browser.showDirectoryPicker?.({ id: "missiondeck", mode });
  } catch (error) {
    if (error instanceof Error && error.name === "AbortError") return undefined;
    throw error;
  }
}

/** @param {FileSystemDirectoryHandle} folder */
export async function handlesIn(folder) {
  const handles = [];
  for await (const handle of /** @type {any} */ (folder).values()) handles.push(handle);
  return /** @type {(FileSystemDirectoryHandle | FileSystemFileHandle)[]} */ (handles);
}

/**
 * @param {FileSystemDirectoryHandle | FileSystemFileHandle} handle
 * @returns {Item}
 */
function fromHandle(handle) {
  if (handle.kind === "file") return { name: handle.name, file: () => handle.getFile() };
  return { name: handle.name, children: async () => (await handlesIn(handle)).map(fromHandle) };
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Item}
 */
function fromDrop(entry) {
  const { name } = entry;
  if (entry.isFile) {
    return { name, file: () => new Promise((...settle) => /** @type {FileSystemFileEntry} */ (entry).file(...settle)) };
  }
  async function children() {
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    const items = [];
    for (;;) {
      /** @type {FileSystemEntry[]} They come a batch at a time. */
      const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
      if (!batch.length) return items;
      items.push(...batch.map(fromDrop));
    }
  }
  return { name, children };
}

/**
 * @param {string} path
 * @param {File} file
 * @returns {Entry}
 */
function entryOf(path, file) {
  return { path, size: file.size, read: async () => new Uint8Array(await file.arrayBuffer()) };
}

/** Clutter is not entered, so that a .git or a .venv costs nothing. @param {Item} top */
async function walk(top) {
  /** @type {Entry[]} */
  const entries = [];
  const waiting = [{ item: top, path: top.name }];
  for (const { item, path } of waiting) {
    if (waiting.length > 2 * MOST_FILES) throw tooManyFiles(top.name);
    if ("file" in item) {
      entries.push(entryOf(path, await item.file()));
      continue;
    }
    const children = await item.children();
    const isBeside = (/** @type {string} */ name) => children.some((child) => child.name === name);
    for (const child of children) {
      if (isClutter(child.name) || isBuilt(child.name, isBeside)) continue;
      waiting.push({ item: child, path: `${path}/${child.name}` });
    }
  }
  return entries;
}

/** @param {FileSystemDirectoryHandle} handle */
export const listHandle = (handle) => walk(fromHandle(handle));

/**
 * @param {FileSystemDirectoryHandle} chosen
 * @returns {Promise<Opened & {handle: FileSystemDirectoryHandle}>} `handle` is the folder at the project's place.
 */
export async function openHandle(chosen) {
  const opened = await readListing(chosen.name, await listHandle(chosen));
  let handle = chosen;
  for (const name of opened.place.folder.split("/").slice(1, -1)) handle = await handle.getDirectoryHandle(name);
  return { ...opened, handle };
}

/** @param {FileSystemEntry} entry */
export async function openDroppedFolder(entry) {
  return readListing(entry.name, await walk(fromDrop(entry)));
}

/** @param {File[]} files From an input with `webkitdirectory`. */
export function openChosenFiles(files) {
  const entries = files.map((file) => entryOf(file.webkitRelativePath, file));
  return readListing(entries[0]?.path.split("/")[0] ?? "That folder", entries);
}
