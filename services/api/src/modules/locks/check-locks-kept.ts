import { isDeepStrictEqual } from "node:util";
import { forbidden } from "../../core/access.ts";
import { describeLayer } from "../../core/cascade/describe-layer.ts";
import { quote, Refusal, ReinsError } from "../../core/errors.ts";
import { GLOBAL_OVERRIDE_ID, overrideId } from "../../core/ids.ts";
import { heldValue } from "../../core/locks.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import type { RecordProblem } from "../../log/findings.ts";
import { ofKind, recordOf } from "../../log/kind.ts";
import { projectKeys } from "../../log/project-keys.ts";
import { danglingChoice, sidesteppedLock, type Breach } from "./lock-detours.ts";

/** Only an ADMIN changes a lock, or the value that it holds. */
export async function checkLocksAreKept(changes: ChangeSet): Promise<void> {
  if (changes.viewer.role === "ADMIN") return;
  const breach =
    breachOfOwnLock(changes) ??
    lockLostOnTheWay(changes) ??
    (await danglingChoice(changes)) ??
    (await sidesteppedLock(changes));
  if (breach) throw await lockRefusal(changes, breach);
}

/** For changes that a global or a project's lock on `path` leaves to ADMIN. `doing` completes "only an ADMIN can …". */
export async function checkNotReserved<Row extends { projectId: string }>(
  changes: ChangeSet,
  made: Record<"before" | "after", Row | null>[],
  path: string,
  doing: (record: Row) => string,
): Promise<void> {
  if (changes.viewer.role === "ADMIN" || made.length === 0) return;
  const ids = new Set([
    GLOBAL_OVERRIDE_ID,
    ...made.map((it) => overrideId("PROJECT", recordOf(it).projectId)),
  ]);
  // As stored, so that a write can't lift the lock for itself.
  const found = await Promise.all(
    [...ids].map(async (id) => {
      const change = changes.changeTo("OVERRIDE", id);
      return change ? change.before : changes.find("OVERRIDE", id);
    }),
  );
  const holder = found.find((override) => override?.locks.includes(path));
  const record = made.map(recordOf).find(({ projectId }) => (holder?.projectId ?? projectId) === projectId);
  if (holder && record) throw await lockRefusal(changes, { holder, path, doing: doing(record) });
}

export async function lockRefusal(changes: ChangeSet, { holder, path, doing }: Breach): Promise<ReinsError> {
  const keys = await projectKeys(changes, changes.all, [holder.projectId]);
  const by = describeLayer(holder, keys.get(holder.projectId ?? "") ?? null);
  return new ReinsError("LOCKED", `${quote(path)} is locked by ${by}, so only an ADMIN can ${doing}.`, path);
}

function breachOfOwnLock(changes: ChangeSet): Breach | undefined {
  for (const { kind, before, after } of ofKind(changes.requested, "OVERRIDE", "PROFILE")) {
    const path = before?.locks.find(
      (it) => !after || !isDeepStrictEqual(heldValue(before, it), heldValue(after, it)),
    );
    if (before && path) return { holder: before, path, doing: "change or remove it" };
    if (isDeepStrictEqual(before?.locks ?? [], after?.locks ?? [])) continue;
    const problem = forbidden("Only an ADMIN can add or remove a lock.", "/locks").toProblem();
    throw new Refusal([{ ...problem, kind, record: after ?? before } as RecordProblem]);
  }
  return undefined;
}

/** As when a deleted blueprint is taken out of the overrides that name it. */
function lockLostOnTheWay(changes: ChangeSet): Breach | undefined {
  for (const { before, after } of ofKind(changes.all, "OVERRIDE", "PROFILE")) {
    const path = before?.locks.find((it) => !after?.locks.includes(it));
    if (before && path) return { holder: before, path, doing: "delete what it holds" };
  }
  return undefined;
}
