// What other launchers call Claude Code's tools. Each list is from that launcher's own reference.

const EDITING = ["Edit", "Write", "NotebookEdit"];
const SHELLS = ["Bash", "PowerShell"];

/** Claude Code's own names, which are passed on as they are. */
const CLAUDE_CODE = new Set([
  ...EDITING,
  ...SHELLS,
  ...`Agent Task AskUserQuestion BashOutput CronCreate CronDelete CronList EnterPlanMode EnterWorktree
  ExitPlanMode ExitWorktree Glob Grep KillShell LS LSP ListMcpResourcesTool Monitor MultiEdit NotebookRead Read
  ReadMcpResourceTool SendMessage Skill TaskCreate TaskGet TaskList TaskOutput TaskStop TaskUpdate TeamCreate
  TeamDelete TodoWrite ToolSearch WebFetch WebSearch Workflow`.split(/\s+/),
]);

/** In each row, OpenCode's names come first, then GitHub Copilot's and VS Code's, then Gemini CLI's. */
const OTHER_NAMES: [claudeCode: string[], others: string][] = [
  [SHELLS, "bash shell execute powershell runCommands runInTerminal execute/runInTerminal run_shell_command"],
  [["Read"], "read view readFile read/readFile read_file read_many_files"],
  [EDITING, "edit editFiles edit/editFiles"],
  [["Edit"], "patch apply_patch multiedit replace"],
  [["Write"], "write createFile edit/createFile write_file"],
  [["Grep", "Glob"], "search codebase search/codebase"],
  [["Grep"], "grep textSearch search/textSearch grep_search search_file_content"],
  [["Glob"], "glob list fileSearch search/fileSearch search/listDirectory list_directory"],
  [["WebFetch", "WebSearch"], "web"],
  [["WebFetch"], "webfetch fetch web/fetch web_fetch"],
  [["WebSearch"], "websearch google_web_search"],
  [["Agent"], "task subagent agent custom-agent runSubagent agent/runSubagent invoke_agent"],
  [["TodoWrite"], "todowrite todo todos write_todos"],
  [["Skill"], "skill activate_skill"],
  [["AskUserQuestion"], "question ask_user"],
];

const BY_LOWER_CASE = new Map<string, string[]>([
  ...[...CLAUDE_CODE].map((name): [string, string[]] => [name.toLowerCase(), [name]]),
  ...OTHER_NAMES.flatMap(([tools, others]) =>
    others.split(" ").map((name): [string, string[]] => [name.toLowerCase(), tools]),
  ),
]);

/** OpenCode has one permission for these three, so a ban on any of them is a ban on all editing. */
export const OPENCODE_EDITING = ["edit", "write", "patch"];

/** What `readonly` takes away. No launcher can tell which shell commands only read. */
export const CHANGING_TOOLS = [...EDITING, ...SHELLS];

/** Claude Code's names for a tool, in any launcher's spelling. Undefined if it has none. */
export function claudeCodeNames(name: string, list: "allowed" | "banned" = "allowed"): string[] | undefined {
  if (CLAUDE_CODE.has(name) || name.startsWith("mcp__")) return [name];
  if (list === "banned" && OPENCODE_EDITING.includes(name)) return EDITING;
  return BY_LOWER_CASE.get(name.toLowerCase()) ?? mcpNames(name);
}

/** Copilot writes a server's tool as `server/tool`, and Gemini CLI as `mcp_server_tool`. */
function mcpNames(name: string): string[] | undefined {
  if (name === "mcp_*") return ["mcp__*"];
  const [, server, tool] = /^([\w-]+)\/([\w-]+|\*)$/.exec(name) ?? /^mcp_([^_]+)_(.+)$/.exec(name) ?? [];
  // VS Code names its own tools in the same way, as in `read/problems`.
  return server === undefined || BY_LOWER_CASE.has(server) ? undefined : [`mcp__${server}__${tool}`];
}
