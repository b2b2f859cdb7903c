import type { Problem } from "@reins/agent-defs/internal";
import type { SettingsIssue, Values } from "@reins/settings";
import { overLimit } from "./input.ts";
import { formatBytes, LIMITS } from "./limits.ts";
import type { OverrideRecord } from "./records.ts";

/** What an override sets for one blueprint. A blueprint may well be keyed `constructor`. */
export function valuesFor({ values }: Pick<OverrideRecord, "values">, blueprintKey: string): Values {
  return (Object.hasOwn(values, blueprintKey) && values[blueprintKey]) || {};
}

/** Each blueprint's values are held to the limit when they are checked. This holds them to it together. */
export function checkOverrideSize(values: OverrideRecord["values"]): void {
  const sizes = Object.values(values).map((own) => Buffer.byteLength(JSON.stringify(own)));
  if (sizes.length > 1 && sizes.reduce((sum, size) => sum + size) > LIMITS.jsonBytes)
    throw overLimit("/values", formatBytes(LIMITS.jsonBytes));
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
