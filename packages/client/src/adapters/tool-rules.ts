// Which tools an agent may use, for the targets that leave running them to the caller.
import { CHANGING_TOOLS, claudeCodeNames } from "@reins/agent-defs/tool-names";
import type { AdapterConfig } from "./adapter-config.ts";

export function mayUse(config: AdapterConfig, name: string): boolean {
  return isAllowed(config.tools, name) && !isBanned(bansOf(config), name);
}

export function restrictsTools(config: AdapterConfig): boolean {
  return config.tools !== null || bansOf(config).length > 0;
}

/** These targets have no modes, so planning is a ban on the tools that change things. */
function bansOf({ disallowedTools, permissionMode }: AdapterConfig): string[] {
  return [...disallowedTools, ...(permissionMode === "plan" ? CHANGING_TOOLS : [])];
}

/** A model's API can't enforce a rule such as `Bash(git:*)`, so that allows nothing. */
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
