import { Refusal, type Finding } from "../problems.ts";
import { CHANGING_TOOLS } from "../tool-names.ts";
import type { AgentDefinition } from "../types.ts";
import type { FrontMatter } from "./fields.ts";
import { readPermissions, withAllEditing, type Refuse, type Restriction } from "./permissions.ts";
import { readToolList } from "./tool-list.ts";
import { asFlag, isRecord } from "./values.ts";

export type Tools = Pick<AgentDefinition, "tools" | "disallowedTools">;

const READERS: Record<string, (value: unknown, refuse: Refuse) => Restriction> = {
  disallowedTools: readBans,
  tools: readAllowed,
  permission: readPermissions,
  permissions: readPermissions,
  readonly: readReadonly,
};

/** Applies every restriction that the file has. Throws a Refusal if one of them is unclear. */
export function readTools({ fields, lineOf }: FrontMatter): Tools & { warnings: Finding[] } {
  let tools: string[] | null = null;
  const disallowed = new Set<string>();
  const warnings: Finding[] = [];
  for (const [field, read] of Object.entries(READERS)) {
    if (fields[field] == null) continue;
    const refuse: Refuse = (complaint, ...path) => {
      throw new Refusal("BAD_FIELD", `"${field}" ${complaint}.`, lineOf([field, ...path]));
    };
    const { allowed, banned, notes = [] } = read(fields[field], refuse);
    if (allowed) tools = tools ? inBoth(tools, allowed) : allowed;
    for (const tool of banned) disallowed.add(tool);
    for (const note of notes)
      warnings.push({ code: "UNMAPPED_RESTRICTION", message: `"${field}" ${note}.`, line: lineOf([field]) });
  }
  return { tools, disallowedTools: [...disallowed], warnings };
}

function inBoth(tools: string[], others: string[]): string[] {
  return tools.filter((tool) => others.some((other) => other.toLowerCase() === tool.toLowerCase()));
}

function readAllowed(value: unknown, refuse: Refuse): Restriction {
  if (!isRecord(value)) {
    const allowed = readToolList(value, refuse);
    return { allowed: allowed.includes("*") ? null : allowed, banned: [] };
  }
  const { on, off } = readSwitches(value, refuse);
  const banned = off.filter((tool) => tool !== "*");
  // In OpenCode a tool that the map leaves out stays on. But a map that bans nothing, or turns on even
  // `read`, was written as the whole list, and the narrower reading is the safe one.
  const isWholeList = on.length > 0 && (off.length === 0 || on.some((tool) => tool.toLowerCase() === "read"));
  return off.includes("*") || (isWholeList && !on.includes("*"))
    ? { allowed: on, banned }
    : { allowed: null, banned: withAllEditing(banned) };
}

function readBans(value: unknown, refuse: Refuse): Restriction {
  if (!isRecord(value)) return { allowed: null, banned: readToolList(value, refuse) };
  const { on, off } = readSwitches(value, refuse);
  const [unclear] = off;
  if (unclear !== undefined)
    refuse(
      `says false for ${JSON.stringify(unclear)}, which may or may not be a ban. List only the banned tools`,
      unclear,
    );
  return { allowed: null, banned: on };
}

function readSwitches(map: Record<string, unknown>, refuse: Refuse): { on: string[]; off: string[] } {
  const switches = { on: [] as string[], off: [] as string[] };
  for (const [key, value] of Object.entries(map)) {
    const isOn = asFlag(value) ?? refuse(`must say true or false for ${JSON.stringify(key)}`, key);
    switches[isOn ? "on" : "off"].push(...readToolList(key, (complaint) => refuse(complaint, key)));
  }
  return switches;
}

function readReadonly(value: unknown): Restriction {
  if (!asFlag(value)) return { allowed: null, banned: [] };
  const note = "bans editing, and the whole shell too, since Reins can't tell which commands only read";
  return { allowed: null, banned: CHANGING_TOOLS, notes: [note] };
}
