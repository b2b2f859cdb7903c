import { asc, count, sql, type Subquery } from "drizzle-orm";
import type { ReadDb } from "../database.ts";
import { oncePerSource } from "./reader.ts";
import { sharedReads } from "./shared-reads.ts";

/** Stands for the project's id in a select that is given to `selectFor`. */
export const EACH_PROJECT = sql`asked.project`;

interface Select<Row> extends PromiseLike<Row[]> {
  toSQL(): object;
  as(alias: string): Subquery;
}

type Joined = { asked: { project: string }; found: unknown };

/** The selects that are about to be sent, by their text and values. */
const pendingOn = oncePerSource(
  () => new Map<string, (db: ReadDb, projectId: string) => Promise<unknown[]>>(),
);

/**
 * Runs a select for one project, or as it stands for none. Equal selects in the same tick share a statement,
 * so a page of projects can each be asked for their tasks. `orderBy` names the field that it is ordered by.
 */
export async function selectFor<Row>(
  db: ReadDb,
  projectId: string | null,
  select: Select<Row>,
  orderBy: keyof Row & string,
): Promise<Row[]> {
  if (projectId === null) return select;
  const pending = pendingOn(db);
  const key = JSON.stringify(select.toSQL());
  const read =
    pending.get(key) ??
    sharedReads((on, ids: string[]) => {
      pending.delete(key);
      return selectForEach(on, ids, select, orderBy);
    });
  pending.set(key, read);
  return (await read(db, projectId)) as Row[];
}

async function selectForEach<Row>(
  db: ReadDb,
  ids: string[],
  select: Select<Row>,
  orderBy: keyof Row & string,
): Promise<unknown[][]> {
  const byProject = new Map(ids.map((id): [string, unknown[]] => [id, []]));
  // PostgreSQL plans a single value as a constant, so a large project among small ones is still read by index.
  const values = sql.join(
    [...byProject.keys()].map((id) => sql`(${id}::text)`),
    sql`, `,
  );
  const asked = db
    .select({ project: sql`column1`.as("project") })
    .from(sql`(values ${values}) ids`)
    .as("asked");
  const found = select.as("found");
  const rows = (await db
    .select()
    .from(asked)
    .crossJoinLateral(found)
    .orderBy(asc(Reflect.get(found, orderBy)))) as Joined[];
  for (const row of rows) byProject.get(row.asked.project)?.push(row.found);
  return ids.map((id) => byProject.get(id) ?? []);
}

/** The selection that `countFor` takes. */
export const TOTAL = { total: count().as("total") };

export async function countFor(
  db: ReadDb,
  projectId: string | null,
  select: Select<{ total: number }>,
): Promise<number> {
  const [row] = await selectFor(db, projectId, select, "total");
  return row?.total ?? 0;
}
