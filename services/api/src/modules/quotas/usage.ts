import { sql, type Placeholder, type SQL } from "drizzle-orm";
import type { ProjectRecord } from "../../core/records.ts";
import { isAnyOf } from "../../database/bulk.ts";
import type { Db } from "../../database/database.ts";
import { batched } from "../../database/reading/batched.ts";
import type { Store } from "../../log/store.ts";
import { texts } from "../../log/table.ts";
import { runSnapshots } from "../runs/table.ts";
import { projects } from "../scopes/table.ts";
import { ROW_OVERHEAD } from "./sizes.ts";
import { projectUsage } from "./table.ts";

const MiB = 1024 * 1024;

/** One project's bytes on either side of a write. */
export type Usage = { projectId: string; before: number; after: number; quotaMb: number | null };

const findUsage = batched(
  (db, ids: string[]) => db.select().from(projectUsage).where(isAnyOf(projectUsage.projectId, ids)),
  (row) => row.projectId,
);

export async function usedBytes({ db }: Store, projectId: string): Promise<number> {
  return (await findUsage(db, projectId))?.usedBytes ?? 0;
}

export function allowedBytes(store: Store, { quotaMb }: Pick<ProjectRecord, "quotaMb">): number {
  return quotaMb === null ? store.projectQuotaBytes : quotaMb * MiB;
}

// These statements take the JSON of a list of charges, and give a `Usage` for each project. Their lookups are
// subqueries and not joins, so that a plan made for small tables still goes by the index.

const usedSoFar = (projectId: SQL): SQL =>
  sql`coalesce((select used_bytes from ${projectUsage} stored where stored.project_id = ${projectId}), 0)`;

const USAGE = sql`
  charged.project_id as "projectId",
  ${usedSoFar(sql`charged.project_id`)}::float8 as before,
  charged.used_bytes::float8 as after,
  (select quota_mb from ${projects} where id = charged.project_id) as "quotaMb"`;

/** A token may delete what others stored, which earns it nothing below zero. */
function totals(charges: string | Placeholder): SQL {
  return sql`
    select "projectId" as project_id, greatest(${usedSoFar(sql`"projectId"`)} + sum(bytes), 0) as used_bytes
    from json_to_recordset(${charges}) as charge("projectId" text, bytes bigint, "textHash" text, "snapshotHash" text)
    where (select true from ${texts} where project_id = "projectId" and hash = "textHash") is null
      and (select true from ${runSnapshots} where hash = "snapshotHash") is null
    group by "projectId"`;
}

export function previewCharges(charges: string): SQL {
  return sql`select ${USAGE} from (${totals(charges)}) charged`;
}

/** Only under the write lock, which is what makes it exact across servers. */
export function storeCharges(charges: string | Placeholder): SQL {
  return sql`
    insert into ${projectUsage} as charged (project_id, used_bytes) ${totals(charges)}
    on conflict (project_id) do update set used_bytes = excluded.used_bytes
    returning ${USAGE}`;
}

/** Gives projects back the room of deleted rows, each of the size of its JSON. Only under the write lock. */
export async function refund(tx: Db, rows: { projectId: string | null; size: number }[]): Promise<void> {
  const freed = rows.map(({ projectId, size }) => ({ projectId, bytes: ROW_OVERHEAD + size }));
  await tx.execute(sql`
    update ${projectUsage} set used_bytes = greatest(used_bytes - freed.bytes, 0)
    from (
      select "projectId", sum(bytes) as bytes
      from json_to_recordset(${JSON.stringify(freed)}) as each("projectId" text, bytes bigint) group by "projectId"
    ) as freed
    where project_id = freed."projectId"`);
}
