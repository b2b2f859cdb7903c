import { and, sql } from "drizzle-orm";
import { readProposed } from "../../configs/proposed/read.ts";
import { proposedChanges } from "../../configs/proposed/table.ts";
import { ADMIN } from "../../core/access.ts";
import { groupBy } from "../../core/group-by.ts";
import { overlaps } from "../../core/pointers.ts";
import { heldFields } from "../../core/proposed-fields.ts";
import type { AnyRecord, TrialRecord } from "../../core/records.ts";
import { isAnyOf } from "../../database/bulk.ts";
import { preparedByShape } from "../../database/prepared.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { anyOf } from "../../log/filter.ts";
import { problemsOf } from "../../log/findings.ts";
import { ofKind, recordOf, type Change } from "../../log/kind.ts";
import { checkLocks } from "../locks/check-locks.ts";
import { layProposal } from "../proposals/lay-proposal.ts";
import { linksBrokenBy } from "../proposals/links.ts";
import { isServedIn } from "./end-trial.ts";
import { trials } from "./table.ts";

/** A committed change that cuts across a trial. */
export interface TrialConflict {
  proposal: number;
  change: Change;
  /** The project of the trial's own change, or null for a global one. */
  heldIn: string | null;
}

type Held = Pick<
  typeof proposedChanges.$inferSelect,
  "proposal" | "kind" | "recordId" | "projectId" | "paths" | "links"
>;

const selectHeld = preparedByShape<Held[]>();

/** The trials that hold a field which these changes write or lock, or that rely on what they delete. */
export async function findConflicts(changes: ChangeSet, written: Change[]): Promise<TrialConflict[]> {
  const byRecord = new Map(written.map((it) => [it.kind + recordOf<AnyRecord>(it).id, it]));
  const byLink = new Map(written.flatMap((it) => linksBrokenBy(it).map((link) => [link, it] as const)));
  const held = await readHeld(changes, written, [...byLink.keys()]);
  const direct = held.flatMap(({ proposal, kind, recordId, projectId, paths, links }) => {
    const own = byRecord.get(kind + recordId);
    const writes = own && pathsWrittenBy(changes, own).some((path) => paths.some((it) => overlaps(it, path)));
    const causes = [...(writes ? [own] : []), ...links.flatMap((link) => byLink.get(link) ?? [])];
    return causes.map((change) => ({ proposal, change, heldIn: projectId || null }));
  });
  return [...direct, ...(await lockConflicts(changes, written))];
}

/** A lookup by record. Only a deletion or a new default has to go through what the trials refer to. */
function readHeld({ db }: ChangeSet, written: Change[], broken: string[]): Promise<Held[]> {
  const { proposal, kind, recordId, projectId, paths, links, isPending } = proposedChanges;
  const isWritten = isAnyOf(recordId, sql.placeholder("ids"));
  const isMet =
    broken.length > 0 ? sql`(${isWritten} or ${links} && ${sql.placeholder("broken")}::text[])` : isWritten;
  return selectHeld(
    db,
    String(broken.length > 0),
    (on) =>
      on
        .select({ proposal, kind, recordId, projectId, paths, links })
        .from(proposedChanges)
        .where(and(isPending, isMet, sql`${proposal} in (select proposal from ${trials})`)),
    { ids: written.map((it) => recordOf<AnyRecord>(it).id), broken },
  );
}

function pathsWrittenBy({ kinds }: ChangeSet, change: Change): string[] {
  return [
    ...heldFields<AnyRecord>(kinds.proposingOf(change.kind), change).map(({ path }) => path),
    ...newLocks(change),
  ];
}

function newLocks(change: Change): string[] {
  const [layer] = ofKind([change], "OVERRIDE", "PROFILE");
  return layer?.after?.locks.filter((path) => !layer.before?.locks.includes(path)) ?? [];
}

/** A lock reaches nearer layers too. Only an ADMIN adds one, and seldom, so each trial in its reach is checked again. */
async function lockConflicts(changes: ChangeSet, written: Change[]): Promise<TrialConflict[]> {
  const projectOf = (change: Change): string | null =>
    changes.kinds.scopeOf(change.kind, recordOf<AnyRecord>(change)).projectId;
  const locking = groupBy(
    written.filter((change) => newLocks(change).length > 0),
    projectOf,
  );
  const conflicts: TrialConflict[] = [];
  for (const [projectId, [change]] of locking) {
    const near = await changes.findAll("TRIAL", {
      projectId: projectId === null ? undefined : anyOf([null, projectId]),
    });
    for (const [proposal, records] of groupBy(near, (it) => it.proposal)) {
      if (change && (await isLockedOut(changes, proposal, records, projectId)))
        conflicts.push({ proposal, change, heldIn: null });
    }
  }
  return conflicts;
}

async function isLockedOut(
  changes: ChangeSet,
  proposal: number,
  records: TrialRecord[],
  lockedIn: string | null,
): Promise<boolean> {
  const proposed = (await readProposed(changes, proposal, changes.revision)).filter(
    ({ projectId }) =>
      projectId === "" || (projectId === (lockedIn ?? projectId) && isServedIn(records, projectId)),
  );
  const tried = changes.fork({ changes: changes.all, content: changes.content }, ADMIN);
  await layProposal(tried, proposed);
  return checkLocks(tried).then(
    () => false,
    (error: unknown) => problemsOf(error).some(({ code }) => code === "LOCKED"),
  );
}
