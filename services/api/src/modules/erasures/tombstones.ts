import { and, eq, gt, inArray, sql, type SQL } from "drizzle-orm";
import type { Db, ReadDb } from "../../database/database.ts";
import type { Kind } from "../../log/kind.ts";
import type { Kinds } from "../../log/kinds.ts";
import type { ChangeHeader } from "../../log/read.ts";
import { strandRows, type Strand } from "../../log/strands.ts";
import { changes } from "../../log/table.ts";
import { KEY_OF_LOGGED_RECORD } from "../history/change-keys.ts";
import { erasures, tombstones } from "./table.ts";
import { changesOfProjects, onlyNew } from "./target.ts";

// An erasure takes a project's changes out of the log, and a copy that was kept from them has to forget them too. So
// followers find in its commit a deletion for each record that the project has had. Deleted ones count, as a follower
// may not have read of their deletion yet. Runs are in no copy.

interface Erasure {
  id: string;
  projectIds: string[];
}

export interface Tombstones {
  count: number;
  slice(start: number, limit: number): Promise<ChangeHeader[]>;
}

/** For the records that go with a project's batches. They can be a million, so most are stored before the lock is taken. */
export async function storeTombstones(tx: Db, { all }: Kinds, erasure: Erasure, after = 0): Promise<void> {
  const names = all.flatMap(({ name, erase }) => (erase && name !== "RUN" ? name : []));
  const [own] = changesOfProjects(erasure.projectIds);
  await store(
    tx,
    erasure,
    onlyNew(after, gt(changes.revision, after), and(own, inArray(changes.kind, names))),
  );
}

/** The rest, once the erasure has begun: of the commits after a revision, and of the tokens and webhooks that it took. */
export async function storeLastTombstones(
  tx: Db,
  kinds: Kinds,
  erasure: Erasure,
  after: number,
): Promise<void> {
  await storeTombstones(tx, kinds, erasure, after);
  const [own, ofTokens] = changesOfProjects(erasure.projectIds);
  // A webhook's key may belong to another project's by now.
  const isGone = ({ name, table }: Pick<Kind, "name" | "table">): SQL =>
    sql`kind = ${name} and not exists (select from ${table} where id = record_id)`;
  await store(tx, erasure, and(own, isGone(kinds.get("WEBHOOK"))));
  await store(tx, erasure, and(ofTokens, isGone(kinds.get("TOKEN"))));
}

async function store(tx: Db, { id }: Erasure, where: SQL | undefined): Promise<void> {
  await tx
    .insert(tombstones)
    .select(
      sql`select distinct ${id}::text, ${KEY_OF_LOGGED_RECORD}, kind, project_id from ${changes} where ${where}`,
    )
    .onConflictDoNothing();
}

/** Those of the commit with this revision that lie in these strands. Null where there are none. */
export async function findTombstones(
  db: ReadDb,
  revision: number,
  strands: Strand[],
): Promise<Tombstones | null> {
  const [erasure] = await db
    .select({ id: erasures.id, projectKey: erasures.projectKey })
    .from(erasures)
    .where(eq(erasures.revision, revision));
  if (!erasure) return null;
  const inStrands = strands.some(({ projectId }) => projectId !== undefined)
    ? sql`(kind, coalesce(project_id, '')) in (select * from ${strandRows(strands)})`
    : sql`kind in (select strand_kind from ${strandRows(strands)})`;
  const where = and(eq(tombstones.erasureId, erasure.id), inStrands);
  const count = await db.$count(tombstones, where);

  async function slice(start: number, limit: number): Promise<ChangeHeader[]> {
    const rows = await db
      .select()
      .from(tombstones)
      .where(where)
      .orderBy(tombstones.key)
      .offset(start)
      .limit(limit);
    return rows.map(({ key, kind, projectId }) => ({
      ...{ revision, position: -1, kind, action: "DELETED", recordId: "", erasedKey: key },
      ...{ projectId, projectKey: projectId === null ? null : (erasure?.projectKey ?? null) },
      ...{ listKey: null, formerListKey: null, taskKey: null, scopes: null },
      ...{ blueprintKey: null, profileKey: null, snippetKey: null },
      records: { kind, before: null, after: null },
    }));
  }
  return count > 0 ? { count, slice } : null;
}
