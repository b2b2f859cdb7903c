import type { Problem } from "@reins/agent-defs/internal";
import { and, inArray, sql } from "drizzle-orm";
import type { ProposedChange } from "../../configs/proposed/read.ts";
import { proposedChanges } from "../../configs/proposed/table.ts";
import { warning } from "../../core/errors.ts";
import { groupBy } from "../../core/group-by.ts";
import type { AnyRecord, RecordKind } from "../../core/records.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { anyOf } from "../../log/filter.ts";
import { recordOf, type RecordScope } from "../../log/kind.ts";
import type { ProposalRecord } from "../proposals/record.ts";
import { isServedIn } from "./end-trial.ts";

/** Where a change can alter a request. Null stands for any. */
type Reach = Pick<RecordScope, "projectId" | "listKey" | "blueprintKey">;

/** Warns of each other trial that may change the same requests. It goes by what the two hold, and resolves nothing. */
export async function overlapWarnings(
  changes: ChangeSet,
  { number, trial, status }: ProposalRecord,
  proposed: ProposedChange[],
  projectIds: string[] | null,
): Promise<Problem[]> {
  const { kinds } = changes;
  const near = await changes.findAll("TRIAL", {
    projectId: projectIds ? anyOf([null, ...projectIds]) : undefined,
  });
  const others = groupBy(
    near.filter(({ proposal }) => proposal !== number),
    ({ proposal }) => proposal,
  );
  if (others.size === 0) return [];
  const isRead = ({ kind }: { kind: RecordKind }): boolean => kinds.get(kind).config !== null;
  const reachOf = (kind: RecordKind, record: object): Reach => kinds.scopeOf(kind, record);
  const own = groupBy(
    proposed.filter(isRead).map((it) => reachOf(it.kind, recordOf<AnyRecord>(it))),
    ({ projectId }) => projectId,
  );
  const theirs = await readScopes(changes, [...others.keys()]);

  return [...others].flatMap(([other, records]) => {
    const isShared = (projectId: string | null): boolean =>
      projectId === null
        ? (projectIds ?? [null]).some((id) => isServedIn(records, id))
        : isServedIn(records, projectId) && (projectIds?.includes(projectId) ?? true);
    const meets = (theirs.get(other) ?? []).filter(isRead).some(({ kind, keys }) => {
      const reach = reachOf(kind, keys);
      const mine = reach.projectId === null ? [...own.values()] : [own.get(null), own.get(reach.projectId)];
      return mine.some((all) =>
        all?.some((it) => isShared(it.projectId ?? reach.projectId) && mayMeet(it, reach)),
      );
    });
    const isOlder = status !== "ON_TRIAL" || (records[0]?.startedIn ?? 0) < (trial?.startedIn ?? 0);
    const message = `The trial of proposal ${other} may change the same requests. Those that both would change fall only under the older trial, which is that of proposal ${isOlder ? other : number}.`;
    return meets ? [warning("TRIALS_OVERLAP", message, "/proposal")] : [];
  });
}

function mayMeet(one: Reach, other: Reach): boolean {
  return (["listKey", "blueprintKey"] as const).every(
    (key) => (one[key] ?? other[key]) === (other[key] ?? one[key]),
  );
}

/** Only the fields that say what each record belongs to, as the records can be large. */
async function readScopes(
  { db }: ChangeSet,
  proposals: number[],
): Promise<Map<number, { kind: RecordKind; keys: object }[]>> {
  const { proposal, kind, before, after, isPending } = proposedChanges;
  const keys = sql<object>`(
    select to_json(keys) from json_to_record(coalesce(${after}, ${before}))
      as keys(id text, key text, "projectId" text, "listKey" text, "taskKey" text, "blueprintKey" text))`;
  const rows = await db
    .select({ proposal, kind, keys })
    .from(proposedChanges)
    .where(and(inArray(proposal, proposals), isPending));
  return groupBy(rows, (row) => row.proposal);
}
