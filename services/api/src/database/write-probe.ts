import type pg from "pg";
import { isDatabaseUnavailable } from "./failures.ts";
import { beginWrite } from "./write-transaction.ts";

// Rows like a commit's may fit into pages that are there already, so a new table asks the disk for 256 kB too.
const PROBE = `
  update reins.revision_counter set revision = revision;
  insert into reins.commits (revision, at, actor, change_count) values (-1, now(), 'probe', 0);
  create table reins.write_probe as select repeat('x', 1000)::char(1000) from generate_series(1, 256)`;

/** Tries a write, and undoes it. Resolves with the newest revision, or rejects if no write could be stored. */
export async function probeWrite(pool: pg.Pool): Promise<number> {
  const client = await pool.connect();
  try {
    const revision = await beginWrite(client);
    await client.query(PROBE).catch((error: unknown) => {
      // A user who may not create the table learns no more here, and mustn't be kept waiting for good.
      if (isDatabaseUnavailable(error)) throw error;
    });
    return revision;
  } finally {
    await client.query("rollback").then(
      () => client.release(),
      () => client.release(true),
    );
  }
}
