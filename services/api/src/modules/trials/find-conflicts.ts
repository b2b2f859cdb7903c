import { and, sql } from "drizzle-orm";
import { proposedChanges } from "../../configs/proposed/table.ts";
import { groupBy } from "../../core/group-by.ts";
import { overlaps } from "../../core/pointers.ts";
import { heldFields } from "../../core/proposed-fields.ts";
import type { AnyRecord } from "../../core/records.ts";
import { isAnyOf } from "../../database/bulk.ts";
import { preparedByShape } from "../../database/prepared.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { recordOf, type Change } from "../../log/kind.ts";
import { linkName, linksBrokenBy, targetsOf, type Target } from "../proposals/links.ts";
import { newLocks, recheckTrials, type TrialConflict } from "./recheck-trials.ts";
import { trials } from "./table.ts";

type Held = Pick<
  typeof proposedChanges.$inferSelect,
  "proposal" | "kind" | "recordId" | "projectId" | "paths" | "links"
> & {
  isDeletion: boolean;
};

const selectHeld = preparedByShape<Held[]>();

/**
 * The trials that hold a field which these changes write or lock, that rely on what they delete, or that delete what
 * they come to rely on.
 */
export async function findConflicts(changes: ChangeSet, all: Change[]): Promise<TrialConflict[]> {
  const written = all.filter((change) => changes.kinds.isProposable(change));
  const gained = (await Promise.all(all.map((change) => newTargets(changes, change)))).flat();
  if (written.length + gained.length === 0) return [];
  const byRecord = new Map(
    written.map((it) => [linkName({ kind: it.kind, id: recordOf<AnyRecord>(it).id }), it]),
  );
  const byBrokenLink = new Map(written.flatMap((it) => linksBrokenBy(it).map((link) => [link, it] as const)));
  const byTarget = groupBy(gained, linkName);

  const ids = [...written.map(recordOf<AnyRecord>), ...gained].map(({ id }) => id);
  const held = await readHeld(changes, [...new Set(ids)], [...byBrokenLink.keys()]);
  const direct = held.flatMap(({ proposal, kind, recordId, projectId, paths, links, isDeletion }) => {
    const name = linkName({ kind, id: recordId });
    const own = byRecord.get(name);
    const writes = own && pathsWrittenBy(changes, own).some((path) => paths.some((it) => overlaps(it, path)));
    const causes = [
      ...(writes ? [own] : []),
      ...links.flatMap((link) => byBrokenLink.get(link) ?? []),
      ...(isDeletion ? (byTarget.get(name) ?? []).map(({ change }) => change) : []),
    ];
    return causes.map((change) => ({ proposal, change, heldIn: projectId || null }));
  });
  const including = gained.flatMap(({ kind, change }) =>
    kind === "SNIPPET" && change.kind === "SNIPPET" ? change : [],
  );
  return [...direct, ...(await recheckTrials(changes, written, including))];
}

/** What a change makes its record point to. Of a task's, only snippets count: a trial does without the rest. */
async function newTargets(changes: ChangeSet, change: Change): Promise<(Target & { change: Change })[]> {
  const { kinds } = changes;
  const isProposable = kinds.isProposable(change);
  if (!isProposable && change.kind !== "OVERRIDE") return [];
  const targetsOn = async (side: "before" | "after"): Promise<Target[]> => {
    const version = change.kind === "BLUEPRINT" ? change[side]?.version : undefined;
    return targetsOf(
      kinds,
      change.kind,
      change[side],
      version === undefined ? null : await changes.definition(version),
    );
  };
  const former = new Set((await targetsOn("before")).map(linkName));
  return (await targetsOn("after"))
    .filter((target) => !former.has(linkName(target)) && (isProposable || target.kind === "SNIPPET"))
    .map((target) => ({ ...target, change }));
}

/** A lookup by record. Only a deletion or a new default has to go through what the trials refer to. */
function readHeld({ db }: ChangeSet, ids: string[], broken: string[]): Promise<Held[]> {
  const { proposal, kind, recordId, projectId, paths, links, isPending, after } = proposedChanges;
  const isNamed = isAnyOf(recordId, sql.placeholder("ids"));
  const isMet =
    broken.length > 0 ? sql`(${isNamed} or ${links} && ${sql.placeholder("broken")}::text[])` : isNamed;
  return selectHeld(
    db,
    String(broken.length > 0),
    (on) =>
      on
        .select({
          proposal,
          kind,
          recordId,
          projectId,
          paths,
          links,
          isDeletion: sql<boolean>`${after} is null`,
        })
        .from(proposedChanges)
        .where(and(isPending, isMet, sql`${proposal} in (select proposal from ${trials})`)),
    { ids, broken },
  );
}

function pathsWrittenBy({ kinds }: ChangeSet, change: Change): string[] {
  return [
    ...heldFields<AnyRecord>(kinds.proposingOf(change.kind), change).map(({ path }) => path),
    ...newLocks(change),
  ];
}
