import { sql } from "drizzle-orm";
import type { Db } from "../database/database.ts";
import { DatabaseUnavailable } from "../database/failures.ts";
import { requireOwnTables } from "../database/other-releases.ts";
import { commits, counter } from "./table.ts";

/** Tells a commit from another that got the same number after a restore. */
export interface Mark {
  revision: number;
  at: Date;
}

export interface Head {
  revision: number;
  /** Of the last commit, if there is one. */
  marks: Mark[];
  /** Whether the log still has all the commits that were asked about. */
  holdsAll: boolean;
}

/** Where the log ends. */
export async function readHead(db: Db, known: Mark[] = []): Promise<Head> {
  const asked = JSON.stringify(known);
  const [row] = await db
    .select({
      revision: counter.revision,
      migration: counter.migration,
      last: sql<{ revision: number; at: string } | null>`
        (select json_build_object('revision', c.revision, 'at', c.at) from ${commits} c order by c.revision desc limit 1)`,
      holdsAll: sql<boolean>`not exists (
        select from json_to_recordset(${asked}) as known (revision bigint, at timestamptz)
        where known.at is distinct from (select c.at from ${commits} c where c.revision = known.revision))`,
    })
    .from(counter);
  // A restore is under way.
  if (!row) throw new DatabaseUnavailable();
  requireOwnTables(row.migration);
  const { revision, last, holdsAll } = row;
  return { revision, holdsAll, marks: last ? [{ revision: last.revision, at: new Date(last.at) }] : [] };
}
