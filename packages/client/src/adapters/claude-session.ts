import type { AdapterConfig } from "./adapter-config.ts";
import { hasClaudeEffort, providerFields, translateParameters, type ClaudeEffort } from "./parameters.ts";

/** In the Claude Agent SDK's names. Claude Code has a flag for each. */
export interface ClaudeSession {
  effort?: ClaudeEffort;
  maxTurns?: number;
  /** Several are joined by commas. */
  fallbackModel?: string;
  outputFormat?: { type: "json_schema"; schema: Record<string, unknown> };
}

/** What Claude Code takes of the parameters, fallbacks, messages and output schema, and what it lacks. */
export function claudeSession(config: AdapterConfig): { session: ClaudeSession; lacking: string[] } {
  const { model, fallbackModels = [], messages = [], outputSchema } = config;
  const { fields, lacking } = translateParameters(config, {
    temperature: null,
    topP: null,
    topK: null,
    maxOutputTokens: null,
    stopSequences: null,
    seed: null,
    presencePenalty: null,
    frequencyPenalty: null,
    reasoningEffort: hasClaudeEffort(config) ? "effort" : null,
    maxTurns: "maxTurns",
  });
  // The SDK refuses a fallback that is the model itself.
  const fallbackModel = fallbackModels.filter((name) => name !== model).join(",");
  return {
    session: {
      ...fields,
      ...(fallbackModel && { fallbackModel }),
      ...(outputSchema && { outputFormat: { type: "json_schema", schema: structuredClone(outputSchema) } }),
    },
    lacking: [
      ...lacking,
      ...providerFields(config, null, []).lacking,
      ...(messages.length > 0 ? ["messages"] : []),
    ],
  };
}
