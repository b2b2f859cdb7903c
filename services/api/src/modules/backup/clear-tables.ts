import { desc, lte, sql } from "drizzle-orm";
import pg from "pg";
import { StartError } from "../../core/errors.ts";
import type { Db } from "../../database/database.ts";
import { unwrapQueryError } from "../../database/failures.ts";
import type { Mark } from "../../log/head.ts";
import { commits, counter } from "../../log/table.ts";
import { revokedTokenIds } from "../tokens/keep-revoked.ts";
import { allOf, qualified, storedTables, type StoredTable } from "./stored-tables.ts";

const LOCK_ATTEMPTS = 60;
/** A lock timeout and a deadlock. */
const LOCK_FAILURES = ["55P03", "40P01"];

/** The log that a restore replaces. */
export interface FormerLog {
  newest: number;
  /** Its last commit among the numbers that the backup has used. If the backup has it too, they agree. */
  overlap: Mark[];
  revokedTokens: string[];
}

/** Drops the tables, of whichever release. The schema stays, with the rights that were granted on it. */
export async function clearTables(tx: Db, mayHoldData: boolean, backedUp: number): Promise<FormerLog> {
  const tables = await storedTables(tx);
  if (tables.length === 0) return { newest: 0, overlap: [], revokedTokens: [] };
  // Before the lock, so that a mistaken restore disturbs no server, and again once nobody can write.
  if (!mayHoldData) await checkEmpty(tx, tables);
  await lock(tx, tables);
  if (!mayHoldData) await checkEmpty(tx, tables);

  const former = await readFormerLog(tx, tables, backedUp);
  await tx.execute(sql`drop table if exists ${allOf(tables)}, reins.migrations`);
  return former;
}

async function checkEmpty(tx: Db, tables: StoredTable[]): Promise<void> {
  for (const { name } of tables.filter((table) => table.name !== "counter")) {
    const { rows } = await tx.execute(sql`select from ${qualified(name)} limit 1`);
    if (rows.length === 0) continue;
    throw new StartError(
      "This database already holds data, as it does once a server has started on it. To put the backup in its place, and lose what is there, add --replace.",
    );
  }
}

/** Running servers take the same locks in another order. Giving way early keeps both sides out of a deadlock. */
async function lock(tx: Db, tables: StoredTable[]): Promise<void> {
  await tx.execute(sql`set local lock_timeout = '500ms'`);
  const counterFirst = tables.toSorted((a, b) => Number(b.name === "counter") - Number(a.name === "counter"));
  for (let attempt = 0; attempt < LOCK_ATTEMPTS; attempt++) {
    try {
      await tx.transaction((savepoint) => savepoint.execute(sql`lock table ${allOf(counterFirst)}`));
      return void (await tx.execute(sql`set local lock_timeout = 0`));
    } catch (thrown) {
      const error = unwrapQueryError(thrown);
      if (!(error instanceof pg.DatabaseError && LOCK_FAILURES.includes(error.code ?? ""))) throw thrown;
    }
  }
  throw new StartError("Something keeps using Reins's tables, such as a backup. Try again when it is done.");
}

/** A restore may be the cure for a table that is gone. */
async function readFormerLog(tx: Db, tables: StoredTable[], backedUp: number): Promise<FormerLog> {
  const has = (wanted: string): boolean => tables.some(({ name }) => name === wanted);
  const [head] = has("counter") ? await tx.select({ revision: counter.revision }).from(counter) : [];
  const overlap = tx
    .select({ revision: commits.revision, at: commits.at })
    .from(commits)
    .where(lte(commits.revision, backedUp))
    .orderBy(desc(commits.revision))
    .limit(1);
  return {
    newest: head?.revision ?? 0,
    overlap: has("commits") ? await overlap : [],
    revokedTokens: has("tokens") ? await revokedTokenIds(tx) : [],
  };
}
