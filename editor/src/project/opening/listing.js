// Find the project among the files of a zip or a folder, and read just those.

import { faultInNames, isGitFolder } from "../names.js";

/** @import { Files } from "../digests.js" */
/**
 * @typedef {object} Entry A file that has not been read yet.
 * @property {string} path It starts with the name of the zip or folder that the author chose.
 * @property {number} size
 * @property {boolean} [isLink]
 * @property {() => Promise<Uint8Array>} read
 */
/**
 * @typedef {object} Place
 * @property {string} folder The entries' folder that holds the project, or a part of one. It ends in a slash.
 * @property {string} prefix Where that folder lies in the project, such as "" or "content/".
 */
/**
 * @typedef {object} Opened
 * @property {string} name
 * @property {Files} files
 * @property {string[]} notices
 * @property {Place} place
 */

export const MOST_FILES = 10_000;
const MOST_MEGABYTES = 250;

const NOBODYS_WORK = new RegExp(
  String.raw`^(__MACOSX|\.DS_Store|\._.*|(eh)?thumbs\.db|desktop\.ini|icon\r|.*zone\.identifier|.*\.crswap` +
    String.raw`|node_modules|\.venv|__pycache__|\.\w+_cache|\.hypothesis)$`,
  "i",
);
const PACK_FILE = /(?<=\/)pack\.ya?ml$/i;

/** Whether a file or folder of this name is made by a system or a tool. @param {string} name */
export const isClutter = (name) => NOBODYS_WORK.test(name) || isGitFolder(name);

/**
 * Whether this is a folder that `missiondeck build` writes.
 * @param {string} name
 * @param {(name: string) => boolean} isBeside
 */
export const isBuilt = (name, isBeside) => (name === "build" || name === "site") && isBeside("mkdocs.yml");

/** @param {string} source */
export function tooManyFiles(source) {
  const most = MOST_FILES.toLocaleString("en");
  return new Error(`“${source}” holds more than ${most} files. Choose just the folder of your missions.`);
}

/**
 * Leave out clutter and built folders.
 * @param {Entry[]} entries
 */
function withoutClutter(entries) {
  const paths = new Set(entries.map((entry) => entry.path));
  return entries.filter(({ path }) => {
    const parts = path.split("/");
    const isBeside = (/** @type {number} */ depth) => (/** @type {string} */ name) =>
      paths.has([...parts.slice(0, depth), name].join("/"));
    return !parts.some((part, depth) => depth && (isClutter(part) || isBuilt(part, isBeside(depth))));
  });
}

/** @param {string} folder */
const parentOf = (folder) => folder.replace(/[^/]*\/$/, "");
/** @param {string} folder */
const nameOf = (folder) => folder.split("/").at(-2) ?? "";

/**
 * The packs nearest the top show what was chosen: a project, its content/, or a pack. Deeper ones are frozen
 * versions, or a repository's examples.
 * @param {string} source
 * @param {string[]} paths
 * @returns {Place}
 */
function findPlace(source, paths) {
  const all = paths.filter((path) => PACK_FILE.test(path)).map((path) => path.replace(PACK_FILE, ""));
  const depth = Math.min(...all.map((folder) => folder.split("/").length));
  const packs = [...new Set(all.filter((folder) => folder.split("/").length === depth))];
  const parents = [...new Set(packs.map(parentOf))];
  if (!packs.length) {
    throw new Error(
      `There are no missions in “${source}”: it has no pack.yaml. To bring in a document, start from the starter ` +
        "pack and choose Import.",
    );
  }
  if (parents.length > 1) {
    const names = parents.map((parent) => (nameOf(parent) === "content" ? parentOf(parent) : parent).slice(0, -1));
    throw new Error(`“${source}” holds several projects: ${names.slice(0, 5).join(", ")}. Choose one of them.`);
  }
  const [content] = parents;
  if (nameOf(content) === "content" && parentOf(content)) return { folder: parentOf(content), prefix: "" };
  const isContent = nameOf(content) === "content" || paths.some((path) => path.startsWith(`${content}events/`));
  if (content && (isContent || packs.length > 1)) return { folder: content, prefix: "content/" };
  return { folder: packs[0], prefix: `content/${nameOf(packs[0])}/` };
}

/**
 * Read the files that lie at a place.
 * @param {string} source The zip's or folder's name, for messages.
 * @param {Entry[]} entries
 * @param {Place} place
 */
export async function readPlace(source, entries, { folder, prefix }) {
  const inside = withoutClutter(entries).filter((entry) => entry.path.startsWith(folder));
  const nameFor = (/** @type {Entry} */ entry) => prefix + entry.path.slice(folder.length);
  const wanted = inside.filter((entry) => !entry.isLink);
  if (wanted.length > MOST_FILES) throw tooManyFiles(source);
  const fault = faultInNames(wanted.map(nameFor));
  if (fault) throw new Error(`“${source}” cannot be opened. ${fault}`);
  if (wanted.reduce((sum, entry) => sum + entry.size, 0) > MOST_MEGABYTES * 1e6) {
    const largest = wanted.reduce((one, other) => (other.size > one.size ? other : one));
    throw new Error(
      `“${source}” is too large: the editor opens up to ${MOST_MEGABYTES} MB of files. ` +
        `Its largest is ${nameFor(largest)}, at ${Math.ceil(largest.size / 1e6).toLocaleString("en")} MB.`,
    );
  }
  /** @type {Files} */
  const files = new Map();
  for (const entry of wanted) files.set(nameFor(entry), await entry.read());
  return { files, links: inside.filter((entry) => entry.isLink).map(nameFor) };
}

/**
 * @param {string} source
 * @param {Entry[]} entries
 * @returns {Promise<Opened>}
 */
export async function readListing(source, entries) {
  const real = withoutClutter(entries).filter((entry) => !entry.isLink);
  if (real.length > MOST_FILES) throw tooManyFiles(source);
  const place = findPlace(
    source,
    real.map((entry) => entry.path),
  );
  const { files, links } = await readPlace(source, entries, place);
  const notices = links.length ? [`These are only links to other files, and were left out: ${links.join(", ")}.`] : [];
  const packs = [...files.keys()].map((name) => name.match(/^content\/([^/]+)\/pack\.ya?ml$/)?.[1]).filter(Boolean);
  return { name: nameOf(place.folder) === "content" ? packs.join(", ") : nameOf(place.folder), files, notices, place };
}
