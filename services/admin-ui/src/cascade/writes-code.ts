import type { Config } from "./layers.ts";

/** The tools that change files. A shell does too. */
const WRITING_TOOLS = ["Edit", "MultiEdit", "Write", "NotebookEdit", "Bash", "PowerShell"];
/** The ones that an agent has unless it is denied them. */
const USUAL_WRITING_TOOLS = ["Edit", "Write", "Bash"];

/**
 * Whether a commit type says anything about an agent. Its category is `development` unless it names another, so
 * only one that says so, by category or by tools, counts as writing no code.
 */
export function writesCode({ tools, disallowedTools }: Config, category: string | undefined): boolean {
  // A tool may come with a rule, as in `Bash(git *)`, and an MCP server's tools may do anything.
  const granted = tools?.filter(
    (tool) => WRITING_TOOLS.includes(tool.split("(")[0] ?? "") || /^mcp__|\*$/.test(tool),
  );
  const usable = (granted ?? USUAL_WRITING_TOOLS).filter((tool) => !disallowedTools.includes(tool));
  return category === "development" && usable.length > 0;
}
