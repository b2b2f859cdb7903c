import { CHANGING_TOOLS, claudeCodeNames } from "@reins/agent-defs/tool-names";
import { ReinsError } from "../errors.ts";
import { requireHooks, type AdapterConfig, type AdapterSetup } from "./adapter-config.ts";

export interface AiSdkSetup<Model, Tools> extends Pick<AdapterSetup, "ownHooks"> {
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
  { provider, tools, ...setup }: AiSdkSetup<Model, Tools> = {},
): AiSdkOptions<NoInfer<Model>, NoInfer<Tools>> {
  requireHooks(config, setup);
  const { model, systemPrompt } = config;
  if (!model) {
    throw new ReinsError(
      "NO_MODEL",
      "The AI SDK needs a model. Set one on the agent, a profile or an override.",
    );
  }
  // The SDK has no modes, so planning is a ban on the tools that change things.
  const bans = [...config.disallowedTools, ...(config.permissionMode === "plan" ? CHANGING_TOOLS : [])];
  const allowed = Object.entries(tools ?? {}).filter(
    ([name]) => isAllowed(config.tools, name) && !isBanned(bans, name),
  );
  const restricted = config.tools !== null || bans.length > 0;
  return {
    model: provider ? provider(model) : (model as Model),
    ...(systemPrompt && { instructions: systemPrompt, system: systemPrompt }),
    ...(tools && { tools: Object.fromEntries(allowed) as Tools }),
    // This also keeps out tools that the caller adds to the options afterwards.
    ...(restricted && { activeTools: allowed.map(([name]) => name as keyof Tools & string) }),
  };
}

/** The SDK can't enforce a rule such as `Bash(git:*)`, so that allows nothing. */
function isAllowed(rules: AdapterConfig["tools"], name: string): boolean {
  const covers = (rule: string): boolean =>
    claudeCodeNames(name)?.every((tool) => claudeCodeNames(rule)?.some((it) => matches(it, tool))) ?? false;
  return rules?.some((rule) => matches(rule, name) || covers(rule)) ?? true;
}

/** A ban holds in every launcher's spelling, and one such as `Bash(rm:*)` for the whole tool. */
function isBanned(rules: string[], name: string): boolean {
  const spellings = (tool: string, list?: "banned"): string[] =>
    [tool, ...(claudeCodeNames(tool, list) ?? [])].map((it) => it.toLowerCase());
  const banned = rules.flatMap((rule) => spellings(rule.replace(/\(.*/s, ""), "banned"));
  return banned.some((rule) => spellings(name).some((it) => matches(rule, it)));
}

/** As in Claude Code, `mcp__github` and `mcp__github__*` both stand for every tool of that server. */
function matches(rule: string, name: string): boolean {
  if (rule.endsWith("*")) return name.startsWith(rule.slice(0, -1));
  return name === rule || (rule.startsWith("mcp__") && name.startsWith(`${rule}__`));
}
