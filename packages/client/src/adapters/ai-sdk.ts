import { ReinsError } from "../errors.ts";
import type { AdapterConfig } from "./adapter-config.ts";

export interface AiSdkSetup<Model, Tools> {
  /** Turns a model's name into a model, as `anthropic` and `openai` do. Without it the name is passed on. */
  provider?: (name: string) => Model;
  /** Every tool that you have. Only those that the agent may use are passed on. */
  tools?: Tools;
}

export interface AiSdkOptions<Model, Tools> {
  model: Model;
  instructions?: string;
  /** The same text, for version 6, which would ignore `instructions` without a word. */
  system?: string;
  tools?: Tools;
  activeTools?: (keyof Tools & string)[];
}

/** Options for the Vercel AI SDK's `generateText()` and `streamText()`. Throws `NO_MODEL` if none is set. */
export function aiSdkOptions<Model = string, Tools extends object = Record<never, never>>(
  config: AdapterConfig,
  { provider, tools }: AiSdkSetup<Model, Tools> = {},
): AiSdkOptions<NoInfer<Model>, NoInfer<Tools>> {
  const { model, systemPrompt } = config;
  if (!model) {
    throw new ReinsError(
      "NO_MODEL",
      "The AI SDK needs a model. Set one on the agent, a profile or an override.",
    );
  }
  const allowed = Object.entries(tools ?? {}).filter(([name]) => mayUse(config, name));
  const restricted = config.tools !== null || config.disallowedTools.length > 0;
  return {
    model: provider ? provider(model) : (model as Model),
    ...(systemPrompt && { instructions: systemPrompt, system: systemPrompt }),
    ...(tools && { tools: Object.fromEntries(allowed) as Tools }),
    // This also keeps out tools that the caller adds to the options afterwards.
    ...(restricted && { activeTools: allowed.map(([name]) => name as keyof Tools & string) }),
  };
}

/** The SDK can't enforce a rule such as `Bash(git:*)`, so that allows nothing, and forbids the whole tool. */
function mayUse({ tools, disallowedTools }: AdapterConfig, name: string): boolean {
  const allowed = tools?.some((rule) => matches(rule, name)) ?? true;
  return allowed && !disallowedTools.some((rule) => matches(rule.replace(/\(.*/s, ""), name));
}

/** As in Claude Code, `mcp__github` and `mcp__github__*` both stand for every tool of that server. */
function matches(rule: string, name: string): boolean {
  if (rule.endsWith("*")) return name.startsWith(rule.slice(0, -1));
  return name === rule || (rule.startsWith("mcp__") && name.startsWith(`${rule}__`));
}
