"""Which tools an agent may use. A test compares these rules with the TypeScript client's."""

import re
from typing import Any

from .config import Config

_EDITING = ["Edit", "Write", "NotebookEdit"]
_SHELLS = ["Bash", "PowerShell"]
_CLAUDE_CODE = {
    *_EDITING,
    *_SHELLS,
    *"""Agent Task AskUserQuestion BashOutput CronCreate CronDelete CronList EnterPlanMode EnterWorktree
    ExitPlanMode ExitWorktree Glob Grep KillShell LS LSP ListMcpResourcesTool Monitor MultiEdit NotebookRead Read
    ReadMcpResourceTool SendMessage Skill TaskCreate TaskGet TaskList TaskOutput TaskStop TaskUpdate TeamCreate
    TeamDelete TodoWrite ToolSearch WebFetch WebSearch Workflow""".split(),  # noqa: SIM905
}

# What OpenCode, GitHub Copilot and Gemini CLI call Claude Code's tools.
_OTHER_NAMES = [
    (_SHELLS, "bash shell execute powershell runCommands runInTerminal execute/runInTerminal run_shell_command"),
    (["Read"], "read view readFile read/readFile read_file read_many_files"),
    (_EDITING, "edit editFiles edit/editFiles"),
    (["Edit"], "patch apply_patch multiedit replace"),
    (["Write"], "write createFile edit/createFile write_file"),
    (["Grep", "Glob"], "search codebase search/codebase"),
    (["Grep"], "grep textSearch search/textSearch grep_search search_file_content"),
    (["Glob"], "glob list fileSearch search/fileSearch search/listDirectory list_directory"),
    (["WebFetch", "WebSearch"], "web"),
    (["WebFetch"], "webfetch fetch web/fetch web_fetch"),
    (["WebSearch"], "websearch google_web_search"),
    (["Agent"], "task subagent agent custom-agent runSubagent agent/runSubagent invoke_agent"),
    (["TodoWrite"], "todowrite todo todos write_todos"),
    (["Skill"], "skill activate_skill"),
    (["AskUserQuestion"], "question ask_user"),
]  # fmt: skip

_BY_LOWER_CASE = {name.lower(): [name] for name in _CLAUDE_CODE} | {
    name.lower(): tools for tools, others in _OTHER_NAMES for name in others.split()
}


def may_use(config: Config[Any], tool: str) -> bool:
    # These targets have no modes, so planning is a ban on the tools that change things.
    bans = [*config.disallowed_tools, *(_EDITING + _SHELLS if config.permission_mode == "plan" else [])]
    is_allowed = config.tools is None or any(_allows(rule, tool) for rule in config.tools)
    return is_allowed and not any(_bans(rule, tool) for rule in bans)


def _allows(rule: str, tool: str) -> bool:
    """A model's API can't enforce a rule such as `Bash(git:*)`, so that allows nothing."""
    names = _claude_code_names(tool)
    is_covered = all(any(_matches(it, name) for it in _claude_code_names(rule)) for name in names)
    return _matches(rule, tool) or (bool(names) and is_covered)


def _bans(rule: str, tool: str) -> bool:
    """A ban holds in every launcher's spelling, and one such as `Bash(rm:*)` for the whole tool."""
    rule = rule.partition("(")[0]
    # OpenCode has one permission for these three.
    banned = _EDITING if rule in ("edit", "write", "patch") else _claude_code_names(rule)
    names = [tool, *_claude_code_names(tool)]
    return any(_matches(it.lower(), name.lower()) for it in [rule, *banned] for name in names)


def _matches(rule: str, name: str) -> bool:
    """`mcp__github` and `mcp__github__*` both stand for every tool of that server."""
    if rule.endswith("*"):
        return name.startswith(rule[:-1])
    return name == rule or (rule.startswith("mcp__") and name.startswith(f"{rule}__"))


def _claude_code_names(name: str) -> list[str]:
    if name in _CLAUDE_CODE or name.startswith("mcp__"):
        return [name]
    if name == "mcp_*":
        return ["mcp__*"]
    # Copilot writes a server's tool as `server/tool`, and Gemini CLI as `mcp_server_tool`.
    mcp = re.fullmatch(r"(?a)([\w-]+)/([\w-]+|\*)", name) or re.fullmatch(r"mcp_([^_]+)_(.+)", name)
    of_server = [f"mcp__{mcp[1]}__{mcp[2]}"] if mcp and mcp[1] not in _BY_LOWER_CASE else []
    return _BY_LOWER_CASE.get(name.lower(), of_server)
