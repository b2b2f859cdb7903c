import { checkJsonLimits } from "@reins/settings";
import { Refusal, type Finding } from "../problems.ts";
import type { Fields, FrontMatter } from "./fields.ts";
import { findField, ignored, refuseInexactNumbers } from "./request-fields.ts";
import { withNullTypesNamed, withTypedTexts, withYamlTypes } from "./typed-texts.ts";
import { isRecord } from "./values.ts";

const TOP_KEYWORDS = ["type", "properties", "$schema", "$ref", "anyOf", "oneOf", "allOf", "enum", "const"];
const TYPES = ["object", "array", "string", "number", "integer", "boolean", "null"];

/** Tells a JSON Schema from a sample answer or a path. Whether it is a good one is the provider's to say. */
export function looksLikeJsonSchema(value: unknown): value is Fields {
  if (!isRecord(value) || !TOP_KEYWORDS.some((keyword) => Object.hasOwn(value, keyword))) return false;
  return [value.type ?? []].flat().every((type) => type === null || TYPES.includes(type as string));
}

export function readOutputSchema(frontMatter: FrontMatter): {
  outputSchema: Fields | null;
  warnings: Finding[];
} {
  const field = findField(frontMatter, "outputSchema");
  if (!field) return { outputSchema: null, warnings: [] };
  const { key, value, line } = field;
  if (!looksLikeJsonSchema(value)) {
    const reason =
      'It must be a JSON Schema, written out in the file and with a type that JSON has, such as "{ type: object, properties: … }".';
    return { outputSchema: null, warnings: [ignored(field, reason)] };
  }
  if (typeof value.required === "string") {
    const message = `"${key}.required" must be a list, as in [${value.required.slice(0, 100)}].`;
    throw new Refusal("BAD_SCHEMA", message, frontMatter.lineOf([key, "required"]));
  }
  const limit = checkJsonLimits(value);
  if (limit !== null) throw new Refusal("BAD_SCHEMA", `"${key}" is over the limit of ${limit}.`, line);

  const { lineOf, spellingOf } = frontMatter;
  const schema = withNullTypesNamed(withYamlTypes(value, [key], spellingOf));
  const outputSchema = withTypedTexts(schema, [key], spellingOf) as Fields;
  refuseInexactNumbers(outputSchema, key, lineOf);
  return { outputSchema, warnings: [] };
}
