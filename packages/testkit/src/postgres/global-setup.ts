import { startPostgres } from "./server.ts";
import { createRunTemplate, runTemplate } from "./template.ts";

/** Starts one PostgreSQL server for a whole vitest run. Its workers inherit the URL. */
export async function setup(): Promise<(() => Promise<void>) | undefined> {
  // Vitest calls this for each project.
  if (runTemplate()) return undefined;
  // Without one, most tests use the embedded database, and the others fail with the reason.
  const postgres = await startPostgres().catch(() => undefined);
  if (!postgres) return undefined;
  process.env.REINS_TEST_DATABASE_URL = postgres.url;
  const dropDatabases = await createRunTemplate(postgres.url);
  return () => dropDatabases().finally(() => postgres.stop());
}
