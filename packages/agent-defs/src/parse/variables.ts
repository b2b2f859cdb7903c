import { checkVariables } from "@reins/prompt/variables";
import { Refusal, type Finding } from "../problems.ts";

/** Throws a Refusal for a declared variable that the prompt holds in no form that is filled. */
export function variableFindings(prompt: string, variables: string[], line: number): Finding[] {
  return checkVariables([prompt], variables).map(({ code, message }) => {
    if (code === "UNFILLABLE_VARIABLE") throw new Refusal(code, message, line);
    return { code, message, line };
  });
}
