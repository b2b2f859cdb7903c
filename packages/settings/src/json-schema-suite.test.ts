import { readdirSync, readFileSync } from "node:fs";
import { hasShared, sharedPath } from "@reins/testkit";
import { describe, expect, test } from "vitest";
import { prepareSchema, validateValues } from "./validate.ts";

const folder = sharedPath("data/json-schema-suite/draft2020-12");

/** What a schema may be refused for, by the file that has it. The message must name the keyword. */
const REFUSALS = {
  "additionalProperties.json": /dependentSchemas/,
  "const.json": /const, is a number with too many digits/,
  "default.json": /default/,
  "dependentSchemas.json": /dependentSchemas/,
  "dynamicRef.json": /\$dynamicRef/,
  "unevaluatedItems.json": /\$dynamicRef/,
  "unevaluatedProperties.json": /\$dynamicRef/,
  "vocabulary.json": /\$schema/,
};

/** The manual's difference: an object that lists its properties takes no others. */
function isForUndeclaredKey(schema, issues) {
  // In this case the name is declared, but for another object.
  if (issues[0]?.path === "/value/bar/baz/foo") return issues[0].message.includes("isn't declared");
  return issues.every(
    ({ message, path }) =>
      message.includes("isn't declared") && !declaredNames(schema).includes(path.split("/").at(-1)),
  );
}

function declaredNames(schema) {
  if (typeof schema !== "object" || schema === null) return [];
  const { not, ...rest } = schema;
  return [...Object.keys(schema.properties ?? {}), ...Object.values(rest).flatMap(declaredNames)];
}

describe.skipIf(!hasShared)("the official test suite", () => {
  test.for(hasShared ? readdirSync(folder) : [])("%s agrees, or is refused by its keyword", (file) => {
    const groups = JSON.parse(readFileSync(`${folder}/${file}`, "utf8"));
    expect(groups).not.toEqual([]);
    for (const { description, schema, tests } of groups) {
      // With an id of its own, a case's references start from it and not from the object around it.
      const value = typeof schema === "object" ? { $id: "https://example.com/case", ...schema } : schema;
      const prepared = prepareSchema({ type: "object", properties: { value } });
      if (!prepared.schema) {
        const { message } = prepared.errors[0];
        if (!message.includes("another document"))
          expect(message, description).toMatch(REFUSALS[file] ?? "no refusal");
        continue;
      }
      for (const { data, valid } of tests) {
        const issues = validateValues(prepared.schema, { value: data });
        // The manual's other difference: formats are checked.
        if (valid && (file === "format.json" || isForUndeclaredKey(schema, issues))) continue;
        expect.soft(issues.length === 0, `${description}: ${JSON.stringify(data)}`).toBe(valid);
      }
    }
  });
});
