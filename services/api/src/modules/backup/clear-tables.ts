import { desc, lte, sql, type SQL } from "drizzle-orm";
import { StartError } from "../../core/errors.ts";
import { counterTable, storedRevision } from "../../database/counter-table.ts";
import type { Db } from "../../database/database.ts";
import { sqlState } from "../../database/failures.ts";
import { hasMigrationsTable } from "../../database/migrate.ts";
import type { Mark } from "../../log/head.ts";
import { commits } from "../../log/table.ts";
import { readFormerErasures, type FormerErasures } from "../erasures/former-erasures.ts";
import { revokedTokenIds } from "../tokens/keep-revoked.ts";
import { allOf, qualified, storedTables, type StoredTable } from "./stored-tables.ts";

const LOCK_ATTEMPTS = 60;
/** A lock timeout and a deadlock. */
const LOCK_FAILURES = ["55P03", "40P01"];

/** Holds for a function whose parsed body names a table, or whose signature has a table's row type. */
const USES_A_TABLE = sql`exists (
  select from pg_depend where classid = pg_proc.tableoid and objid = pg_proc.oid
    and refclassid in ('pg_class'::regclass, 'pg_type'::regclass))`;

/** The log that a restore replaces. */
export interface FormerLog {
  newest: number;
  /** Its last commit among the numbers that the backup has used. If the backup has it too, they agree. */
  overlap: Mark[];
  revokedTokens: string[];
  erasures: FormerErasures | null;
}

/** Drops the tables and functions, of whichever release. The schema stays, with the rights that were granted on it. */
export async function clearTables(tx: Db, mayHoldData: boolean, backedUp: number): Promise<FormerLog> {
  const tables = await storedTables(tx);
  if (tables.length === 0) return { newest: 0, overlap: [], revokedTokens: [], erasures: null };
  // Before the lock, so that a mistaken restore disturbs no server, and again once nobody can write.
  if (!mayHoldData) await checkEmpty(tx, tables);
  await lock(tx, tables);
  if (!mayHoldData) await checkEmpty(tx, tables);

  const former = await readFormerLog(tx, tables, backedUp);
  // A function may depend on a table, and a table's triggers and indexes on a function.
  await dropFunctions(tx, USES_A_TABLE);
  await tx.execute(sql`drop table if exists ${allOf(tables)}, reins.migrations`);
  await dropFunctions(tx, sql`true`);
  return former;
}

async function dropFunctions(tx: Db, condition: SQL): Promise<void> {
  const { rows } = await tx.execute<{ signature: string }>(sql`
    select oid::regprocedure::text as signature from pg_proc
    where pronamespace = to_regnamespace('reins') and ${condition}
      and not exists (select from pg_depend where classid = pg_proc.tableoid and objid = pg_proc.oid and deptype = 'e')`);
  if (rows.length > 0)
    await tx.execute(sql.raw(`drop routine ${rows.map((row) => row.signature).join(", ")}`));
}

async function checkEmpty(tx: Db, tables: StoredTable[]): Promise<void> {
  const counter = await counterTable(tx);
  for (const { name } of tables.filter((table) => table.name !== counter)) {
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
  const counter = await counterTable(tx);
  const inOrder = tables.toSorted((a, b) => Number(b.name === counter) - Number(a.name === counter));
  // A backup takes this one first, and would otherwise hold it while it waits for the others.
  if (await hasMigrationsTable(tx)) inOrder.unshift({ name: "migrations", types: {} });
  for (let attempt = 0; attempt < LOCK_ATTEMPTS; attempt++) {
    try {
      await tx.transaction((savepoint) => savepoint.execute(sql`lock table ${allOf(inOrder)}`));
      return void (await tx.execute(sql`set local lock_timeout = 0`));
    } catch (error) {
      if (!LOCK_FAILURES.includes(sqlState(error) ?? "")) throw error;
    }
  }
  throw new StartError("Something keeps using Reins's tables, such as a backup. Try again when it is done.");
}

/** A restore may be the cure for a table that is gone. */
async function readFormerLog(tx: Db, tables: StoredTable[], backedUp: number): Promise<FormerLog> {
  const has = (wanted: string): boolean => tables.some(({ name }) => name === wanted);
  const overlap = tx
    .select({ revision: commits.revision, at: commits.at })
    .from(commits)
    .where(lte(commits.revision, backedUp))
    .orderBy(desc(commits.revision))
    .limit(1);
  return {
    newest: await storedRevision(tx),
    overlap: has("commits") ? await overlap : [],
    revokedTokens: has("tokens") ? await revokedTokenIds(tx) : [],
    erasures: has("erasures") && has("erasure_salts") ? await readFormerErasures(tx) : null,
  };
}
