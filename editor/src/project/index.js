// The author's project: choosing one, keeping it in the browser, and saving it as files.

import "./project.css";

export { projectControls } from "./controls.js";
export { faultInNames } from "./names.js";
export { openProject } from "./opening/start-screen.js";
export { Project } from "./project.js";
