// A template is a configuration as the server gives it without variables. Filling it gives the server's own answer.
import { fillRequest, joinByLayer, type Message, type Variables } from "./fill.ts";
import { configHash, type HashedConfig } from "./hash.ts";
import { variablePath } from "./variable-values.ts";

export interface Problem {
  readonly code: string;
  readonly path: string | null;
}

export interface Template<P extends Problem = Problem> extends Omit<
  HashedConfig,
  "blueprintKey" | "systemPrompt" | "messages"
> {
  agent: { blueprintKey: string } | null;
  promptParts: readonly { text: string; layer: { kind: string } }[];
  messages: readonly Message[];
  problems: readonly P[];
}

/** The fields of a configuration that depend on its variables. */
export interface Filled<P extends Problem = Problem> {
  basePrompt: string | null;
  instructions: string | null;
  systemPrompt: string | null;
  messages: readonly Message[];
  hash: string;
  problems: readonly P[];
}

/** @throws {PromptTooLargeError} */
export function fillTemplate<P extends Problem>(template: Template<P>, variables: Variables): Filled<P> {
  const texts = fillTexts(template, variables);
  return {
    ...texts,
    hash: configHash(hashedConfig(template, texts)),
    problems: remainingProblems(template, Object.keys(variables)),
  };
}

export type Texts = Omit<Filled, "hash" | "problems">;

export function fillTexts(template: Template, variables: Variables): Texts {
  const { parts, messages } = fillRequest(
    { parts: template.promptParts, messages: template.messages },
    variables,
  );
  return { ...joinByLayer(parts), messages };
}

export function hashedConfig(template: Template, { systemPrompt, messages }: Texts): HashedConfig {
  return { ...template, blueprintKey: template.agent?.blueprintKey ?? null, systemPrompt, messages };
}

/** A template has a `MISSING_VARIABLE` for each declared name, which passing that name takes away. */
export function remainingProblems<P extends Problem>(template: Template<P>, passed: readonly string[]): P[] {
  const paths = new Set<string | null>(passed.map(variablePath));
  return template.problems.filter(({ code, path }) => code !== "MISSING_VARIABLE" || !paths.has(path));
}
