import type { AgentDefinition } from "../types.ts";
import type { Fields } from "./front-matter.ts";
import { asFlag, asList, isRecord } from "./values.ts";

export function readTools({
  tools,
  disallowedTools,
}: Fields): Pick<AgentDefinition, "tools" | "disallowedTools"> {
  const allowed = namesIn(tools);
  const unrestricted = tools == null || allowed.includes("*") || (isRecord(tools) && allowed.length === 0);
  return {
    tools: unrestricted ? null : allowed,
    disallowedTools: [...new Set([...namesIn(disallowedTools), ...keysSetTo(false, tools)])],
  };
}

/** The field, if any, with which another tool restricts this agent. */
export function unmappedRestriction(fields: Fields): string | undefined {
  if (asFlag(fields.readonly)) return "readonly";
  return ["permission", "permissions"].find((key) => fields[key] != null);
}

function namesIn(value: unknown): string[] {
  return isRecord(value) ? keysSetTo(true, value) : asList(value);
}

function keysSetTo(flag: boolean, map: unknown): string[] {
  return isRecord(map) ? Object.keys(map).filter((key) => asFlag(map[key]) === flag) : [];
}
