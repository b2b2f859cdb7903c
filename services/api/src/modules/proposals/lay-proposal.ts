import type { ProposedChange } from "../../configs/proposed/read.ts";
import { layOver, type ConflictSide } from "../../core/proposed-fields.ts";
import type { AnyRecord, RecordKind } from "../../core/records.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import type { Exception } from "../../log/exceptions.ts";
import { deleteWithDependents } from "../../log/references.ts";
import { definitions } from "../../log/table.ts";

/** A proposed change with the live record that it lies over. */
export interface LaidChange {
  change: ProposedChange;
  live: AnyRecord | null;
  /** The record with the change laid over. */
  record: AnyRecord | null;
  /** The paths of the held fields that have changed since they were proposed. */
  conflicts: string[];
}

/** A deletion asks for these on behalf of the records that go on pointing to it. */
const FOR_REFERRERS: Exception[] = ["MISSING_PROFILE", "MISSING_SNIPPET"];

/** Makes a proposal's changes in a set that has no others, with the exceptions that their writes asked for. */
export async function layProposal(
  changes: ChangeSet,
  proposed: ProposedChange[],
  winner?: ConflictSide,
): Promise<LaidChange[]> {
  const laid = await Promise.all(
    proposed.map(async (change): Promise<LaidChange> => {
      const live = await changes.find(change.kind, change.recordId);
      return {
        change,
        live,
        ...layOver<AnyRecord>(changes.kinds.proposingOf(change.kind), change, live, winner),
      };
    }),
  );
  for (const { change, live, record } of laid) {
    const write = (): unknown =>
      record
        ? changes.put<RecordKind>(change.kind, live, record)
        : changes.remove<RecordKind>(change.kind, [live]);
    if (change.isDerived) changes.derive(write);
    else write();
    if (change.definition) changes.keep(definitions, { ...change.definition, revision: changes.revision });
  }
  for (const { change, live, record } of laid) {
    if (live && !record && change.exceptions.includes("FORCED"))
      await deleteWithDependents<RecordKind>(changes, change.kind, [live]);
  }
  allowExceptions(changes, proposed);
  return laid;
}

function allowExceptions(changes: ChangeSet, proposed: ProposedChange[]): void {
  for (const exception of new Set(proposed.flatMap(({ exceptions }) => exceptions))) {
    const asking = proposed.filter(({ exceptions }) => exceptions.includes(exception));
    const ids = new Set(asking.map(({ recordId }) => recordId));
    const isForAll = FOR_REFERRERS.includes(exception) && asking.some(({ after }) => !after);
    changes.allow(exception, isForAll || (({ id }) => ids.has(id)));
  }
}
