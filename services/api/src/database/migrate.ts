import { fileURLToPath } from "node:url";
import { sql } from "drizzle-orm";
import { readMigrationFiles, type MigrationMeta } from "drizzle-orm/migrator";
import { StartError } from "../core/errors.ts";
import { withConnection, type Database, type Db } from "./database.ts";
import { describeFailure, sqlState } from "./failures.ts";

// Drizzle's migrator isn't used: it commits by itself, and always asks for the right to create a schema.

const FOLDER = fileURLToPath(new URL("../../migrations", import.meta.url));

/** "Reins" in ASCII. */
const MIGRATION_LOCK = 0x5265696e73;

/** PostgreSQL checks the right to create a schema before it looks whether the schema exists. */
const CREATES_THE_SCHEMA = /^\s*CREATE SCHEMA IF NOT EXISTS "reins";\s*$/;

const INSUFFICIENT_PRIVILEGE = "42501";

/** Brings the tables up to date in one transaction, since a pooler may give the next one another session. */
export async function migrate(database: Database): Promise<void> {
  const known = knownMigrations();
  const last = await withConnection(database.readers, (db) =>
    db.transaction(
      async (tx) => {
        await takeMigrationLock(tx);
        await applyMigrations(tx, known);
        return lastMigration(tx);
      },
      { isolationLevel: "read committed" },
    ),
  ).catch((error: unknown) => {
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
}

export function knownMigrations(): MigrationMeta[] {
  return readMigrationFiles({ migrationsFolder: FOLDER });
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
  if (pending.length === 0) return;

  // A backup holds this table, as its snapshot isn't safe from changes to the others' definitions.
  await tx.execute(sql`lock table reins.migrations`);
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
