// What a file is, by its name, and how large it may be.

export const LARGEST = 50_000_000; // bytes, as in Python, which would need a copy of the file to say so
const LISTS = "stats|unit[-_]types|sheets|conditions|setup|secondaries|rules|tables|campaigns|errata";

/** @param {string} name */
export const isYaml = (name) => /\.ya?ml$/i.test(name);

/** @param {string} name */
export const isPicture = (name) => /\.(png|jpe?g|svg|webp|gif|avif|bmp|tiff?)$/i.test(name);

/** @param {string} name */
export const isFrozen = (name) => /^content\/[^/]+\/versions\//.test(name);

/** @param {string} name */
export const isPackFile = (name) => /^content\/[^/]+\/pack\.ya?ml$/.test(name);

/** @param {string} name */
export const isMission = (name) => isYaml(name) && /^content\/[^/]+\/missions\//.test(name);

/** @param {string} name */
export const packFolderOf = (name) => /^content\/(?!events\/)[^/]+(?=\/)/.exec(name)?.[0];

/** The one to open first: mission 1, if there is one. @param {import("../project/index.js").Project} project */
export function firstFile(project) {
  const names = project.names();
  const isFirst = (/** @type {string} */ name) => /^number: 1\s/m.test(new TextDecoder().decode(project.read(name)));
  return names.filter(isMission).find(isFirst) ?? names.find(isMission) ?? names.find(packFolderOf) ?? names[0] ?? "";
}

/** Its key in schema.json, if it has one. @param {string} name */
export function schemaOf(name) {
  if (!isYaml(name)) return undefined;
  if (name.startsWith("content/events/")) return "event";
  const inPack = /^content\/[^/]+\/(?:versions\/[^/]+\/)?(.*)\./.exec(name)?.[1] ?? "";
  if (inPack === "defaults") return "mission";
  const item = /^(mission|rule|table|campaign)s\//.exec(inPack)?.[1];
  return item ?? new RegExp(`^(pack|${LISTS})$`).exec(inPack)?.[0].replace("_", "-");
}
