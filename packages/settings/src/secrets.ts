import { cached } from "./cached.ts";
import { withPatterns, type Matcher } from "./patterns/matcher.ts";
import { isSecretPlaceholder, replaceWhere } from "./placeholders.ts";
import { findPlaces, hasMark } from "./places.ts";
import type { SchemaNode } from "./schema/node.ts";
import { rootShape } from "./schema/shape.ts";
import { marksSecret } from "./schema/traits.ts";
import type { SettingsSchema, Values } from "./types.ts";

const leadsToSecret = cached((schema: SettingsSchema) => hasMark(schema, marksSecret));

export function hasSecrets(schema: SettingsSchema | null): boolean {
  return schema !== null && leadsToSecret(schema);
}

/** A copy of one layer's values, or of merged ones, in which each secret in plain text is replaced. */
export function mapSecrets(
  schema: SettingsSchema | null,
  values: Values,
  replace: (value: unknown, path: string) => unknown,
): Values {
  const places = hasSecrets(schema)
    ? withPatterns((matches) => findSecretPlaces(rootShape(schema).nodes, values, matches))
    : new Set<string>();
  const isPlain = (value: unknown): boolean => value != null && !isSecretPlaceholder(value);
  return replaceWhere(values, (value, path) => places.has(path) && isPlain(value), replace);
}

/** The paths in the value that are secret by any subschema that might apply. */
export function findSecretPlaces(start: SchemaNode[], root: unknown, matches: Matcher): Set<string> {
  return findPlaces(start, root, matches, marksSecret);
}
