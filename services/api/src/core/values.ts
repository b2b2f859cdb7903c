import type { Problem } from "@reins/agent-defs";
import type { SettingsIssue, Values } from "@reins/settings";
import type { OverrideRecord } from "./records.ts";

/** What an override sets for one blueprint. A blueprint may well be keyed `constructor`. */
export function valuesFor({ values }: Pick<OverrideRecord, "values">, blueprintKey: string): Values {
  return (Object.hasOwn(values, blueprintKey) && values[blueprintKey]) || {};
}

export function isEmpty(values: object): boolean {
  return Object.keys(values).length === 0;
}

/** `prefix` points to the values, or the schema, that the issues' paths start from. */
export function asProblems(
  issues: SettingsIssue[],
  severity: Problem["severity"],
  prefix: string,
): Problem[] {
  return issues.map(({ code, message, path }) => ({
    severity,
    code,
    message,
    path: prefix + path,
    line: null,
  }));
}
