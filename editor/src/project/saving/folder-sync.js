// Save a project to a folder that other programs may also change. Each side is compared with what the folder last held.

import { differing, digestsOf } from "../digests.js";
import { handlesIn, listHandle } from "../opening/folder.js";
import { readPlace } from "../opening/listing.js";

/** @import { Digests, Files } from "../digests.js" */
/** @import { Project } from "../project.js" */
/** @import { Folder } from "../storage/database.js" */
/** @typedef {(names: string[]) => Promise<"editor" | "folder" | undefined>} Ask Whose version to keep. */

/**
 * Write what changed here, and take in what changed there. The author decides about a file that changed in both, or
 * that has gone from the folder.
 * @param {Project} project
 * @param {Folder} folder
 * @param {Ask} ask
 * @returns {Promise<{written: string[], taken: string[]} | undefined>} Nothing if the author cancelled.
 */
export async function syncFolder(project, folder, ask) {
  /** @type {Map<string, {keep: "editor" | "folder", digest?: string}>} An answer is about one version of a file. */
  const answers = new Map();
  for (;;) {
    const theirs = await readFolder(folder);
    const there = await digestsOf(theirs);
    const ours = new Map([...project.snapshot()].filter(([name]) => name.startsWith(folder.prefix)));
    const here = await digestsOf(ours);
    const keeper = (/** @type {string} */ name) => {
      const [base, answer] = [folder.digests.get(name), answers.get(name)];
      if (there.get(name) === base) return "editor";
      if (here.get(name) === base && there.has(name)) return "folder";
      return answer?.digest === there.get(name) ? answer?.keep : undefined;
    };
    const names = differing(here, there).sort();
    const disputed = names.filter((name) => !keeper(name));
    if (disputed.length) {
      const keep = await ask(disputed);
      if (!keep) return undefined;
      for (const name of disputed) answers.set(name, { keep, digest: there.get(name) });
      continue; // either side may have changed again while the question was open
    }
    const written = names.filter((name) => keeper(name) === "editor");
    const taken = names.filter((name) => keeper(name) === "folder");
    if (taken.some((name) => project.read(name) !== ours.get(name))) continue;
    project.apply(Object.fromEntries(taken.map((name) => [name, theirs.get(name) ?? null])));
    await writeAndRecord(project, folder, there, ours, here, written);
    return { written, taken };
  }
}

/** @param {Folder} folder */
async function readFolder({ handle, prefix }) {
  return (await readPlace(handle.name, await listHandle(handle), { folder: `${handle.name}/`, prefix })).files;
}

/**
 * Records what the folder holds even if a file cannot be written, so that the next save carries on from there.
 * @param {Project} project
 * @param {Folder} folder
 * @param {Digests} there
 * @param {Files} ours
 * @param {Digests} here
 * @param {string[]} names
 */
async function writeAndRecord(project, folder, there, ours, here, names) {
  const digests = new Map(there);
  // Removals go last, so that a failure loses no renamed file; but first where only a name's letter case changed.
  const kept = new Set([...ours.keys()].map((name) => name.toLowerCase()));
  const turn = (/** @type {string} */ name) => (ours.has(name) ? 1 : kept.has(name.toLowerCase()) ? 0 : 2);
  try {
    for (const name of names.toSorted((one, other) => turn(one) - turn(other))) {
      const [data, digest, path] = [ours.get(name), here.get(name), name.slice(folder.prefix.length).split("/")];
      await (data ? writeFile(folder.handle, path, data) : removeFile(folder.handle, path)).catch((error) => {
        throw new Error(`${name} could not be saved in “${folder.handle.name}”. ${error.message}`);
      });
      if (digest) digests.set(name, digest);
      else digests.delete(name);
    }
  } finally {
    const outside = [...project.lastSave.digests].filter(([name]) => !name.startsWith(folder.prefix));
    const saved = new Map([...outside, ...digests]);
    await project.recordSave({ to: "folder", digests: saved, folder: { ...folder, digests } });
  }
}

/**
 * The browser writes beside the file and then renames, so it is never seen half written.
 * @param {FileSystemDirectoryHandle} folder
 * @param {string[]} path
 * @param {Uint8Array} data
 * @returns {Promise<void>}
 */
async function writeFile(folder, [name, ...rest], data) {
  if (rest.length) return writeFile(await folder.getDirectoryHandle(name, { create: true }), rest, data);
  const stream = await (await folder.getFileHandle(name, { create: true })).createWritable();
  await stream.write(/** @type {BufferSource} */ (data));
  await stream.close();
}

/**
 * Also removes the folders that this leaves empty.
 * @param {FileSystemDirectoryHandle} folder
 * @param {string[]} path
 */
async function removeFile(folder, [name, ...rest]) {
  if (rest.length) {
    const inner = await folder.getDirectoryHandle(name);
    await removeFile(inner, rest);
    if ((await handlesIn(inner)).length) return;
  }
  await folder.removeEntry(name);
}
