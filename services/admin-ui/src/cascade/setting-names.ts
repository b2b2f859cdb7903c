import type { View } from "../base/view.ts";
import { isGroup } from "../editing/tree.ts";
import { durationText } from "../ui/amounts.ts";
import { valueText } from "../ui/value-text.ts";

/** As much of a JSON Schema as it takes to name a setting. */
export interface Schema {
  $ref?: string;
  title?: string;
  description?: string;
  default?: unknown;
  properties?: Record<string, Schema>;
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
  "x-ui"?: { label?: unknown; unit?: unknown; widget?: unknown };
}

export interface Setting {
  name: string;
  schema: Schema;
  text(value: unknown): string;
}

/** The properties that a schema has itself, through `$ref`, or in any branch. */
export function propertiesOf(root: Schema, schema: Schema, seen = new Set<Schema>()): [string, Schema][] {
  if (!schema || seen.has(schema)) return [];
  seen.add(schema);
  const target = schema.$ref
    ?.split("/")
    .slice(1)
    .reduce<unknown>((node, key) => (node as Record<string, unknown> | undefined)?.[key], root);
  const others = [target as Schema, schema.anyOf, schema.oneOf, schema.allOf].flat();
  return [
    ...Object.entries(schema.properties ?? {}),
    ...others.flatMap((other) => (other ? propertiesOf(root, other, seen) : [])),
  ];
}

/** As a group's default, it only says that the defaults of the members apply. */
export function isEmptyGroup(value: unknown): boolean {
  return isGroup(value) && Object.keys(value).length === 0;
}

/** The setting at these keys, under the name and in the unit that its form uses. */
export function settingAt(view: View, root: Schema, keys: string[]): Setting {
  let schema = root;
  const names = keys.map((key) => {
    schema = propertiesOf(root, schema).find(([name]) => name === key)?.[1] ?? {};
    const label = schema["x-ui"]?.label as Record<string, unknown> | undefined;
    const choices = [label, label?.[view.language], label?.en, schema.title];
    return choices.find((choice) => typeof choice === "string") ?? key;
  });
  const { unit, widget } = schema["x-ui"] ?? {};
  return {
    name: names.join(" › "),
    schema: isEmptyGroup(schema.default) ? { ...schema, default: undefined } : schema,
    text(value) {
      if (typeof value !== "number") return valueText(view, value);
      if (widget === "duration" || unit === "ms") return durationText(view, value);
      return typeof unit === "string" ? `${value} ${unit}` : String(value);
    },
  };
}
