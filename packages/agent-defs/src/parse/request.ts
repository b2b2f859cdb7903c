import type { Finding } from "../problems.ts";
import type { AgentDefinition } from "../types.ts";
import type { FrontMatter } from "./fields.ts";
import { readMessages } from "./messages.ts";
import { readOutputSchema } from "./output-schema.ts";
import { readParameters } from "./parameters.ts";
import { checkRequestFieldNames, findField, ignored } from "./request-fields.ts";
import type { Passage } from "./split-document.ts";
import { asList, isRecord } from "./values.ts";

export type Request = Pick<AgentDefinition, "messages" | "parameters" | "fallbackModels" | "outputSchema">;

/** What a file adds to the model call, beside its model and prompt. `rest` is the body above its messages. */
export function readRequest(
  frontMatter: FrontMatter,
  body: Passage,
): { request: Request; rest: Passage; warnings: Finding[] } {
  const { parameters, warnings: ofParameters } = readParameters(frontMatter);
  const { fallbackModels, warnings: ofFallbacks } = readFallbackModels(frontMatter);
  const { outputSchema, warnings: ofSchema } = readOutputSchema(frontMatter);
  const { messages, rest, warnings: ofMessages } = readMessages(frontMatter, body);
  return {
    request: { messages, parameters, fallbackModels, outputSchema },
    rest,
    warnings: [checkRequestFieldNames(frontMatter), ofParameters, ofFallbacks, ofSchema, ofMessages].flat(),
  };
}

function readFallbackModels(frontMatter: FrontMatter): {
  fallbackModels: string[] | null;
  warnings: Finding[];
} {
  const field = findField(frontMatter, "fallbackModels");
  if (!field) return { fallbackModels: null, warnings: [] };
  const models = asList(field.value);
  const isNames = ![field.value].flat().some(isRecord) && !models.some((model) => /^[[{]/.test(model));
  if (isNames) return { fallbackModels: models, warnings: [] };
  return {
    fallbackModels: null,
    warnings: [ignored(field, "It must be a list of models, such as [sonnet, haiku].")],
  };
}
