import type { ReasoningEffort } from "@reins/prompt/parameters";
import { checkConfig, requireModel, type AdapterConfig, type AdapterSetup } from "./adapter-config.ts";
import { providerFields, translateParameters, untriedFallbacks, type Spellings } from "./parameters.ts";
import { mayUse } from "./tool-rules.ts";
import { conversation, type AnyTurn, type TextTurn } from "./turns.ts";
import { reportLacking } from "./warnings.ts";

interface OpenAiTool {
  type: string;
  function?: { name: string };
  custom?: { name: string };
}

export interface OpenAiSetup<Turn, Tool> extends AdapterSetup {
  /** The user's text, or your messages. They come after the agent's own. */
  turns: string | readonly Turn[];
  /** Every tool that you have. Only those that the agent may use are passed on. */
  tools?: readonly Tool[];
  /** Has OpenAI hold the answer to `outputSchema`, which must then keep to the rules of its strict mode. */
  strict?: boolean;
}

export interface OpenAiOptions<Turn, Tool> {
  model: string;
  messages: ({ role: "system"; content: string } | TextTurn | Turn)[];
  tools?: Tool[];
  temperature?: number;
  top_p?: number;
  max_completion_tokens?: number;
  stop?: string[];
  seed?: number;
  presence_penalty?: number;
  frequency_penalty?: number;
  reasoning_effort?: ReasoningEffort;
  response_format?: {
    type: "json_schema";
    json_schema: { name: string; schema: Record<string, unknown>; strict?: boolean };
  };
}

const SPELLINGS: Spellings = {
  temperature: "temperature",
  topP: "top_p",
  topK: null,
  maxOutputTokens: "max_completion_tokens",
  stopSequences: "stop",
  seed: "seed",
  presencePenalty: "presence_penalty",
  frequencyPenalty: "frequency_penalty",
  reasoningEffort: "reasoning_effort",
  maxTurns: null,
};

/** The caller and the agent's tool rules decide these, whether or not this call has them. */
const RESERVED = ["tools", "functions", "web_search_options", "stream"];

/** The request for `chat.completions.create()` of OpenAI's SDK, which many other providers take too. */
export function openAiOptions<const Turn extends AnyTurn = never, const Tool extends OpenAiTool = never>(
  config: AdapterConfig,
  setup: OpenAiSetup<Turn, Tool>,
): OpenAiOptions<Turn, Tool>;
export function openAiOptions(
  config: AdapterConfig,
  setup: Partial<OpenAiSetup<AnyTurn, OpenAiTool>> = {},
): OpenAiOptions<AnyTurn, OpenAiTool> {
  checkConfig(config, setup);
  const { systemPrompt, outputSchema } = config;
  const { turns, strict } = setup;
  const tools = setup.tools?.filter((tool) =>
    mayUse(config, (tool.function ?? tool.custom)?.name ?? tool.type),
  );
  const { fields, lacking } = translateParameters(config, SPELLINGS);
  const request: OpenAiOptions<AnyTurn, OpenAiTool> = {
    model: requireModel(config, "OpenAI"),
    messages: [
      ...(systemPrompt ? [{ role: "system" as const, content: systemPrompt }] : []),
      ...conversation(config, turns),
    ],
    // The API refuses an empty list.
    ...(tools?.length && { tools }),
    ...fields,
    ...(outputSchema && {
      response_format: {
        type: "json_schema",
        json_schema: {
          name: "answer",
          schema: structuredClone(outputSchema),
          ...(strict !== undefined && { strict }),
        },
      },
    }),
  };
  const olderSpellings = "max_completion_tokens" in request ? ["max_tokens"] : [];
  const own = providerFields(config, "openai", [...Object.keys(request), ...RESERVED, ...olderSpellings]);
  reportLacking(config, setup, "OpenAI", [...lacking, ...own.lacking, ...untriedFallbacks(config)]);
  return { ...request, ...own.fields };
}
