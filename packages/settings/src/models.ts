import { cached } from "./cached.ts";
import { getOwn } from "./json.ts";
import { withPatterns } from "./patterns/matcher.ts";
import { replaceWhere } from "./placeholders.ts";
import { findPlaces, hasMark } from "./places.ts";
import type { SchemaNode } from "./schema/node.ts";
import { rootShape } from "./schema/shape.ts";
import type { SettingsSchema, Values } from "./types.ts";

function marksModel({ keywords }: SchemaNode): boolean {
  return getOwn(keywords["x-ui"], "widget") === "model";
}

const leadsToModel = cached((schema: SettingsSchema) => hasMark(schema, marksModel));

export function hasModels(schema: SettingsSchema | null): boolean {
  return schema !== null && leadsToModel(schema);
}

/** The values, with each name in a setting that has the `model` widget replaced. Such a setting may be a list. */
export function mapModels(
  schema: SettingsSchema | null,
  values: Values,
  replace: (model: string, path: string) => string,
): Values {
  if (!hasModels(schema)) return values;
  const places = withPatterns((matches) => findPlaces(rootShape(schema).nodes, values, matches, marksModel));
  return replaceWhere(
    values,
    (value, path) =>
      typeof value === "string" && (places.has(path) || places.has(path.replace(/\/\d+$/, ""))),
    (value, path) => replace(value as string, path),
  );
}
