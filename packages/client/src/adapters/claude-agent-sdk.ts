import type { AdapterConfig } from "./adapter-config.ts";
import { toClaudeAgent, type ClaudeAgent } from "./claude-agent.ts";

export interface ClaudeAgentSdkOptions {
  model?: string;
  agent?: string;
  agents?: Record<string, ClaudeAgent>;
  systemPrompt?: string | { type: "preset"; preset: "claude_code"; append: string };
  disallowedTools?: string[];
  cwd?: string;
}

/** Options for the Claude Agent SDK's `query()`. They give the same prompt and tools as `claudeCodeArgs`. */
export function claudeAgentSdkOptions(config: AdapterConfig): ClaudeAgentSdkOptions {
  const { model, basePrompt, systemPrompt, disallowedTools, workingDir } = config;
  const agent = toClaudeAgent(config);
  return {
    ...(model && { model }),
    ...(agent && { agent: agent.key, agents: { [agent.key]: agent.definition } }),
    // Instructions alone are no whole prompt, so they are appended to Claude Code's.
    ...(systemPrompt && {
      systemPrompt: basePrompt
        ? systemPrompt
        : { type: "preset", preset: "claude_code", append: systemPrompt },
    }),
    ...(disallowedTools.length > 0 && { disallowedTools: [...disallowedTools] }),
    ...(workingDir && { cwd: workingDir }),
  };
}
