import { checkVariables } from "@reins/prompt/variables";
import { Refusal, type Finding } from "../problems.ts";
import type { Attributes } from "./attributes.ts";

/** Throws a Refusal for a declared variable that the prompt and the messages hold in no form that is filled. */
export function variableFindings(
  prompt: string | null,
  { messages, variables }: Attributes,
  line: number,
): Finding[] {
  const texts = [prompt ?? "", ...(messages ?? []).map(({ content }) => content)];
  return checkVariables(texts, variables).map(({ code, message }) => {
    if (code === "UNFILLABLE_VARIABLE") throw new Refusal(code, message, line);
    return { code, message, line };
  });
}
