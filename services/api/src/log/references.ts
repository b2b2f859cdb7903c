import { isDeepStrictEqual } from "node:util";
import { counted, ReinsError } from "../core/errors.ts";
import { groupBy } from "../core/group-by.ts";
import { LIMITS } from "../core/limits.ts";
import type { AnyRecord, RecordKind, Records } from "../core/records.ts";
import type { ChangeSet } from "./change-set.ts";
import { ofKind, recordOf, type Change, type Link } from "./kind.ts";
import type { RecordReader } from "./record-reader.ts";

/** Refuses a record that newly points to nothing. A link that it had already blocks no edit of another field. */
export async function checkLinksExist(changes: ChangeSet): Promise<void> {
  // All at once, so that their lookups share statements.
  await Promise.all(changes.all.map((change) => checkLinksOf(changes, change)));
}

async function checkLinksOf(changes: ChangeSet, change: Change): Promise<void> {
  const { kind, before, after } = change;
  if (!after) return;
  for (const reference of changes.kinds.get(kind).references) {
    if (changes.allows(reference.unless, after)) continue;
    const earlier = before ? reference.linksOf(before) : [];
    for (const link of reference.linksOf(after)) {
      if (earlier.some(({ ids }) => isDeepStrictEqual(ids, link.ids))) continue;
      if (!(await holds(changes, reference.to, link))) return changes.findings.add(change, link.missing());
    }
  }
}

export async function holds(records: RecordReader, to: RecordKind, { ids }: Link): Promise<boolean> {
  return (await Promise.all(ids.map((id) => records.find(to, id)))).some((found) => found !== null);
}

/** Refuses to delete a record from under others that go on pointing to it. */
export async function checkDeletedAreUnused(changes: ChangeSet): Promise<void> {
  const deletions = changes.all.filter(({ after }) => !after);
  for (const kind of new Set(deletions.map((change) => change.kind))) {
    const own = ofKind(deletions, kind);
    const refusals = await refusalsToDelete(changes, kind, own.map(recordOf<AnyRecord>));
    for (const change of own) {
      const refusal = refusals.get(recordOf<AnyRecord>(change).id);
      if (refusal) changes.findings.add(change, refusal());
    }
  }
}

/** For each of the records that others would miss, by its id: the refusal of its deletion. */
export async function refusalsToDelete(
  changes: ChangeSet,
  kind: RecordKind,
  records: AnyRecord[],
): Promise<Map<string, () => ReinsError>> {
  const refusals = new Map<string, () => ReinsError>();
  const targets = new Map(outsideDeletedProjects(changes, kind, records).map((it) => [it.id, it]));
  if (targets.size === 0) return refusals;

  for (const { kind: from, reference } of changes.kinds.referrersOf(kind)) {
    if (changes.allows(reference.unless)) continue;
    const found = await changes.findAll(from, reference.filter([...targets.values()]));
    const bereft = found
      .filter((record) => !changes.allows(reference.unless, record))
      .flatMap((record) =>
        reference.linksOf(record).map(async (link) => {
          const target = link.ids.flatMap((id) => targets.get(id) ?? [])[0];
          const others = { ...link, ids: link.ids.filter((id) => !targets.has(id)) };
          return target && !(await holds(changes, kind, others)) ? [{ target, record }] : [];
        }),
      );
    for (const [target, pairs] of groupBy((await Promise.all(bereft)).flat(), (it) => it.target)) {
      const records = pairs.map(({ record }) => record);
      if (!refusals.has(target.id)) refusals.set(target.id, () => reference.inUse(target, records));
    }
  }
  return refusals;
}

/** Deletes records, and does to those that point to them what each reference says. */
export async function deleteWithDependents<Name extends RecordKind>(
  changes: ChangeSet,
  kind: Name,
  records: Records[Name][],
  /** What a project holds goes by the right to delete the project. */
  isInProject = false,
): Promise<void> {
  if (isInProject) changes.derive(() => changes.remove(kind, records));
  else changes.remove(kind, records);
  const targets = outsideDeletedProjects(changes, kind, records);
  if (targets.length === 0) return;
  const ids = new Set(targets.map(({ id }) => id));

  for (const { kind: from, reference } of changes.kinds.referrersOf(kind)) {
    if (reference.onDelete === "KEEP") continue;
    // No further than it takes to show that they are too many for one commit.
    const found = await changes.findAll(from, reference.filter(targets), LIMITS.recordsInCommit + 1);
    const dependents = found.filter((record) =>
      reference.linksOf(record).some((link) => link.ids.some((id) => ids.has(id))),
    );
    if (reference.onDelete === "DELETE")
      await deleteWithDependents(changes, from, dependents, kind === "PROJECT");
    else reference.onDelete.update(changes, dependents, ids);
  }
}

/** Refuses a deletion that needs `force`. `describe` is given what is in the way, as in "1 list and 2 tasks". */
export async function checkNeedsNoForce<Name extends RecordKind>(
  changes: ChangeSet,
  kind: Name,
  record: Records[Name],
  describe: (found: string) => string,
): Promise<void> {
  const found: string[] = [];
  for (const { kind: from, reference } of changes.kinds.referrersOf(kind)) {
    const count = reference.needsForce ? await changes.count(from, reference.filter([record])) : 0;
    if (count > 0) found.push(counted(count, reference.needsForce ?? ""));
  }
  if (found.length > 0) throw new ReinsError("IN_USE", describe(new Intl.ListFormat("en").format(found)));
}

/** Whatever points into a project lies in that project too, so looking at the project itself covers it. */
function outsideDeletedProjects(changes: ChangeSet, kind: RecordKind, records: AnyRecord[]): AnyRecord[] {
  if (kind === "PROJECT") return records;
  return records.filter((record) => {
    const { projectId } = changes.kinds.scopeOf(kind, record);
    return projectId === null || changes.changeTo("PROJECT", projectId)?.after !== null;
  });
}
