import { ReinsError } from "../errors.ts";
import { checkConfig, requireModel, type AdapterConfig, type AdapterSetup } from "./adapter-config.ts";
import {
  hasClaudeEffort,
  providerFields,
  translateParameters,
  untriedFallbacks,
  type ClaudeEffort,
} from "./parameters.ts";
import { mayUse } from "./tool-rules.ts";
import { conversation, type AnyTurn, type TextTurn } from "./turns.ts";
import { reportLacking } from "./warnings.ts";

interface AnthropicTool {
  name?: string;
  type?: string | null;
  /** Named so that a list written in place is inferred as mutable, which the SDK requires. */
  input_schema?: { required?: string[] | null; [keyword: string]: unknown };
}

export interface AnthropicSetup<Turn, Tool> extends AdapterSetup {
  /** The user's text, or your messages. They come after the agent's own. */
  turns: string | readonly Turn[];
  /** Every tool that you have. Only those that the agent may use are passed on. */
  tools?: readonly Tool[];
  /** Anthropic requires `max_tokens`. This is used where nobody has set `maxOutputTokens`. */
  defaultMaxTokens?: number;
}

export interface AnthropicOptions<Turn, Tool> {
  model: string;
  max_tokens: number;
  system?: string;
  messages: (TextTurn | Turn)[];
  tools?: Tool[];
  stop_sequences?: string[];
  output_config?: {
    effort?: ClaudeEffort;
    format?: { type: "json_schema"; schema: Record<string, unknown> };
  };
}

/** The prompt, the caller and the agent's tool rules decide these, whether or not this call has them. */
const RESERVED = ["system", "tools", "mcp_servers", "stream"];

/** The request for `messages.create()` and `messages.stream()` of Anthropic's SDK. */
export function anthropicOptions<
  const Turn extends AnyTurn = never,
  const Tool extends AnthropicTool = never,
>(config: AdapterConfig, setup: AnthropicSetup<Turn, Tool>): AnthropicOptions<Turn, Tool>;
export function anthropicOptions(
  config: AdapterConfig,
  setup: Partial<AnthropicSetup<AnyTurn, AnthropicTool>> = {},
): AnthropicOptions<AnyTurn, AnthropicTool> {
  checkConfig(config, setup);
  const { systemPrompt, outputSchema } = config;
  const tools = setup.tools?.filter(({ name, type }) => mayUse(config, name ?? type ?? ""));
  const { fields, lacking } = translateParameters(config, {
    // Version 2026-10-21 of the API, which the SDK sends since 1.0, has none of these three.
    temperature: null,
    topP: null,
    topK: null,
    maxOutputTokens: "max_tokens",
    stopSequences: "stop_sequences",
    seed: null,
    presencePenalty: null,
    frequencyPenalty: null,
    reasoningEffort: hasClaudeEffort(config) ? "effort" : null,
    maxTurns: null,
  });
  const { effort, ...parameters } = fields as { effort?: ClaudeEffort; max_tokens?: number };
  const request: Omit<AnthropicOptions<AnyTurn, AnthropicTool>, "max_tokens"> & { max_tokens?: number } = {
    model: requireModel(config, "Anthropic"),
    ...(systemPrompt && { system: systemPrompt }),
    messages: conversation(config, setup.turns),
    ...(tools?.length && { tools }),
    ...parameters,
    ...((effort ?? outputSchema) && {
      output_config: {
        ...(effort && { effort }),
        ...(outputSchema && { format: { type: "json_schema", schema: structuredClone(outputSchema) } }),
      },
    }),
  };
  const own = providerFields(config, "anthropic", [...Object.keys(request), ...RESERVED]);
  const { max_tokens = setup.defaultMaxTokens, ...others } = { ...request, ...own.fields };
  if (max_tokens === undefined) {
    throw new ReinsError(
      "NO_MAX_TOKENS",
      "Anthropic needs max_tokens. Set the parameter maxOutputTokens, or give the adapter defaultMaxTokens.",
    );
  }
  reportLacking(config, setup, "Anthropic", [...lacking, ...own.lacking, ...untriedFallbacks(config)]);
  return { ...others, max_tokens };
}
