import type { Problem } from "@reins/agent-defs/internal";
import { quote, warning } from "./errors.ts";
import type { BlueprintRecord } from "./records.ts";

/** What users of a blueprint are told about its file. Never an error, so a bad deploy stops no agent. */
export function blueprintWarnings({ id, status, path }: BlueprintRecord): Problem[] {
  if (status === "ONLINE" || status === "OFFLINE") return [];
  const subject = `Blueprint ${quote(id)} stays at its last good version`;
  return status === "REMOVED"
    ? [
        warning(
          "BLUEPRINT_REMOVED",
          `${subject}: no file defines it any more. Restore ${path}, or choose another agent.`,
        ),
      ]
    : [warning("BLUEPRINT_BROKEN", `${subject}: ${path} no longer loads. catalogProblems says what to fix.`)];
}
