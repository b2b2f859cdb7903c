import { forbidden, requireAbility, sees, type Viewer } from "../core/access.ts";
import type { RecordKind } from "../core/records.ts";
import type { Change } from "../log/change-set.ts";

/** A run is among them since an edit may cancel one, or find that its lease has run out. */
const EDITABLE = new Set<RecordKind>(["PROFILE", "LIST", "TASK", "OVERRIDE", "AGENT_TOGGLE", "RUN"]);

/** Holds an editor to their rights record by record, so that a write of many can do no more than a single one. */
export function checkMayChange(viewer: Viewer, changes: Change[]): void {
  if (viewer.role !== "EDITOR") return;
  for (const { kind, before, after } of changes) {
    if (!EDITABLE.has(kind)) requireAbility(viewer, "administer");
    const { projectId } = (after ?? before) as { projectId: string | null };
    if (!sees(viewer, projectId)) throw forbidden("This write reaches beyond this token's projects.");
    if (projectId !== null) continue;

    requireAbility(viewer, "editGlobal");
    if (viewer.hidePrompts && instructionsOf(before) !== instructionsOf(after)) {
      throw forbidden("This token can't read global instructions, so it can't change them.", "/instructions");
    }
  }
}

function instructionsOf(record: object | null): unknown {
  return record && "instructions" in record ? record.instructions : null;
}
