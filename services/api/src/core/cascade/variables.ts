import { fillRequest, isVariableValue, PromptTooLargeError, type Variables } from "@reins/prompt/fill";
import { childPointer } from "@reins/settings";
import { ReinsError } from "../errors.ts";
import { badInput, checkExactNumbers } from "../input.ts";
import type { PromptPart } from "./types.ts";

export function readVariables(variables: Record<string, unknown>): Variables {
  const wrong = Object.keys(variables).find((name) => !isVariableValue(variables[name]));
  if (wrong !== undefined)
    throw badInput(childPointer("/variables", wrong), "must be a string, a number or a boolean.");
  checkExactNumbers(variables, "/variables");
  return variables as Variables;
}

/** Fills the prompt, and reports one that grows too large as the caller's mistake. */
export function fillVariables(parts: PromptPart[], variables: Variables): PromptPart[] {
  try {
    return [...fillRequest({ parts, messages: [] }, variables).parts];
  } catch (error) {
    if (!(error instanceof PromptTooLargeError)) throw error;
    throw new ReinsError("LIMIT_EXCEEDED", error.message, "/variables");
  }
}
