import { randomBytes } from "node:crypto";
import { queryPostgres } from "./query.ts";
import { startPostgres } from "./server.ts";
import { runTemplate } from "./template.ts";

interface Database {
  url: string;
  drop(): Promise<void>;
}

/** A copy of the test run's migrated database. Outside a test run it is empty, and the server migrates it. */
export async function createDatabase({ empty = false } = {}): Promise<Database> {
  const server = await startPostgres();
  const name = `${runTemplate() ?? "reins_test"}_${randomBytes(8).toString("hex")}`;
  const template = (!empty && runTemplate()) || "template0";
  try {
    await queryPostgres(server.url, `create database ${name} encoding 'UTF8' template ${template}`);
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
