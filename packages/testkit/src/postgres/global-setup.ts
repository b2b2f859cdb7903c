import { startPostgres } from "./server.ts";

/** Starts one PostgreSQL server for a whole vitest run. Its workers inherit the URL. */
export async function setup(): Promise<() => Promise<void>> {
  const postgres = await startPostgres();
  process.env.REINS_TEST_DATABASE_URL = postgres.url;
  return () => postgres.stop();
}
