import { firstThatWorks } from "../first-that-works.ts";
import { startContainer } from "./container.ts";
import { startLocalBinaries } from "./local-binaries.ts";
import { queryPostgres } from "./query.ts";
import type { Postgres } from "./types.ts";

/** A PostgreSQL server on which databases may be created. One that is started here syncs only if `durable`. */
export async function startPostgres({ durable = false } = {}): Promise<Postgres> {
  const url = process.env.REINS_TEST_DATABASE_URL;
  return firstThatWorks(
    "PostgreSQL",
    url
      ? { REINS_TEST_DATABASE_URL: () => connectToExisting(url) }
      : { "Local binaries": () => startLocalBinaries({ durable }), Testcontainers: startContainer },
  );
}

async function connectToExisting(url: string): Promise<Postgres> {
  await queryPostgres(url, "select 1");
  return { url, stop: () => Promise.resolve() };
}
