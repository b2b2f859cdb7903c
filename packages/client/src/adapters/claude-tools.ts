import { claudeCodeNames } from "@reins/agent-defs/tool-names";
import type { AdapterConfig, AdapterSetup } from "./adapter-config.ts";
import { warn } from "./warnings.ts";

/** A rule such as `bash(git log:*)` in Claude Code's names. Undefined if it has none for the tool. */
function translateRule(rule: string, list: "allowed" | "banned"): string[] | undefined {
  const name = rule.replace(/\(.*/s, "");
  return claudeCodeNames(name, list)?.map((tool) => tool + rule.slice(name.length));
}

/** The config with Claude Code's names for its tools. An unknown name stays, since it may be a newer tool's. */
export function withClaudeTools(config: AdapterConfig, setup: AdapterSetup): AdapterConfig {
  function translate(rules: readonly string[], list: "allowed" | "banned"): string[] {
    const unknown = rules.filter((rule) => rule !== "*" && !translateRule(rule, list));
    if (unknown.length > 0) {
      warn(
        setup,
        "REINS_UNKNOWN_TOOL",
        `The agent "${config.agent?.blueprintKey}" names ${list} tools with no known counterpart in Claude Code, where they may have no effect: ${unknown.join(", ")}.`,
      );
    }
    return [...new Set(rules.flatMap((rule) => translateRule(rule, list) ?? rule))];
  }
  const { tools, disallowedTools } = config;
  return {
    ...config,
    tools: tools && translate(tools, "allowed"),
    disallowedTools: translate(disallowedTools, "banned"),
  };
}
