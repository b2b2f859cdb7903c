import { isArray, isObject, setOwn, type JsonObject } from "./json.ts";
import { childPointer } from "./pointer.ts";
import type { SecretPlaceholder, Values } from "./types.ts";

export const SECRET_KEY = "$secret";

export function isSecretPlaceholder(value: unknown): value is SecretPlaceholder {
  return (
    isObject(value) &&
    typeof value.$secret === "string" &&
    Object.hasOwn(value, SECRET_KEY) &&
    Object.keys(value).length === 1
  );
}

/** An object that merges key by key, which a placeholder doesn't. */
export function isGroup(value: unknown): value is JsonObject {
  return isObject(value) && !isSecretPlaceholder(value);
}

/** A copy in which each placeholder is replaced. */
export function mapPlaceholders(
  values: Values,
  replace: (placeholder: SecretPlaceholder, path: string) => unknown,
): Values {
  return replaceWhere(values, isSecretPlaceholder, (value, path) =>
    replace(value as SecretPlaceholder, path),
  );
}

/** A copy in which the outermost values that pass the test are replaced. */
export function replaceWhere(
  values: Values,
  test: (value: unknown, path: string) => boolean,
  replace: (value: unknown, path: string) => unknown,
): Values {
  function copyObject(object: JsonObject, path: string): JsonObject {
    const result: JsonObject = {};
    for (const key of Object.keys(object)) setOwn(result, key, copy(object[key], childPointer(path, key)));
    return result;
  }
  function copy(value: unknown, path: string): unknown {
    if (test(value, path)) return replace(value, path);
    if (isArray(value)) return value.map((item, index) => copy(item, childPointer(path, index)));
    return isObject(value) ? copyObject(value, path) : value;
  }
  return copyObject(values, "");
}

/** Every object with a `$secret` key. One with other keys too would be a placeholder once it lost them. */
export function findPlaceholderLookalikes(value: unknown, path = ""): { path: string; value: JsonObject }[] {
  if (isObject(value) && Object.hasOwn(value, SECRET_KEY)) return [{ path, value }];
  if (!isObject(value) && !isArray(value)) return [];
  return Object.entries(value).flatMap(([key, child]) =>
    findPlaceholderLookalikes(child, childPointer(path, key)),
  );
}
