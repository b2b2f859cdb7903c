import { placeholderNames } from "./fill.ts";

export interface VariableFault {
  code: "UNFILLABLE_VARIABLE" | "UNUSED_VARIABLE";
  name: string;
  message: string;
}

/** The declared variables that passing a value wouldn't put into the prompt. */
export function checkVariables(prompt: string, declared: readonly string[]): VariableFault[] {
  if (declared.length === 0) return [];
  const filled = placeholderNames(prompt);
  const lookalikes = new Map(
    [...prompt.matchAll(/\$?\{([^{}]+)\}/g)].map(([written, inside = ""]) => [inside.trim(), written]),
  );
  return declared
    .filter((name) => !filled.has(name))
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
            code: "UNFILLABLE_VARIABLE",
            name,
            message: `${subject} is written only as ${written}, which is never filled. Write {${name}}.`,
          };
    });
}
