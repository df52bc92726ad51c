// The files that make a project build and publish: mkdocs.yml, the workflow, and missiondeck itself.

/** @import { Project } from "../project.js" */
/** @import { Python } from "../../python/client.js" */

/**
 * Those that the project lacks. They come from Python, so this waits for it to start.
 * @param {Project} project
 * @param {Pick<Python, "call">} python
 * @returns {Promise<Record<string, Uint8Array>>}
 */
export async function missingFrame(project, python) {
  const own = [...project.snapshot()].filter(([name]) => !name.startsWith("content/"));
  return (await python.call("complete_project", Object.fromEntries(own))).files;
}
