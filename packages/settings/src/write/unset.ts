import { getOwn, isArray, type JsonObject } from "../json.ts";
import { isGroup, isSecretPlaceholder } from "../placeholders.ts";
import { parsePointer } from "../pointer.ts";
import { isOldName, possibleFieldsOf } from "../schema/fields.ts";
import { Shape } from "../schema/shape.ts";
import { possibilitiesOf } from "../schema/traits.ts";
import type { Matcher } from "../patterns/matcher.ts";
import { cached } from "../cached.ts";
import type { SettingsIssue, Values } from "../types.ts";
import { quote } from "../validation/messages.ts";

/** Why a pointer can't be unset, judged by each of the given views of the values. */
export function checkUnset(pointer: string, views: Values[]): SettingsIssue | undefined {
  const refuse = (path: string, reason: string): SettingsIssue => ({
    code: "INVALID_VALUE",
    path,
    message: `Can't unset ${quote(pointer)}: ${reason}.`,
  });
  const keys = parsePointer(pointer);
  if (!keys)
    return refuse("", 'it isn\'t a JSON Pointer. Write it as "/group/name", with ~0 for ~ and ~1 for /');
  for (const view of views) {
    let holder: unknown = view;
    for (const key of keys) {
      if (isArray(holder)) return refuse(pointer, "it points into a list. Set or unset the whole list");
      if (isSecretPlaceholder(holder))
        return refuse(pointer, "it points into a secret. Set or unset all of it");
      holder = getOwn(holder, key);
    }
  }
  return undefined;
}

const withAllBranches = cached((shape: Shape) =>
  Shape.of([...new Set(shape.nodes.flatMap(possibilitiesOf))]),
);

/** Removes a value in place, under its old names too, and the objects that this empties. Says if it did. */
export function unsetAt(shape: Shape, object: JsonObject, keys: string[], matches: Matcher): boolean {
  const [key, ...rest] = keys;
  if (key === undefined)
    return Object.keys(object).filter((name) => Reflect.deleteProperty(object, name)).length > 0;

  const fields = possibleFieldsOf(shape);
  const oldNames = fields.oldNames.get(key)?.filter((name) => isOldName(fields, name)) ?? [];
  let removed = false;
  for (const name of [...oldNames, key]) {
    const held = getOwn(object, name);
    if (held === undefined) continue;
    if (rest.length > 0) {
      if (!isGroup(held) || !unsetAt(withAllBranches(shape).property(key, matches), held, rest, matches))
        continue;
      // An emptied object stays while it hides what is left under the old name.
      const hides = name === key && oldNames.some((oldName) => Object.hasOwn(object, oldName));
      removed = true;
      if (hides || Object.keys(held).length > 0) continue;
    }
    removed = Reflect.deleteProperty(object, name);
  }
  return removed;
}
