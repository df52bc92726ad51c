// What our JSON Schema allows at a path.
import { ENTRY } from "./yaml-path.js";

/** @import { Path } from "./yaml-path.js" */

/**
 * @typedef {{$ref?: string, anyOf?: Schema[], allOf?: Schema[], properties?: Record<string, Schema>, items?: Schema,
 *   additionalProperties?: Schema | false, enum?: unknown[], description?: string,
 *   definitions?: Record<string, Schema>}} Schema
 */

/** @type {Promise<Record<string, Schema>> | undefined} */
let fetched;

/**
 * Every form that the value at a path may take.
 * @param {string} kind
 * @param {Path} path
 */
export async function formsAt(kind, path) {
  fetched ??= fetch("schema.json").then((response) => response.json());
  const root = (await fetched.catch(() => void (fetched = undefined)))?.[kind] ?? {};

  /** @type {(schema: Schema) => Schema[]} */
  function formsOf(schema) {
    if (schema.$ref) return formsOf(root.definitions?.[schema.$ref.replace("#/definitions/", "")] ?? {});
    const choices = schema.anyOf ?? schema.allOf ?? [];
    // A list whose entries go by name may also be one bare entry. Its keys would be the wrong thing to offer.
    const isByName = choices.some((each) => each.items) && choices.some((each) => each.additionalProperties);
    return [schema, ...choices.filter((each) => !isByName || each.items || each.additionalProperties).flatMap(formsOf)];
  }

  /** @type {(form: Schema, step: Path[number]) => Schema | false | undefined} */
  const inner = ({ items, properties = {}, additionalProperties }, step) =>
    step === ENTRY ? items : Object.hasOwn(properties, step) ? properties[step] : additionalProperties;

  return path.reduce((forms, step) => forms.flatMap((form) => inner(form, step) || []).flatMap(formsOf), formsOf(root));
}

/** Each key with its description, less its other spellings. @param {Schema[]} forms */
export function keysOf(forms) {
  const keys = forms.flatMap((form) => Object.entries(form.properties ?? {}));
  const described = keys.map(([key, { description = "" }]) => ({ key, description }));
  return described.filter((one) => one === described.find((each) => each.description === one.description));
}

/** The words that it may be, if it is one of a few. @param {Schema[]} forms */
export function wordsOf(forms) {
  return [...new Set(forms.flatMap((form) => form.enum ?? []).filter((each) => typeof each === "string"))];
}
