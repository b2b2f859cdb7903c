import type { Ajv } from "ajv";
import { isArray, isObject, jsonType } from "../json.ts";
import { childPointer } from "../pointer.ts";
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
  if (ajv.validate(META_SCHEMAS[draft], schema)) return [];
  const deepest = ajv.errors?.toSorted((a, b) => b.instancePath.length - a.instancePath.length)[0];
  return [badSchema(deepest?.instancePath ?? "", `isn't valid JSON Schema ${draft}: it ${deepest?.message}`)];
}

function findNonJson(value: unknown, path: string): string | undefined {
  if (!isObject(value) && !isArray(value)) return jsonType(value) ? undefined : path;
  for (const [key, child] of Object.entries(value)) {
    const found = findNonJson(child, childPointer(path, key));
    if (found !== undefined) return found;
  }
  return undefined;
}
