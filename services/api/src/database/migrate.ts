import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "drizzle-orm";
import type { MigrationMeta } from "drizzle-orm/migrator";
import type { Logger } from "pino";
import { StartError } from "../core/errors.ts";
import { counterTable, FIRST_COUNTER } from "./counter-table.ts";
import { withConnection, type Database, type Db } from "./database.ts";
import { describeFailure, sqlState, writeBlockOf } from "./failures.ts";
import { knownMigrations } from "./known-migrations.ts";
import { countFirstReleaseServers } from "./other-releases.ts";

// Drizzle's migrator isn't used: it commits by itself, and always asks for the right to create a schema.

/** "Reins" in ASCII. */
const MIGRATION_LOCK = 0x5265696e73;

/** PostgreSQL checks the right to create a schema before it looks whether the schema exists. */
const CREATES_THE_SCHEMA = /^\s*CREATE SCHEMA IF NOT EXISTS "reins";\s*$/;

const INSUFFICIENT_PRIVILEGE = "42501";

const WAIT_MS = 500;

/** Brings the tables up to date, once no server of 0.1.0 uses them. */
export async function migrate(database: Database, log: Logger): Promise<void> {
  let reported = 0;
  for (;;) {
    const servers = await migrateUnlessInUse(database);
    if (servers === 0) return;
    if (servers !== reported) {
      log.warn(
        { servers },
        "Waiting to upgrade the database, which servers of Reins 0.1.0 are using. Stop them, and this one starts by itself.",
      );
    }
    reported = servers;
    await sleep(WAIT_MS);
  }
}

/** Returns how many servers are in the way. It is one transaction, since a pooler may give the next another session. */
async function migrateUnlessInUse(database: Database): Promise<number> {
  const known = knownMigrations();
  const { servers, last } = await withConnection(database.readers, (db) =>
    db.transaction(
      async (tx) => {
        await takeMigrationLock(tx);
        const servers = database.isShared ? await countFirstReleaseServers(tx) : 0;
        if (servers === 0) await applyMigrations(tx, known);
        return { servers, last: await lastMigration(tx) };
      },
      { isolationLevel: "read committed" },
    ),
  ).catch((error: unknown) => {
    if (writeBlockOf(error)) throw error;
    const advice =
      sqlState(error) === INSUFFICIENT_PRIVILEGE
        ? ' Its database user must own the schema "reins" and what is in it, or be allowed to create that schema.'
        : "";
    throw new StartError(`Can't create or update Reins's tables: ${describeFailure(error)}.${advice}`);
  });

  if (known.every(({ folderMillis }) => folderMillis < last)) {
    throw new StartError(
      "This database was written by a newer release of Reins. Run that release or a later one, or restore a backup made by this one.",
    );
  }
  return servers;
}

/** Keeps other servers' migrations and restores waiting until the transaction ends. */
export async function takeMigrationLock(tx: Db): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`);
}

/** The time in the journal of the last migration applied, or 0. */
export async function lastMigration(db: Db): Promise<number> {
  const { rows } = await db.execute<{ last: string | null }>(
    sql`select max(created_at) as last from reins.migrations`,
  );
  return Number(rows[0]?.last);
}

export function hasMigrationsTable(db: Db): Promise<boolean> {
  return db
    .execute(sql`select from pg_tables where schemaname = 'reins' and tablename = 'migrations'`)
    .then(({ rows }) => rows.length > 0);
}

/** Applies those that the database lacks. The caller's transaction must hold the migration lock. */
export async function applyMigrations(tx: Db, migrations: MigrationMeta[]): Promise<void> {
  if (!(await hasMigrationsTable(tx))) await createMigrationsTable(tx);
  const last = await lastMigration(tx);
  const pending = migrations.filter(({ folderMillis }) => folderMillis > last);
  if (pending.length > 0) await runMigrations(tx, pending);
  if ((await counterTable(tx)) === FIRST_COUNTER) return;
  await tx.execute(sql`
    update reins.revision_counter set migration = last
    from (select max(created_at) as last from reins.migrations) applied where migration <> last`);
}

async function runMigrations(tx: Db, pending: MigrationMeta[]): Promise<void> {
  // A backup holds this table, as its snapshot isn't safe from changes to the others' definitions.
  await tx.execute(sql`lock table reins.migrations`);
  // Running servers wait here with their writes, and read the counter's new `migration` as soon as they go on.
  const counter = await counterTable(tx);
  if (counter) await tx.execute(sql`lock table reins.${sql.identifier(counter)}`);
  for (const { sql: statements, hash, folderMillis } of pending) {
    for (const statement of statements) {
      if (!CREATES_THE_SCHEMA.test(statement)) await tx.execute(sql.raw(statement));
    }
    await tx.execute(sql`insert into reins.migrations (hash, created_at) values (${hash}, ${folderMillis})`);
  }
}

async function createMigrationsTable(tx: Db): Promise<void> {
  const { rows } = await tx.execute(sql`select from pg_namespace where nspname = 'reins'`);
  if (rows.length === 0) await tx.execute(sql`create schema reins`);
  await tx.execute(
    sql`create table reins.migrations (id serial primary key, hash text not null, created_at bigint)`,
  );
}
