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
