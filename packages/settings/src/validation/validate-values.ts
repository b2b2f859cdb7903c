import { withPatterns, type Matcher } from "../patterns/matcher.ts";
import { rootShape } from "../schema/shape.ts";
import type { SettingsIssue, SettingsSchema, Values } from "../types.ts";
import { inWords } from "./complaints.ts";
import { FullChecker } from "./full-checker.ts";
import { MAX_ISSUES, sentence } from "./messages.ts";

/** What is wrong with merged values, and what they still lack: at most 100 issues of either kind. */
export function validateValues(schema: SettingsSchema | null, merged: Values): SettingsIssue[] {
  const { invalid, missing } = withPatterns((matches) => findIssues(schema, merged, matches, MAX_ISSUES));
  return [...invalid, ...missing];
}

export function findIssues(
  schema: SettingsSchema | null,
  merged: Values,
  matches: Matcher,
  maxInvalid: number,
): { invalid: SettingsIssue[]; missing: SettingsIssue[] } {
  const invalid: SettingsIssue[] = [];
  const missing: SettingsIssue[] = [];
  const undeclared = new Set<string>();
  new FullChecker(matches).check(rootShape(schema), merged, "", {
    trial: false,
    add(kind, path, complaint) {
      // `unevaluatedProperties: false` finds the same key again.
      if (undeclared.has(path)) return;
      if (kind === "forbidden") undeclared.add(path);
      if (kind === "missing" && missing.length < MAX_ISSUES) {
        missing.push({ code: "MISSING_VALUE", path, message: sentence(path, inWords(complaint)) });
      } else if (kind !== "missing" && invalid.length < maxInvalid) {
        invalid.push({ code: "INVALID_VALUE", path, message: sentence(path, inWords(complaint)) });
      }
    },
    // What can't be checked counts as fitting.
    doubt: () => undefined,
  });
  return { invalid, missing };
}
