/** Give a fresh Pyodide its packages. The worker does this, and so does the builder when it compiles them. */

import { decompress } from "brotli/decompress.js";
import { unzipSync } from "fflate";

import { loadGeos } from "./geos.js";

/** @param {import("pyodide").PyodideAPI} pyodide @param {Uint8Array[]} archives @param {string} geosAddress */
export async function installPackages(pyodide, archives, geosAddress) {
  const geos = loadGeos(geosAddress);
  const folder = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const archive of archives) {
    for (const [name, data] of Object.entries(unzipSync(archive))) {
      const path = `${folder}/${name}`;
      pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      pyodide.FS.writeFile(path, data, /** @type {{}} */ ({ canOwn: true }));
    }
  }
  pyodide.registerJsModule("geos_js", await geos);
  pyodide.registerJsModule("brotli_js", { decompress });
}
