import type { SettingsIssue } from "../types.ts";

/** From a complaint such as "refers to nothing". */
export function badSchema(path: string, complaint: string): SettingsIssue {
  const subject = path === "" ? "The settings schema" : `The settings schema, at ${path},`;
  return { code: "BAD_SCHEMA", path, message: `${subject} ${complaint}.` };
}

export function schemaOverLimit(limit: string): SettingsIssue {
  const message = `A settings schema is limited to ${limit}. Make this one smaller.`;
  return { code: "LIMIT_EXCEEDED", path: "", message };
}
