import { isArray, isObject, type JsonObject } from "../json.ts";
import { childPointer } from "../pointer.ts";

export type RawSchema = JsonObject | boolean;

export interface Located {
  schema: RawSchema;
  pointer: string;
}

const HOLD_SCHEMAS = new Set([
  ...["allOf", "anyOf", "oneOf", "not", "if", "then", "else"],
  ...["additionalProperties", "unevaluatedProperties", "propertyNames"],
  ...["items", "prefixItems", "additionalItems", "unevaluatedItems", "contains"],
]);
const HOLD_NAMED_SCHEMAS = new Set([
  ...["properties", "patternProperties", "dependentSchemas", "dependencies"],
  ...["$defs", "definitions"],
]);

export function isSchema(value: unknown): value is RawSchema {
  return typeof value === "boolean" || isObject(value);
}

/** The schemas written directly inside this one. What `default` or `const` holds is data. */
export function subschemas({ schema, pointer }: Located): Located[] {
  return Object.entries(schema).flatMap(([keyword, held]: [string, unknown]) => {
    const at = childPointer(pointer, keyword);
    const several = HOLD_SCHEMAS.has(keyword) ? isArray(held) : HOLD_NAMED_SCHEMAS.has(keyword);
    if (!several) return HOLD_SCHEMAS.has(keyword) && isSchema(held) ? [{ schema: held, pointer: at }] : [];
    return Object.entries(held ?? {}).flatMap(([key, child]: [string, unknown]) =>
      isSchema(child) ? [{ schema: child, pointer: childPointer(at, key) }] : [],
    );
  });
}
