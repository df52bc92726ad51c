// Read and write zips.

import * as zip from "@zip.js/zip.js/lib/zip-core-custom.js";
import { leadsOut } from "./names.js";
import { readListing, tooManyFiles } from "./opening/listing.js";

/** @import { Files } from "./digests.js" */
/** @import { Entry } from "./opening/listing.js" */

// Far above the limit for a project, because a zip may also hold .git or .venv, which are not read.
const MOST_ENTRIES = 70_000;

zip.configure({ useWebWorkers: false });

/**
 * Nothing is unpacked until its name and size have passed, and an entry may not outgrow the size that it gave.
 * @param {File} file
 */
export async function openZip(file) {
  // A zip of a pack's files has no folder to name the pack, so the zip's name does, less a download's "(1)".
  const top = file.name.replace(/( ?\(\d+\))?\.zip$/i, "") || "missions";
  const reader = new zip.ZipReader(new zip.BlobReader(file), { checkCrc32: true, filenameValidation: "tolerant" });
  const listing = reader.getEntriesGenerator();
  /** @type {Entry[]} */
  const entries = [];
  for (let count = 0; ; count++) {
    const { value: entry, done } = await listing.next().catch(() => {
      throw new Error(`“${file.name}” is not a zip, or only a part of one. Choose a project’s zip or its folder.`);
    });
    if (done) return readListing(file.name, entries);
    if (count > MOST_ENTRIES) throw tooManyFiles(file.name);
    // Windows PowerShell writes backslashes, and some tools start each name with "./".
    const path = entry.filename.replaceAll("\\", "/").replace(/^(\.\/)+/, "");
    if (entry.directory || path.endsWith("/") || /(^|\/)Icon\r$/.test(path)) continue;
    if (leadsOut(path)) {
      throw new Error(`“${file.name}” was not opened: “${entry.filename}” in it would lie outside the project.`);
    }
    const read = () => unpack(file.name, entry);
    entries.push({ path: `${top}/${path}`, size: entry.uncompressedSize, isLink: entry.symlink, read });
  }
}

/**
 * @param {string} source
 * @param {import("@zip.js/zip.js").FileEntry} entry
 */
async function unpack(source, entry) {
  if (entry.encrypted) throw new Error(`“${source}” has a password. Unpack it, and open its folder.`);
  return entry.getData(new zip.Uint8ArrayWriter()).catch((error) => {
    if (error.message === zip.ERR_UNSUPPORTED_COMPRESSION) {
      throw new Error(`“${source}” is packed in a way that the editor cannot read. Unpack it, and open its folder.`);
    }
    throw new Error(`“${source}” is damaged: ${entry.filename} in it cannot be read. Try another copy.`);
  });
}

/** @param {Files} files */
export async function makeZip(files) {
  const writer = new zip.ZipWriter(new zip.BlobWriter("application/zip"), { dataDescriptor: false });
  for (const [name, data] of files) await writer.add(name, new zip.Uint8ArrayReader(data));
  return writer.close();
}
