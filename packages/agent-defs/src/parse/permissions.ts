import { OPENCODE_EDITING } from "../tool-names.ts";
import { readToolList } from "./tool-list.ts";
import { asText, isRecord } from "./values.ts";

/** What one field allows and bans. */
export interface Restriction {
  /** Null allows all that isn't banned. */
  allowed: string[] | null;
  banned: string[];
  /** Where it couldn't be applied just as it was written. */
  notes?: string[];
}

/** Throws, for a place inside the field. */
export type Refuse = (complaint: string, ...path: string[]) => never;

interface Rule {
  tool: string;
  pattern: string;
  allows: boolean;
}

/** Keys that guard something other than a tool. OpenCode asks about both unless it is told not to. */
const GUARDS = ["external_directory", "doom_loop"];

const isEverything = ({ pattern }: Rule): boolean => /^(\*+|\*\*\/\*)$/.test(pattern);

export function withAllEditing(banned: string[]): string[] {
  return banned.some((tool) => OPENCODE_EDITING.includes(tool)) ? [...banned, ...OPENCODE_EDITING] : banned;
}

/** OpenCode's `permission`. Patterns differ between launchers, so a rule against any part of a tool bans it whole. */
export function readPermissions(value: unknown, refuse: Refuse): Restriction {
  if (isClaudeCodeForm(value)) {
    const banned = ["deny", "ask"].flatMap((key) => readToolList(value[key] ?? [], (it) => refuse(it, key)));
    return { allowed: null, banned };
  }
  const all = rulesIn(value, refuse);
  const rules = all.filter(({ tool }) => !GUARDS.includes(tool));
  const toolsOf = (some: Rule[]): string[] => [...new Set(some.map(({ tool }) => tool))];
  const denied = toolsOf(rules.filter(({ allows }) => !allows));
  const allowed = toolsOf(rules.filter((rule) => rule.allows && isEverything(rule)));
  const isClosed = denied.includes("*");

  const isWidened = (tool: string): boolean => {
    const own = rules.filter((rule) => rule.tool === tool);
    if (!denied.includes(tool)) return isClosed && !allowed.includes(tool);
    return own.some(({ allows }) => allows) || !own.some(isEverything);
  };
  const widened = toolsOf(rules).filter(isWidened);
  const guards = toolsOf(all.filter(({ tool, allows }) => GUARDS.includes(tool) && !allows));
  return {
    allowed: isClosed ? allowed.filter((tool) => !denied.includes(tool)) : null,
    banned: withAllEditing(denied.filter((tool) => tool !== "*")),
    notes: [
      ...(widened.length > 0
        ? [
            `has patterns that can't be carried over, so these are banned whole: ${widened.join(", ")}. To ban less, write rules such as "disallowedTools: Bash(git push *)" in their place`,
          ]
        : []),
      ...guards.map((guard) => `limits ${guard}, which isn't a tool. Set that where the agent is launched`),
    ],
  };
}

/** As in Claude Code's settings: lists of rules under `allow`, `ask` and `deny`. */
function isClaudeCodeForm(value: unknown): value is Record<string, unknown> {
  return isRecord(value) && Object.keys(value).every((key) => ["allow", "ask", "deny"].includes(key));
}

function rulesIn(value: unknown, refuse: Refuse): Rule[] {
  function rule(tool: string, pattern: string, action: unknown, path: string[]): Rule {
    const word = asText(action)?.toLowerCase() ?? "";
    // Nobody is there to ask, so "ask" denies.
    if (["allow", "ask", "deny"].includes(word)) return { tool, pattern, allows: word === "allow" };
    return refuse("must say allow, ask or deny for each tool or pattern", ...path);
  }

  // OpenCode 2 writes a list of rules.
  if (Array.isArray(value)) {
    return value.map((item: unknown, index) => {
      const { action, resource, effect } = isRecord(item) ? item : {};
      const tool =
        asText(action) ?? refuse("must give each rule an action, a resource and an effect", String(index));
      return rule(tool, asText(resource) ?? "*", effect, [String(index)]);
    });
  }
  if (!isRecord(value)) return [rule("*", "*", value, [])];
  return Object.entries(value).flatMap(([tool, held]) =>
    isRecord(held)
      ? Object.entries(held).map(([pattern, action]) => rule(tool, pattern, action, [tool, pattern]))
      : [rule(tool, "*", held, [tool])],
  );
}
