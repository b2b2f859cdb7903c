import type { Problem } from "@reins/agent-defs/internal";
import { forbidden } from "../../core/access.ts";
import { counted, quote, ReinsError } from "../../core/errors.ts";
import type { AnyRecord } from "../../core/records.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { ofKind, recordOf } from "../../log/kind.ts";
import { projectKeys } from "../../log/project-keys.ts";
import { rulesCovering, rulesOver } from "./coverage.ts";

/** Every commit passes here, so no way of writing gets around a rule. */
export async function reviewsMissing(changes: ChangeSet): Promise<Problem[]> {
  await checkDeletedProjects(changes);
  const [strictest] = (await rulesCovering(changes)).sort((a, b) => b.rule.approvals - a.rule.approvals);
  if (!strictest) return [];

  const { rule, change } = strictest;
  const record = recordOf<AnyRecord>(change);
  const projectId = changes.kinds.projectOf(change);
  const key = (await projectKeys(changes, changes.all, [projectId])).get(projectId ?? "");
  const label = changes.kinds.get(change.kind).label(record, `project ${quote(key ?? "")}`);
  const message =
    change.kind === "BLUEPRINT" && change.after?.origin === "WORKER"
      ? `Under the global review rule, a code agent can't take the key ${quote(record.id)}, which a file or a built-in agent has or had. Use another key.`
      : `A change to ${label} needs ${counted(rule.approvals, "approval")}. Make a proposal, and write the change into that.`;
  return [new ReinsError("REVIEW_REQUIRED", message).toProblem()];
}

/** A project made anew would be rid of its rule, and of all that was reviewed. */
async function checkDeletedProjects(changes: ChangeSet): Promise<void> {
  if (changes.viewer.role === "ADMIN") return;
  for (const { before, after } of ofKind(changes.all, "PROJECT")) {
    if (before && !after && (await rulesOver(changes, before.id)).length > 0)
      throw forbidden(
        `Project ${quote(before.key)} is under a review rule, so only an ADMIN can delete it.`,
        "/key",
      );
  }
}
