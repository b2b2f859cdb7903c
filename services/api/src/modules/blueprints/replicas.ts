import { and, asc, eq, exists, lte, ne, or, sql } from "drizzle-orm";
import type { FileClaim } from "../../core/definition.ts";
import { secondsFromNow } from "../../database/bulk.ts";
import type { Db } from "../../database/database.ts";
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
export async function shareFiles(
  tx: Db,
  id: string,
  files: FileClaim[],
  isOnlyServer: boolean,
): Promise<FileClaim[]> {
  await renewReplica(tx, id);
  await tx.delete(replicas).where(isOnlyServer ? ne(replicas.id, id) : hasLapsed);
  const row = { files, aliveUntil: secondsFromNow(TTL_SECONDS) };
  await tx
    .insert(replicas)
    .values({ id, ...row })
    .onConflictDoUpdate({ target: replicas.id, set: row });
  const live = await tx.select({ files: replicas.files }).from(replicas).orderBy(asc(replicas.id));
  return live.flatMap((replica) => replica.files);
}
