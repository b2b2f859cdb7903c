import { childOf, isGroup, same, withValueAt, type Pointer, type Tree } from "./tree.ts";

export const PARAMETERS = "/parameters";
export const PROVIDER_OPTIONS = "/parameters/providerOptions";
export const FALLBACK_MODELS = "/fallbackModels";

/** The depth of `/parameters/providerOptions/<provider>/<option>`. */
const OPTION_DEPTH = 4;

/** What lies at a path, cut into the pieces that are set, merged and locked whole: parameters and providers' options. */
export function parameterEntries(value: unknown, path: Pointer = PARAMETERS): [Pointer, unknown][] {
  if (value === undefined) return [];
  if (!isGroup(value) || path.split("/").length > OPTION_DEPTH) return [[path, value]];
  return Object.entries(value).flatMap(([key, inner]) => parameterEntries(inner, childOf(path, key)));
}

/** The pieces that differ, each with its new value. Those that are gone come first, as `undefined`. */
export function changedParameters(before: unknown, after: unknown, path?: Pointer): [Pointer, unknown][] {
  const old = new Map(parameterEntries(before, path));
  const now = new Map(parameterEntries(after, path));
  return [...new Set([...old.keys(), ...now.keys()])]
    .filter((key) => !same(old.get(key), now.get(key)))
    .sort((a, b) => Number(now.has(a)) - Number(now.has(b)))
    .map((key) => [key, now.get(key)]);
}

/** The API's patch that turns the parameters that a layer stores into those that its form holds. */
export function parametersPatch(before: Tree, after: Tree): { set: Tree; unset: string[] } {
  const unset: string[] = [];
  let set: Tree = {};
  for (const [path, value] of changedParameters(before, after)) {
    const inner = path.slice(PARAMETERS.length);
    if (value === undefined) unset.push(inner);
    else set = withValueAt(set, inner, value);
  }
  return { set, unset };
}
