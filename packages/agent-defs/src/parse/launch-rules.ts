import { Refusal, type Finding } from "../problems.ts";
import type { Fields, FrontMatter } from "./fields.ts";
import { asText, isRecord } from "./values.ts";

/** The restrictions of Claude Code's that aren't a list of tools. */
export interface LaunchRules {
  permissionMode: "plan" | "dontAsk" | null;
  /** The file has a `PreToolUse` hook, which may be what keeps the agent from harm. */
  needsHooks: boolean;
}

const RESTRICTING_MODES = ["plan", "dontAsk"] as const;
const WIDENING_MODES = ["acceptEdits", "auto", "bypassPermissions"];
const MODES = [...RESTRICTING_MODES, "default", "manual", ...WIDENING_MODES];

function modeIn(fields: Fields): string | undefined {
  return MODES.find((mode) => mode.toLowerCase() === asText(fields.permissionMode)?.toLowerCase());
}

export function readLaunchRules(frontMatter: Fields | null): LaunchRules {
  if (!frontMatter) return { permissionMode: null, needsHooks: false };
  const { hooks } = frontMatter;
  const mode = modeIn(frontMatter);
  return {
    permissionMode: RESTRICTING_MODES.find((it) => it === mode) ?? null,
    needsHooks: isRecord(hooks)
      ? Object.keys(hooks).some((event) => /^pre_?tool_?use$/i.test(event))
      : hooks != null,
  };
}

/** Warns of what Reins never passes on, since a pushed file could otherwise run commands on every worker. */
export function checkLaunchFields({ fields, lineOf }: FrontMatter): Finding[] {
  const mode = modeIn(fields);
  if (fields.permissionMode != null && mode === undefined) {
    const message = `"permissionMode" must be one of ${MODES.join(", ")}.`;
    throw new Refusal("BAD_FIELD", message, lineOf(["permissionMode"]));
  }
  const startsPrograms = "It would start programs on every worker. Set it where the agent is launched.";
  const refusal = " A PreToolUse hook may be a restriction, so the adapters refuse the agent until you do.";
  const reasons = {
    permissionMode:
      WIDENING_MODES.includes(mode ?? "") && "It would let the agent do more than its host allows.",
    hooks: fields.hooks != null && startsPrograms + (readLaunchRules(fields).needsHooks ? refusal : ""),
    mcpServers: fields.mcpServers != null && startsPrograms,
  };
  return Object.entries(reasons).flatMap(([field, reason]): Finding | [] =>
    reason
      ? { code: "NOT_PASSED_ON", message: `"${field}" isn't passed on. ${reason}`, line: lineOf([field]) }
      : [],
  );
}
