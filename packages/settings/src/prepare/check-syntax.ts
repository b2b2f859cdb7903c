import type { Ajv } from "ajv";
import { copyJson, isArray, isObject, jsonType, sameJson } from "../json.ts";
import { childPointer } from "../pointer.ts";
import { subschemas, type Located } from "../schema/subschemas.ts";
import type { SettingsIssue, SettingsSchema } from "../types.ts";
import { createAjv, type Draft } from "../validation/load-ajv.ts";
import { badSchema } from "./bad-schema.ts";

const META_SCHEMAS: Record<Draft, string> = {
  "draft-07": "http://json-schema.org/draft-07/schema",
  "2020-12": "https://json-schema.org/draft/2020-12/schema",
};
const instances: Partial<Record<Draft, Ajv>> = {};

/** Checks the schema against its draft's own. It is only ever data to Ajv, which so keeps nothing of it. */
export function checkSyntax(schema: SettingsSchema): SettingsIssue[] {
  const foreign = findNonJson(schema, "");
  if (foreign !== undefined) return [badSchema(foreign, "holds a value that JSON can't. Remove it")];

  const draft =
    typeof schema.$schema === "string" && /draft-0[67]/.test(schema.$schema) ? "draft-07" : "2020-12";
  const ajv = (instances[draft] ??= createAjv(draft, { validateFormats: false, code: { optimize: false } }));
  if (ajv.validate(META_SCHEMAS[draft], withoutHarmlessLists(schema))) return [];
  const deepest = ajv.errors?.toSorted((a, b) => b.instancePath.length - a.instancePath.length)[0];
  return [badSchema(deepest?.instancePath ?? "", `isn't valid JSON Schema ${draft}: it ${deepest?.message}`)];
}

/** The drafts refuse Zod's empty tuple, and an `enum` with no values or with repeats, though all are clear. */
function withoutHarmlessLists(schema: SettingsSchema): SettingsSchema {
  const copy = copyJson(schema);
  const pending: Located[] = [{ schema: copy, pointer: "" }];
  for (const located of pending) {
    const { schema: keywords } = located;
    if (!isObject(keywords)) continue;
    if (isArray(keywords.enum)) delete keywords.enum;
    if (sameJson(keywords.prefixItems, [])) delete keywords.prefixItems;
    if (sameJson(keywords.items, [])) delete keywords.items;
    for (const child of subschemas(located)) pending.push(child);
  }
  return copy;
}

function findNonJson(value: unknown, path: string): string | undefined {
  if (!isObject(value) && !isArray(value)) return jsonType(value) ? undefined : path;
  for (const [key, child] of Object.entries(value)) {
    const found = findNonJson(child, childPointer(path, key));
    if (found !== undefined) return found;
  }
  return undefined;
}
