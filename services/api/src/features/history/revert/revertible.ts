import type { Problem } from "@reins/agent-defs";
import { forbidden, seesChange, type Viewer } from "../../../core/access.ts";
import { quote, ReinsError, unknownRevision, warning } from "../../../core/errors.ts";
import type { Change } from "../../../log/change-set.ts";
import type { Db } from "../../../database/database.ts";
import { changesOf } from "../../../log/read.ts";

/** The changes of a commit that a revert takes back. Refuses one that can't be undone. */
export async function revertibleChanges(
  tx: Db,
  viewer: Viewer,
  revision: number,
): Promise<{ logged: Change[]; warnings: Problem[] }> {
  const all = await changesOf(tx, revision);
  if (all.length === 0) throw unknownRevision(revision);
  const visible = all.filter((change) => seesChange(viewer, change));
  if (visible.length === 0)
    throw new ReinsError("NOT_FOUND", `There is no commit ${revision} in this token's history.`, "/revision");

  // Runs that ended on the way, as when their project was deleted, are no part of what was asked for.
  const logged = all.filter((change) => change.kind !== "RUN" || !change.before);
  const reason = logged.length === 0 ? RUNS : logged.map(whyNot).find((it) => it !== null);
  if (reason) throw new ReinsError("NOT_REVERTIBLE", `Commit ${revision} ${reason}`, "/revision");
  if (visible.length < all.length)
    throw forbidden(`This token can't revert commit ${revision}. Ask an ADMIN.`);

  const ended = warning("RUNS_STAY_ENDED", `The runs that commit ${revision} ended don't start again.`);
  return { logged, warnings: logged.length < all.length ? [ended] : [] };
}

const RUNS = "is part of a run, which has happened and can't be undone. To stop a run, use finishRun.";

function whyNot(change: Change): string | null {
  if (change.kind === "RUN") return RUNS;
  if (change.kind === "TOKEN")
    return "changed a token, which can't be undone. Use revokeToken or createToken.";
  if (change.kind !== "BLUEPRINT" || !change.after) return null;
  return `changed blueprint ${quote(change.after.id)}, which follows its file or its workers. Deploy the earlier version, or pin a profile to it.`;
}
