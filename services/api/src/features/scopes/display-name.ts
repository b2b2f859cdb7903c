import { badInput, patched, shortText, type Patch } from "../../core/input.ts";

/** The name of a project or a list: its key unless one is given, and never blank. */
export function displayName(sent: Patch<string>, stored: string | undefined, key: string): string {
  if (sent?.trim() === "") throw badInput("/name", "can't be blank. Give a name, or null to use the key.");
  return patched(shortText(sent, "/name"), stored) ?? key;
}
