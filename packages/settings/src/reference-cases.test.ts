import { readdirSync, readFileSync } from "node:fs";
import { hasShared, sharedPath } from "@reins/testkit";
import { describe, expect, it } from "vitest";
import { mapSecrets, mergeValues, type SettingsIssue, type Values } from "./index.ts";
import { checkWrite, prepareSchema, validateValues } from "./validate.ts";

interface Case {
  title: string;
  values: Values;
  verdict: "valid" | "invalid" | "incomplete";
  path: string | null;
}

const read = (file: string): unknown => JSON.parse(readFileSync(sharedPath(`data/schemas/${file}`), "utf8"));
const cases = (hasShared ? readdirSync(sharedPath("data/schemas")) : [])
  .filter((file) => file.endsWith(".values.json"))
  .flatMap((file) => {
    const { schema } = prepareSchema(read(file.replace(".values", ".schema")));
    return (read(file) as Case[]).map((entry) => ({ ...entry, file, schema }));
  });

const brief = (issues: SettingsIssue[]) => issues.map(({ code, path }) => [code, path]);
const expected = ({ verdict, path }: Case) =>
  verdict === "valid" ? [] : [[verdict === "invalid" ? "INVALID_VALUE" : "MISSING_VALUE", path]];

describe.skipIf(!hasShared)("schemas from Pydantic and Zod", () => {
  it("are all accepted, with 107 cases", () => {
    expect(cases.filter(({ schema }) => schema !== null)).toHaveLength(107);
  });

  it.each(cases)("$file: $title, as a write", (entry) => {
    const { values, errors, warnings } = checkWrite(entry.schema, [], {}, { set: entry.values });
    expect(brief([...errors, ...warnings])).toEqual(expected(entry));
    expect(errors.length > 0).toBe(entry.verdict === "invalid");
    expect(JSON.stringify(values)).toBe(JSON.stringify(entry.values));
    expect(JSON.stringify(errors)).not.toContain("not-a-real");
  });

  it.each(cases)("$file: $title, as a read with its secrets sealed", (entry) => {
    const sealedPaths: string[] = [];
    const sealed = mapSecrets(entry.schema, entry.values, (_, path) => ({
      $secret: `${sealedPaths.push(path)}`,
    }));
    const { values, stale } = mergeValues(entry.schema, [sealed]);
    // On a read an undeclared value is stale, and a sealed one can't be faulted.
    const issues = [
      ...stale.map(({ path }) => ["INVALID_VALUE", path]),
      ...brief(validateValues(entry.schema, values)),
    ];
    expect(issues).toEqual(sealedPaths.includes(entry.path ?? "") ? [] : expected(entry));
    expect(JSON.stringify(values)).not.toContain("not-a-real");
  });
});
