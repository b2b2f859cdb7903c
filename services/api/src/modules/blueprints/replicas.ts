import { and, eq, exists, lte, not, or, sql } from "drizzle-orm";
import type { FileClaim } from "../../core/definition.ts";
import { isAnyOf, secondsFromNow } from "../../database/bulk.ts";
import type { Db } from "../../database/database.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { replicas } from "./table.ts";

/** How long the files of a server that crashed still count. */
const TTL_SECONDS = 10;

const NOW = sql`statement_timestamp()`;
const hasLapsed = lte(replicas.aliveUntil, NOW);

/** Keeps this server's files alive. False when the catalog has to be settled again, as a server has gone. */
export async function renewReplica(db: Db, id: string): Promise<boolean> {
  // If this one has lapsed too, the database may have been away, and the others are given time to come back.
  const wasAway = exists(
    db
      .select()
      .from(replicas)
      .where(and(eq(replicas.id, id), hasLapsed)),
  );
  const renewed = await db
    .update(replicas)
    .set({ aliveUntil: secondsFromNow(TTL_SECONDS) })
    .where(or(eq(replicas.id, id), wasAway))
    .returning({ id: replicas.id });
  return renewed.some((row) => row.id === id) && (await db.$count(replicas, hasLapsed)) === 0;
}

export async function retireReplica(db: Db, id: string): Promise<void> {
  await db.update(replicas).set({ aliveUntil: NOW }).where(eq(replicas.id, id));
}

/** Says which files this server has, and returns those of every live server, its own among them. */
export async function shareFiles(changes: ChangeSet, id: string, files: FileClaim[]): Promise<FileClaim[]> {
  const { isShared } = changes.context.store.database;
  const stored = await changes.db
    .select({ id: replicas.id, files: replicas.files, hasLapsed: sql<boolean>`${hasLapsed}` })
    .from(replicas);
  const wasAway = stored.some((it) => it.id === id && it.hasLapsed);
  const others = stored.filter((it) => isShared && it.id !== id && (wasAway || !it.hasLapsed));
  const live = [...others, { id, files }].sort((a, b) => (a.id < b.id ? -1 : 1));

  changes.onSave.push(async (tx) => {
    await renewReplica(tx, id);
    await tx.delete(replicas).where(
      not(
        isAnyOf(
          replicas.id,
          live.map((it) => it.id),
        ),
      ),
    );
    const row = { files, aliveUntil: secondsFromNow(TTL_SECONDS) };
    await tx
      .insert(replicas)
      .values({ id, ...row })
      .onConflictDoUpdate({ target: replicas.id, set: row });
  });
  return live.flatMap((replica) => replica.files);
}
