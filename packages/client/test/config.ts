import { deepFreeze } from "../src/configs/deep-freeze.ts";
import type { AdapterConfig } from "../src/index.ts";

/** An agent's configuration with nothing set but `fields`. */
export function configWith(fields: Partial<AdapterConfig>): AdapterConfig {
  return {
    agent: { blueprintKey: "reviewer", name: "Reviewer" },
    model: null,
    basePrompt: null,
    instructions: null,
    systemPrompt: [fields.basePrompt, fields.instructions].filter(Boolean).join("\n\n") || null,
    tools: null,
    disallowedTools: [],
    workingDir: null,
    ...fields,
  };
}

export const SCHEMA = {
  type: "object",
  properties: { reason: { type: "string" }, approved: { type: "boolean" } },
  required: ["reason", "approved"],
  additionalProperties: false,
};

/** A frozen configuration that sets every parameter, and has messages and an output schema. */
export function wholeConfig(fields: Partial<AdapterConfig> = {}): AdapterConfig {
  return deepFreeze(
    configWith({
      model: "first",
      basePrompt: "Review.",
      instructions: "Be brief.",
      messages: [
        { role: "USER", content: "An example." },
        { role: "ASSISTANT", content: "Its answer." },
      ],
      outputSchema: SCHEMA,
      ...fields,
      parameters: {
        temperature: 0,
        topP: 0.9,
        topK: 40,
        maxOutputTokens: 500,
        stopSequences: ["END"],
        seed: 7,
        presencePenalty: 0.1,
        frequencyPenalty: 0.2,
        reasoningEffort: "low",
        maxTurns: 3,
        ...fields.parameters,
      },
    }),
  );
}
