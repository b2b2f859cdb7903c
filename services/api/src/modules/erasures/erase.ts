import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { desc, lt } from "drizzle-orm";
import { quote, ReinsError } from "../../core/errors.ts";
import { badInput, checkKey } from "../../core/input.ts";
import { numericCursor, readPage, type Page, type PageArgs } from "../../core/page.ts";
import { requireAbility } from "../../core/access.ts";
import { isAnyOf } from "../../database/bulk.ts";
import { withConnection, type ReadDb } from "../../database/database.ts";
import { batched } from "../../database/reading/batched.ts";
import type { Context } from "../../graphql/context.ts";
import type { Done } from "../../graphql/outcome.ts";
import { commit, type WriteInput } from "../../log/commit.ts";
import { newestRevision } from "../../log/read.ts";
import { erasing } from "../../log/table.ts";
import { beginErasing, erasedProject, erasedTaskHolders } from "./begin.ts";
import { hashToKeep } from "./subject-hashes.ts";
import { erasures, type ErasureRecord } from "./table.ts";
import { countTarget, projectIdsEverWith, type Counts, type Target } from "./target.ts";
import { storeLastTombstones, storeTombstones } from "./tombstones.ts";

export type Erased = Counts & { done?: boolean };

/** An answer waits so long for the batches, which is enough for most. */
const PATIENCE_MS = 2000;
const POLL_MS = 25;
/** A shorter subject turns up in a note by chance. */
const SHORTEST_SUBJECT_IN_A_NOTE = 5;

export function eraseProject(
  context: Context,
  input: WriteInput & { key: string; confirm: string },
): Promise<Done<Erased>> {
  if (input.confirm !== input.key)
    throw badInput("/confirm", `must repeat the project's key, ${quote(input.key)}. Nothing was erased.`);
  return erase(context, input, { key: input.key, path: "/key" }, null);
}

export function eraseSubject(
  context: Context,
  input: WriteInput & { subject: string; project?: string | null },
): Promise<Done<Erased>> {
  checkKey(input.subject, "/subject");
  if (input.subject.length >= SHORTEST_SUBJECT_IN_A_NOTE && input.note?.includes(input.subject))
    throw badInput("/note", "names the subject, and a note is kept for good. Leave the subject out of it.");
  return erase(
    context,
    input,
    input.project == null ? null : { key: input.project, path: "/project" },
    input.subject,
  );
}

async function erase(
  context: Context,
  input: WriteInput,
  project: { key: string; path: string } | null,
  subject: string | null,
): Promise<Done<Erased>> {
  const { store, viewer } = context;
  const findTarget = async (db: ReadDb): Promise<Target> => ({
    projectIds: project ? await requireProjectIds(db, project.key, project.path) : [],
    subject,
  });
  const id = randomUUID();
  // Most is counted before the lock is taken, as a million runs take a while.
  const counted = await store.reader.inSnapshot(async (tx) => {
    const [upTo, target] = [await newestRevision(tx), await findTarget(tx)];
    return { upTo, target, ...(await countTarget(tx, target, 0)) };
  });
  if (subject === null && !input.dryRun)
    await withConnection(store.database.readers, (db) =>
      storeTombstones(db, store.kinds, { ...counted.target, id }),
    );

  const committed = await commit(context, input, async (changes): Promise<Erased> => {
    const target = await findTarget(changes.db);
    const since = await countTarget(changes.db, target, counted.upTo);
    const counts = { runs: counted.runs + since.runs, changes: counted.changes + since.changes };
    changes.put("ERASURE", null, {
      id,
      projectKey: project?.key ?? null,
      projectIds: target.projectIds,
      subjectHash: subject === null ? null : await hashToKeep(changes, subject),
      ...counts,
      erasedBy: viewer.name,
      erasedAt: Date.now(),
    });
    if (project && subject === null) {
      changes.allow("ERASED_PROJECT");
      changes.remove(
        "PROJECT",
        target.projectIds.map((id) => erasedProject(id, project.key, changes.revision)),
      );
    }
    if (subject !== null) changes.remove("RUN", await erasedTaskHolders(changes, target));
    changes.onSave.push((tx) => beginErasing(tx, changes.kinds, target, changes.revision));
    if (subject === null)
      changes.onSave.push((tx) => storeLastTombstones(tx, changes.kinds, { ...target, id }, counted.upTo));
    return counts;
  });
  if (input.dryRun) return committed;
  return {
    ...committed,
    result: { ...committed.result, done: await waitUntilDone(context, committed.revision) },
  };
}

async function requireProjectIds(db: ReadDb, key: string, path: string): Promise<string[]> {
  const ids = await projectIdsEverWith(db, key);
  if (ids.length > 0) return ids;
  throw new ReinsError(
    "NOT_FOUND",
    `No project has ever had the key ${quote(key)}, so nothing was erased.`,
    path,
  );
}

/** The erasure is stored by now, so a failure to look mustn't read as its refusal. */
async function waitUntilDone(context: Context, revision: number): Promise<boolean> {
  for (const endsAt = performance.now() + PATIENCE_MS; performance.now() < endsAt;) {
    await sleep(POLL_MS);
    if (await isDone(context, revision).catch(() => false)) return true;
  }
  return false;
}

const findUnderWay = batched(
  (db, revisions: number[]) =>
    db.select({ revision: erasing.revision }).from(erasing).where(isAnyOf(erasing.revision, revisions)),
  (row) => row.revision,
);

export async function isDone({ store }: Context, revision: number): Promise<boolean> {
  return (await findUnderWay(store.db, revision)) === null;
}

/** Newest first. */
export function listErasures(
  { store: { db }, viewer }: Context,
  args: PageArgs,
): Promise<Page<ErasureRecord>> {
  requireAbility(viewer, "administer");
  return readPage<ErasureRecord>(args, {
    sortKey: ({ revision }) => String(revision),
    read: (after, limit) =>
      db
        .select()
        .from(erasures)
        .where(after === null ? undefined : lt(erasures.revision, numericCursor(after)))
        .orderBy(desc(erasures.revision))
        .limit(limit),
    count: async () => db.$count(erasures),
  });
}
