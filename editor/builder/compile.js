/** `node compile.js FOLDER` installs the folder's packages.zip in Pyodide, and runs compile_imported.py there. */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { argv } from "node:process";

import { loadPyodide } from "pyodide";

import { installPackages } from "../src/python/install.js";

const folder = argv[2];
const pyodide = await loadPyodide();
await installPackages(pyodide, [new Uint8Array(readFileSync(join(folder, "packages.zip")))], "geos-wasm");
pyodide.runPython(readFileSync(new URL("compile_imported.py", import.meta.url), "utf-8"));
for (const name of ["standard.zip", "installed.zip"]) writeFileSync(join(folder, name), pyodide.FS.readFile(name));
