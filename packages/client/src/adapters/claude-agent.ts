import type { AdapterConfig } from "./adapter-config.ts";

export interface ClaudeAgent {
  description: string;
  prompt: string;
  tools?: string[];
}

/**
 * The agent as Claude Code and its SDK define one, unless there is nothing to define. Its `tools` is the only
 * list that limits MCP tools too. An empty prompt keeps Claude Code's own.
 */
export function toClaudeAgent(config: AdapterConfig): { key: string; definition: ClaudeAgent } | undefined {
  const { agent, basePrompt, tools } = config;
  if (!agent || (!basePrompt && !tools)) return undefined;
  // Claude Code requires a description, though only for choosing among subagents.
  const definition = {
    description: agent.name,
    prompt: basePrompt ?? "",
    ...(tools && { tools: [...tools] }),
  };
  return { key: agent.blueprintKey, definition };
}
