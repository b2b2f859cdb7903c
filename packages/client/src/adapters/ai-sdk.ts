import type { ReasoningEffort } from "@reins/prompt/parameters";
import { checkConfig, requireModel, type AdapterConfig, type AdapterSetup } from "./adapter-config.ts";
import { jsonOutput, type AiSdkOutput } from "./ai-sdk-output.ts";
import { translateParameters, untriedFallbacks } from "./parameters.ts";
import { mayUse, restrictsTools } from "./tool-rules.ts";
import { conversation, type AnyTurn, type TextTurn } from "./turns.ts";
import { reportLacking } from "./warnings.ts";

type Json = null | string | number | boolean | Json[] | { [key: string]: Json };

export interface AiSdkSetup<Model, Tools, Given extends Turns = Turns> extends AdapterSetup {
  /** Turns a model's name into a model, as `anthropic` and `openai` do. Without it the name is passed on. */
  provider?: (name: string) => Model;
  /** Every tool that you have. Only those that the agent may use are passed on. */
  tools?: Tools;
  /** The user's text, or your messages. They come after the agent's own. */
  turns?: Given;
}

export interface AiSdkOptions<Model, Tools> {
  model: Model;
  instructions?: string;
  /** The same text, for version 6, which would ignore `instructions` without a word. */
  system?: string;
  tools?: Tools;
  activeTools?: (keyof Tools & string)[];
  temperature?: number;
  topP?: number;
  topK?: number;
  maxOutputTokens?: number;
  stopSequences?: string[];
  seed?: number;
  presencePenalty?: number;
  frequencyPenalty?: number;
  reasoning?: ReasoningEffort;
  stopWhen?: (progress: { steps: readonly unknown[] }) => boolean;
  providerOptions?: Record<string, Record<string, Json>>;
  output?: AiSdkOutput;
}

type Turns = string | readonly AnyTurn[] | undefined;

/** Without turns there is no `messages`, since the SDK's types refuse it beside a `prompt`. */
type MessagesFor<Given extends Turns> = Given extends undefined
  ? unknown
  : { messages: (TextTurn | (Given extends readonly (infer Turn)[] ? Turn : never))[] };

/** Options for the Vercel AI SDK's `generateText()` and `streamText()`. Without `turns`, add a `prompt`. */
export function aiSdkOptions<
  Model = string,
  Tools extends object = Record<never, never>,
  const Given extends Turns = undefined,
>(
  config: AdapterConfig,
  setup: AiSdkSetup<Model, Tools, Given> = {},
): AiSdkOptions<NoInfer<Model>, NoInfer<Tools>> & MessagesFor<NoInfer<Given>> {
  return toOptions(config, setup) as AiSdkOptions<Model, Tools> & MessagesFor<Given>;
}

function toOptions(
  config: AdapterConfig,
  setup: AiSdkSetup<unknown, object>,
): AiSdkOptions<unknown, Record<string, unknown>> {
  checkConfig(config, setup);
  const { provider = (name): string => name, tools, turns } = setup;
  const {
    systemPrompt,
    outputSchema,
    messages = [],
    parameters: { maxTurns, providerOptions } = {},
  } = config;
  const model = provider(requireModel(config, "The AI SDK"));
  const { fields, lacking } = translateParameters(config, {
    temperature: "temperature",
    topP: "topP",
    topK: "topK",
    maxOutputTokens: "maxOutputTokens",
    stopSequences: "stopSequences",
    seed: "seed",
    presencePenalty: "presencePenalty",
    frequencyPenalty: "frequencyPenalty",
    reasoningEffort: isBeforeVersion7(model) ? null : "reasoning",
    maxTurns: "stopWhen",
  });
  // The SDK refuses `messages` beside the caller's `prompt`, and the caller's `messages` would replace them.
  if (turns === undefined && messages.length > 0) lacking.push("messages (give the adapter your turns)");
  reportLacking(config, setup, "the AI SDK", [...lacking, ...untriedFallbacks(config)]);

  const allowed = Object.entries(tools ?? {}).filter(([name]) => mayUse(config, name));
  return {
    model,
    ...(systemPrompt && { instructions: systemPrompt, system: systemPrompt }),
    ...(turns !== undefined && { messages: conversation(config, turns) }),
    ...fields,
    ...(maxTurns !== undefined && { stopWhen: ({ steps }) => steps.length >= maxTurns }),
    ...(providerOptions && {
      providerOptions: structuredClone(providerOptions) as Record<string, Record<string, Json>>,
    }),
    ...(outputSchema && { output: jsonOutput(outputSchema) }),
    ...(tools && { tools: Object.fromEntries(allowed) }),
    // This also keeps out tools that the caller adds to the options afterwards.
    ...(restrictsTools(config) && { activeTools: allowed.map(([name]) => name) }),
  };
}

/** The models of version 6 and its providers ignore `reasoning` without a word. */
function isBeforeVersion7(model: unknown): boolean {
  const version = (model as { specificationVersion?: unknown } | null)?.specificationVersion;
  return version === "v2" || version === "v3";
}
