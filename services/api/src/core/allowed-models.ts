import { quote } from "./errors.ts";
import { badInput, type Patch } from "./input.ts";
import { LIMITS } from "./limits.ts";
import { readModels } from "./parameters.ts";
import type { OverrideRecord } from "./records.ts";

const NAMED_IN_A_MESSAGE = 10;

export function readAllowedModels(sent: Patch<string[]>): Patch<string[]> {
  if (sent?.length === 0)
    throw badInput("/allowedModels", "is empty, which would allow no model. Give null to allow all.");
  return sent && readModels(sent, "/allowedModels", LIMITS.listItems);
}

/** The models that are in each of these overrides' lists, in the order of the last. Null where none has a list. */
export function allowedBy(overrides: readonly (OverrideRecord | null)[]): string[] | null {
  return overrides.reduce<string[] | null>(
    (earlier, it) => it?.allowedModels?.filter((model) => earlier?.includes(model) ?? true) ?? earlier,
    null,
  );
}

export function notAllowed(model: string, allowed: string[]): string {
  const named = allowed.slice(0, NAMED_IN_A_MESSAGE).map(quote).join(", ");
  const more = allowed.length > NAMED_IN_A_MESSAGE ? ", …" : "";
  const remedy =
    allowed.length > 0 ? `Choose one of ${named}${more}.` : "None is, so leave it to be inherited.";
  return `Model ${quote(model)} isn't allowed in this project. ${remedy}`;
}
