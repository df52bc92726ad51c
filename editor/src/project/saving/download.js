// Download the project as a zip, and say how to publish it.

import { openDialog } from "../../dialog.js";
import { el } from "../../dom.js";
import { digestsOf } from "../digests.js";
import { asFileName } from "../names.js";
import { counted, fileList } from "../wording.js";
import { makeZip } from "../zip.js";
import { missingFrame } from "./frame.js";

/** @import { Files } from "../digests.js" */
/** @import { Project } from "../project.js" */
/** @import { Python } from "../../python/client.js" */

const WORKFLOW = ".github/workflows/pages.yml";
const MOST_IN_ONE_UPLOAD = 100;

/**
 * The frame goes in the zip and not in the project, so each download carries the editor's own missiondeck.
 * @param {Project} project
 * @param {Pick<Python, "call">} python
 */
export async function download(project, python) {
  const status = el("p", { role: "status" }, "Adding the files that build and publish your site…");
  const hurry = el("button", { type: "button" }, "Download without waiting for them");
  const details = el("div", { class: "project-download" }, hurry);
  const closed = openDialog({ title: "Download", body: [status, details] });
  /** @type {{frame: Record<string, Uint8Array>, failure?: string}} */
  const { frame, failure } = await Promise.race([
    missingFrame(project, python).then(
      (frame) => ({ frame }),
      (error) => ({ frame: {}, failure: error.message }),
    ),
    new Promise((resolve) => (hurry.onclick = () => resolve({ frame: {}, failure: "Download again to add them." }))),
    closed.then(() => ({ frame: {} })),
  ]);
  if (!status.isConnected) return;
  const own = project.snapshot();
  const files = new Map([...own, ...Object.entries(frame)]);
  const name = `${asFileName(project.name)}.zip`;
  const link = el("a", { href: URL.createObjectURL(await makeZip(files)), download: name }, name);
  closed.then(() => setTimeout(() => URL.revokeObjectURL(link.href), 60_000));
  const removed = [...project.lastSave.digests.keys()].filter((each) => !files.has(each));
  const wasSaved = project.lastSave.to !== "nowhere";
  const hadFocus = document.activeElement === hurry;
  status.replaceChildren("Look for ", link, " in your downloads. The editor can open it again, in any browser.");
  details.replaceChildren(
    ...(failure
      ? [el("p", {}, `It has all your work, but may lack the files that publish it. ${failure}`)]
      : howToPublish(files, wasSaved ? removed : [])),
  );
  link.click();
  if (hadFocus) link.focus();
  await project.recordSave({ ...project.lastSave, to: "zip", digests: await digestsOf(own) });
}

/**
 * @param {Files} files
 * @param {string[]} removed
 */
function howToPublish(files, removed) {
  const bold = (/** @type {string} */ text) => el("strong", {}, text);
  const code = (/** @type {string} */ text) => el("code", {}, text);
  const batches =
    files.size > MOST_IN_ONE_UPLOAD
      ? ` This zip has ${counted(files.size, "file")} and GitHub takes ${MOST_IN_ONE_UPLOAD} at a time, so upload ` +
        "a few folders at a time, each into its own place."
      : "";
  const upload = ["choose ", bold("Add file → Upload files")];
  const first = [
    ["Unzip the download. GitHub cannot use the zip itself."],
    ["On github.com, make a new public repository, with a README."],
    ["In its ", bold("Settings → Pages"), ", set ", bold("Source"), " to ", bold("GitHub Actions"), "."],
    ["Under ", bold("Code"), ", ", ...upload, `. Drag in all that is inside the folder, and commit.${batches}`],
    [
      "If the repository shows no ",
      code(".github"),
      " folder, which many computers hide, choose ",
      bold("Add file → Create new file"),
      ". Name it ",
      code(WORKFLOW),
      ", paste the workflow, and commit. ",
      copyButton(files.get(WORKFLOW)),
    ],
    ["Open ", bold("Actions"), ". When the run has a green tick, it shows your site’s address."],
  ];
  const later = [
    ["Unzip the download. In your repository, ", ...upload, "."],
    ["Drag in ", code("content"), ", ", code("tools"), " and ", code("requirements.txt"), `, and commit.${batches}`],
    [
      "An upload removes nothing, so also delete on GitHub any file that you deleted or renamed here.",
      ...(removed.length ? [" Since your last save, that is:", fileList(removed)] : []),
    ],
  ];
  return [steps("Publish it on GitHub, for free", first), steps("Update a site that you have published", later)];
}

/**
 * @param {string} title
 * @param {(string | Node)[][]} items
 */
function steps(title, items) {
  return el("details", {}, el("summary", {}, title), el("ol", {}, ...items.map((item) => el("li", {}, ...item))));
}

/** @param {Uint8Array | undefined} workflow */
function copyButton(workflow) {
  const result = el("span", { role: "status" });
  const onclick = () =>
    navigator.clipboard.writeText(new TextDecoder().decode(workflow)).then(
      () => (result.textContent = " Copied."),
      () => (result.textContent = " The browser would not copy it. It is in the zip, under that name."),
    );
  return workflow ? el("span", {}, el("button", { type: "button", onclick }, "Copy the workflow"), result) : "";
}
