import type { FrontMatter } from "./fields.ts";
import { isRecord } from "./values.ts";

type SpellingOf = FrontMatter["spellingOf"];

/** The schema, in which a `default`, `const` or `enum` that must be text is what was typed: `1.10`, not 1.1. */
export function withTypedTexts(schema: unknown, path: string[], spellingOf: SpellingOf): unknown {
  return mapChildren(schema, (child, key) => {
    const at = [...path, key];
    if (!isRecord(schema) || schema.type === undefined || isRecord(schema.type))
      return withTypedTexts(child, at, spellingOf);
    if (key === "default" || key === "const") return asDescribed(child, schema, at, spellingOf);
    if (key === "enum") return asDescribed(child, { items: schema }, at, spellingOf);
    return withTypedTexts(child, at, spellingOf);
  });
}

/** Front matter keeps `1.0` and `True` as text. This gives them back the types that YAML reads. */
export function withYamlTypes(value: unknown, path: string[], spellingOf: SpellingOf): unknown {
  if (typeof value !== "string" || spellingOf(path) !== value)
    return mapChildren(value, (child, key) => withYamlTypes(child, [...path, key], spellingOf));
  if (/^(true|false)$/i.test(value)) return value.toLowerCase() === "true";
  return Number.isFinite(Number(value)) ? Number(value) : value;
}

/** In `type: [string, null]` YAML reads a null, where JSON Schema wants the type's name. */
export function withNullTypesNamed(schema: unknown): unknown {
  return mapChildren(schema, (child, key) => {
    if (key === "type" && Array.isArray(child)) return child.map((type: unknown) => type ?? "null");
    const isBranch = ["anyOf", "oneOf"].includes(key) && Array.isArray(child);
    const named = (branch: unknown): unknown =>
      isRecord(branch) && branch.type === null ? { ...branch, type: "null" } : branch;
    return withNullTypesNamed(isBranch ? child.map(named) : child);
  });
}

function asDescribed(value: unknown, schema: unknown, path: string[], spellingOf: SpellingOf): unknown {
  if (!isRecord(schema)) return value;
  const { type, items, properties, additionalProperties } = schema;
  if (typeof value === "number" || typeof value === "boolean") {
    const isText = [type].flat().every((it) => it === "string" || it === "null");
    return isText ? (spellingOf(path) ?? value) : value;
  }
  return mapChildren(value, (child, key) => {
    const property = (isRecord(properties) ? properties[key] : undefined) ?? additionalProperties;
    return asDescribed(child, Array.isArray(value) ? items : property, [...path, key], spellingOf);
  });
}

function mapChildren(value: unknown, map: (child: unknown, key: string) => unknown): unknown {
  if (Array.isArray(value)) return value.map((item, index) => map(item, String(index)));
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, map(child, key)]));
}
