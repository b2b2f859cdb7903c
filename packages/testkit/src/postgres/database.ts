import { randomBytes } from "node:crypto";
import { queryPostgres } from "./query.ts";
import { startPostgres } from "./server.ts";

interface Database {
  url: string;
  drop(): Promise<void>;
}

/** An empty database, on the test run's PostgreSQL server or else on one of its own. */
export async function createDatabase(): Promise<Database> {
  const server = await startPostgres();
  const name = `reins_test_${randomBytes(8).toString("hex")}`;
  try {
    await queryPostgres(server.url, `create database ${name} encoding 'UTF8' template template0`);
  } catch (error) {
    await server.stop();
    throw error;
  }
  const url = new URL(server.url);
  url.pathname = name;
  return {
    url: url.href,
    async drop() {
      try {
        await queryPostgres(server.url, `drop database if exists ${name} with (force)`);
      } finally {
        await server.stop();
      }
    },
  };
}
