// The names that a project's files may have. They must stay inside its folder on every system.

const GIT_FOLDER = /^(\.git[. ]*|git~1)$/i; // Windows reads all of these as .git
const NOT_A_NAME = /^[. ]*$|^[a-z]:|[\\\p{Cc}]/iu;

/** @param {string} part */
export const isGitFolder = (part) => GIT_FOLDER.test(part);

/** Whether a path could name something outside the folder that it is written to. @param {string} path */
export const leadsOut = (path) => path.split("/").some((part) => NOT_A_NAME.test(part));

/** The name as Windows and macOS compare it. @param {string} name */
const folded = (name) => name.normalize("NFC").toLowerCase();

/**
 * Why these files cannot be in one project, or nothing if they can.
 * @param {Iterable<string>} names
 */
export function faultInNames(names) {
  /** @type {Map<string, string>} Each file and folder so far. A folder ends in a slash. */
  const seen = new Map();
  for (const name of names) {
    const parts = name.split("/");
    if (leadsOut(name) || parts.some(isGitFolder)) return `“${name}” cannot be the name of a file in a project.`;
    for (let length = 1; length <= parts.length; length++) {
      const path = parts.slice(0, length).join("/");
      const own = length < parts.length ? `${path}/` : path;
      const other = seen.get(folded(path));
      if (other === name) return `There are two files named “${name}”.`;
      if (other && other !== own) return `“${other}” and “${own}” are the same name on Windows and macOS. Rename one.`;
      seen.set(folded(path), own);
    }
  }
  return undefined;
}

/** A project's name, as the name of a zip or a folder. @param {string} name */
export function asFileName(name) {
  return (
    name
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join("-")
      .slice(0, 60) ?? "missions"
  );
}
