import { placeholderNames } from "./fill.ts";
import { includedKeys } from "./includes.ts";

export interface VariableFault {
  code: "UNFILLABLE_VARIABLE" | "UNUSED_VARIABLE";
  name: string;
  message: string;
}

/** The declared variables that passing a value wouldn't put into an agent's texts: its prompt and its messages. */
export function checkVariables(texts: readonly string[], declared: readonly string[]): VariableFault[] {
  // The braces between the texts keep a placeholder from running over two of them.
  const prompt = texts.join("\n{}\n");
  if (declared.length === 0) return [];
  // A snippet may hold any of them, and can change at any time.
  const hasIncludes = includedKeys(prompt).size > 0;
  const filled = placeholderNames(prompt);
  const lookalikes = new Map(
    [...prompt.matchAll(/\$?\{([^{}]+)\}/g)].map(([written, inside = ""]) => [inside.trim(), written]),
  );
  return declared
    .filter((name) => !filled.has(name) && (!hasIncludes || lookalikes.has(name)))
    .map((name) => {
      const written = lookalikes.get(name);
      const subject = `The variable ${JSON.stringify(name)}`;
      return written === undefined
        ? {
            code: "UNUSED_VARIABLE",
            name,
            message: `${subject} isn't in the prompt. Unless instructions use it, write {${name}} there or remove it.`,
          }
        : {
            code: hasIncludes ? "UNUSED_VARIABLE" : "UNFILLABLE_VARIABLE",
            name,
            message: `${subject} is written only as ${written}, which is never filled. Write {${name}}.`,
          };
    });
}
