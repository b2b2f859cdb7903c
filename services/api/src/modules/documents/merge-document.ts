import { Refusal } from "../../core/errors.ts";
import { profileId } from "../../core/ids.ts";
import type { AnyRecord, Draft, ProfileRecord, RecordKind } from "../../core/records.ts";
import { isAnyOf } from "../../database/bulk.ts";
import { MAX_PROBLEMS } from "../../log/findings.ts";
import { changes as log } from "../../log/table.ts";
import { rivalDefaults } from "../profiles/defaults.ts";
import type { Applying } from "./applying.ts";
import { describeDisagreement, type Disagreement } from "./disagreements.ts";
import type { LastApplied } from "./last-applied.ts";
import { mergeRecord, type Merged, type Wish } from "./merge-record.ts";

export interface Merging {
  last: LastApplied;
  overwrite: boolean;
  /** Each of the document's projects, by id. */
  projectKeys: Map<string, string>;
  /** Those of them that someone has deleted. */
  deletedProjects: Set<string>;
}

/** Puts the document's records into the change set, keeping what others have changed. Refuses on a conflict. */
export async function mergeDocument(applying: Applying, merging: Merging): Promise<void> {
  const { changes, wishes } = applying;
  const { last, overwrite, deletedProjects } = merging;
  const recordOf = ({ kind, id, draft }: Wish): AnyRecord | null =>
    (applying.stored(kind, id) ?? draft) as AnyRecord | null;
  const projectOf = (wish: Wish): string | null =>
    changes.kinds.scopeOf(wish.kind, recordOf(wish) ?? {}).projectId;
  const deletedBefore = overwrite
    ? new Set()
    : await findDeleted(
        applying,
        wishes.filter((it) => !last.knows(projectOf(it))),
      );

  const found: Disagreement[] = [];
  const changedThoughDeleted = new Set<string>();
  for (const wish of wishes) {
    const { kind, id, pointer } = wish;
    const [record, live, projectId] = [recordOf(wish), applying.stored(kind, id), projectOf(wish)];
    if (!record) continue;
    const merged = mergeRecord(wish, live, last.get(kind, id));
    if (projectId !== null && deletedProjects.has(projectId)) {
      if (merged.conflicts.length > 0 || merged.draft) changedThoughDeleted.add(projectId);
      continue;
    }
    if (merged.digest !== undefined) last.set(projectId, kind, id, merged.digest);

    const outcome: Merged = overwrite ? { draft: wish.draft, drift: [], conflicts: [] } : merged;
    if (deletedBefore.has(kind + id)) outcome.conflicts = [""];
    for (const path of [...outcome.conflicts, ...outcome.drift])
      found.push({
        kind,
        record,
        path,
        pointer,
        isConflict: outcome.conflicts.includes(path),
        isDeleted: !live,
      });
    if (outcome.draft) changes.put<RecordKind>(kind, live, outcome.draft as Draft<RecordKind>);
    else changes.remove(kind, [live]);
  }

  for (const { kind, id, draft, pointer } of wishes) {
    if (kind !== "PROJECT" || !deletedProjects.has(id)) continue;
    found.push({
      kind,
      record: draft as AnyRecord,
      path: "",
      pointer,
      isConflict: changedThoughDeleted.has(id),
      isDeleted: true,
    });
  }
  if (!overwrite) found.push(...(await displacedDefaults(applying, last)));
  await report(applying, found, merging);
}

/** Of the records that these wishes would create, those that someone has deleted, by kind and id. */
async function findDeleted(applying: Applying, wishes: Wish[]): Promise<Set<string>> {
  const created = wishes.filter(({ kind, id, draft }) => draft && !applying.stored(kind, id));
  if (created.length === 0) return new Set();
  const logged = await applying.changes.db
    .selectDistinct({ kind: log.kind, id: log.recordId })
    .from(log)
    .where(
      isAnyOf(
        log.recordId,
        created.map(({ id }) => id),
      ),
    );
  const isCreated = new Set(created.map(({ kind, id }) => kind + id));
  return new Set(logged.map(({ kind, id }) => kind + id).filter((key) => isCreated.has(key)));
}

/** A new default would take the place of one that someone else chose. */
async function displacedDefaults({ changes, wishes }: Applying, last: LastApplied): Promise<Disagreement[]> {
  const groupOf = ({ projectId, blueprintKey }: ProfileRecord): string =>
    profileId(projectId, blueprintKey, "");
  const isOurs = ({ id }: ProfileRecord): boolean =>
    Object.hasOwn(Object(last.get("PROFILE", id)) as object, "isDefault");
  return (await rivalDefaults(changes))
    .filter((rival) => !isOurs(rival))
    .map((record) => {
      const usurper = wishes.find(
        ({ kind, draft }) =>
          kind === "PROFILE" &&
          (draft as ProfileRecord | null)?.isDefault &&
          groupOf(draft as ProfileRecord) === groupOf(record),
      );
      return {
        kind: "PROFILE",
        record,
        path: "/isDefault",
        pointer: usurper?.pointer ?? null,
        isConflict: true,
        isDeleted: false,
      };
    });
}

async function report(applying: Applying, found: Disagreement[], { projectKeys }: Merging): Promise<void> {
  const conflicts = found.filter(({ isConflict }) => isConflict);
  const shown = conflicts.length > 0 ? conflicts : found;
  const problems = [];
  for (const disagreement of shown.slice(0, MAX_PROBLEMS))
    problems.push(await describeDisagreement(applying.changes, disagreement, projectKeys));
  if (conflicts.length > 0) throw new Refusal(problems);
  applying.warnings.push(...problems);
}
