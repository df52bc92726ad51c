// Starts Python and the workbench side by side, so that an author can type while Python loads.
import "../editor.css";
import { el, fill, find } from "./dom.js";
import { keepOffline } from "./offline/register.js";
import { openProject } from "./project/index.js";
import { startPython } from "./python/client.js";
import { openWorkbench } from "./workbench.js";

const loading = find("#loading");
const bar = el("progress", { "aria-label": "Loading the checker" });
const words = el("span", { role: "status" });

const python = startPython(({ fraction, text }) => {
  bar.value = fraction;
  if (words.textContent !== text) words.textContent = text;
  if (fraction === 1) fill(loading);
  else if (!bar.isConnected) fill(loading, bar, words);
});
python.ready.catch((error) => fill(loading, el("span", { class: "problem", role: "alert" }, error.message)));
keepOffline(python.ready);
openWorkbench(await openProject(find("main")), python);
