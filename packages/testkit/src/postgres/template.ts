import { randomBytes } from "node:crypto";
import { MIGRATIONS } from "../migrations.ts";
import { queryPostgres } from "./query.ts";

/** The name of this test run's migrated database. The names of its copies begin with it. */
export function runTemplate(): string | undefined {
  return process.env.REINS_TEST_TEMPLATE;
}

/** Makes the migrated database for this process and its children. Resolves with what drops it and its copies. */
export async function createRunTemplate(serverUrl: string): Promise<() => Promise<void>> {
  const name = `reins_test_${randomBytes(4).toString("hex")}`;
  await queryPostgres(serverUrl, `create database ${name} encoding 'UTF8' template template0`);

  const url = new URL(serverUrl);
  url.pathname = name;
  const { drizzle } = await import("drizzle-orm/node-postgres");
  const { migrate } = await import("drizzle-orm/node-postgres/migrator");
  const db = drizzle(url.href);
  await migrate(db, MIGRATIONS).finally(() => db.$client.end());
  process.env.REINS_TEST_TEMPLATE = name;

  return async () => {
    const ours = `select datname from pg_database where starts_with(datname, '${name}')`;
    for (const { datname } of await queryPostgres<{ datname: string }>(serverUrl, ours)) {
      await queryPostgres(serverUrl, `drop database if exists ${datname} with (force)`);
    }
  };
}
