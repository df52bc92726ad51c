// Fetches and starts the tool that each element with `data-tool="NAME"` asks for.

/** The site's root, wherever it is published. */
export const ROOT = new URL("../../", import.meta.url);

/** @type {WeakSet<Element>} */
const started = new WeakSet();

/**
 * The tool NAME is the module `NAME/start.js`, which exports `start(element)`.
 * @param {ParentNode} container
 */
export function enhance(container) {
  for (const element of container.querySelectorAll("[data-tool]")) {
    if (!started.has(element)) {
      started.add(element);
      import(`./${element.getAttribute("data-tool")}/start.js`).then((tool) => tool.start(element), console.error);
    }
  }
}
