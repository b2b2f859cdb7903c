import { checkConfig, type AdapterConfig, type AdapterSetup } from "./adapter-config.ts";
import { toClaudeAgent, type ClaudeAgent } from "./claude-agent.ts";
import { claudeSession, type ClaudeSession } from "./claude-session.ts";
import { withClaudeTools } from "./claude-tools.ts";
import { reportLacking } from "./warnings.ts";

export interface ClaudeAgentSdkOptions extends ClaudeSession {
  model?: string;
  agent?: string;
  agents?: Record<string, ClaudeAgent>;
  systemPrompt?: string | { type: "preset"; preset: "claude_code"; append: string };
  disallowedTools?: string[];
  permissionMode?: "plan" | "dontAsk";
  extraArgs?: Record<string, string>;
  cwd?: string;
}

/** Options for the Claude Agent SDK's `query()`. They give the same prompt and tools as `claudeCodeArgs`. */
export function claudeAgentSdkOptions(given: AdapterConfig, setup: AdapterSetup = {}): ClaudeAgentSdkOptions {
  checkConfig(given, setup);
  const config = withClaudeTools(given, setup);
  const { model, basePrompt, systemPrompt, disallowedTools, permissionMode, workingDir } = config;
  const agent = toClaudeAgent(config);
  const { session, lacking } = claudeSession(config);
  reportLacking(config, setup, "the Claude Agent SDK", lacking);
  return {
    ...(model && { model }),
    ...session,
    ...(agent && { agent: agent.key, agents: { [agent.key]: agent.definition } }),
    // Instructions alone are no whole prompt, so they are appended to Claude Code's.
    ...(systemPrompt && {
      systemPrompt: basePrompt
        ? systemPrompt
        : { type: "preset", preset: "claude_code", append: systemPrompt },
      // Otherwise a resumed session would keep the prompt that it started with.
      extraArgs: { "system-prompt-snapshot": "off" },
    }),
    ...((permissionMode === "plan" || permissionMode === "dontAsk") && { permissionMode }),
    ...(disallowedTools.length > 0 && { disallowedTools: [...disallowedTools] }),
    ...(workingDir && { cwd: workingDir }),
  };
}
