import { replacementChain } from "./cascade/replacements.ts";
import type { Layers } from "./cascade/types.ts";
import { quote } from "./errors.ts";
import { badInput, type Patch } from "./input.ts";
import { LIMITS } from "./limits.ts";
import { readModels } from "./parameters.ts";

type Lists = Pick<Layers, "overrides" | "replacements">;

const NAMED_IN_A_MESSAGE = 10;

export function readAllowedModels(sent: Patch<string[]>): Patch<string[]> {
  if (sent?.length === 0)
    throw badInput("/allowedModels", "is empty, which would allow no model. Give null to allow all.");
  return sent && readModels(sent, "/allowedModels", LIMITS.listItems);
}

/**
 * The models that are in each of these overrides' lists, in the order of the last. Null where none has a list.
 * A list with a retired model has its replacement too, which is what choosing the retired one gives.
 */
export function allowedBy({ overrides, replacements }: Lists): string[] | null {
  let allowed: string[] | null = null;
  for (const { allowedModels } of overrides) {
    if (!allowedModels) continue;
    const own = allowedModels.flatMap((model) => [
      model,
      replacementChain(replacements, model).at(-1)?.to ?? model,
    ]);
    const earlier: Set<string> = new Set(allowed ?? own);
    allowed = [...new Set(own)].filter((model) => earlier.has(model));
  }
  return allowed;
}

export function notAllowed(model: string, allowed: string[]): string {
  const named = allowed.slice(0, NAMED_IN_A_MESSAGE).map(quote).join(", ");
  const more = allowed.length > NAMED_IN_A_MESSAGE ? ", …" : "";
  const remedy =
    allowed.length > 0 ? `Choose one of ${named}${more}.` : "None is, so leave it to be inherited.";
  return `Model ${quote(model)} isn't allowed in this project. ${remedy}`;
}
