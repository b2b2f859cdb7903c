import { childPointer } from "@reins/settings";
import { ReinsError } from "../errors.ts";
import { badInput } from "../input.ts";
import { formatBytes, LIMITS } from "../limits.ts";
import { joined } from "./prompt.ts";
import type { PromptPart } from "./types.ts";

/** A leading `$` is matched too, so that `${name}` and `${{name}}` are passed over whole. */
const PLACEHOLDER = /(\$?)(?:\{\{([^{}]+)\}\}|\{([^{}]+)\})/g;

export function readVariables(variables: Record<string, unknown>): Map<string, string> {
  return new Map(
    Object.entries(variables).map(([name, value]) => {
      if (typeof value === "string" || typeof value === "number" || typeof value === "boolean") {
        return [name, String(value)];
      }
      throw badInput(childPointer("/variables", name), "must be a string, a number or a boolean.");
    }),
  );
}

/** One pass: a placeholder inside a variable's own text stays as written. */
export function fillPlaceholders(parts: PromptPart[], variables: Map<string, string>): PromptPart[] {
  if (variables.size === 0) return parts;

  // Counted on the way, as a few placeholders and one long variable could otherwise fill the memory.
  let inserted = 0;
  const filled = parts.map(({ text, layer }) => ({
    layer,
    text: text.replace(PLACEHOLDER, (match, dollar: string, doubled?: string, single?: string) => {
      const value = dollar ? undefined : variables.get(doubled ?? single ?? "");
      if (value === undefined) return match;
      inserted += value.length;
      checkSize(inserted);
      return value;
    }),
  }));
  checkSize(Buffer.byteLength(joined(filled) ?? ""));
  return filled;
}

function checkSize(bytes: number): void {
  if (bytes <= LIMITS.filledPromptBytes) return;
  const message = `With its variables filled in, the prompt is over the limit of ${formatBytes(LIMITS.filledPromptBytes)}. Pass shorter variables.`;
  throw new ReinsError("LIMIT_EXCEEDED", message, "/variables");
}
