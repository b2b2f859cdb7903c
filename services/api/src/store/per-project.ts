import DataLoader from "dataloader";
import { asc, count, type SQLWrapper, type Subquery } from "drizzle-orm";
import { isAnyOf } from "./bulk.ts";
import { oncePerDb, type Db } from "./database.ts";
import { projects } from "./tables.ts";

/** Stands for the project's id in a select that is given to `selectFor`. */
export const EACH_PROJECT = projects.id;

interface Select<Row> extends PromiseLike<Row[]> {
  toSQL(): object;
  as(alias: string): Subquery;
}

type Joined = { projects: { id: string }; found: unknown };

/** The selects that are about to be sent, by their text and values. */
const pendingOn = oncePerDb(() => new Map<string, DataLoader<string, unknown[]>>());

/**
 * Runs a select for one project, or as it stands for none. Equal selects in the same tick share a statement,
 * so a page of projects can each be asked for their tasks. `orderBy` names the field that it is ordered by.
 */
export async function selectFor<Row>(
  db: Db,
  projectId: string | null,
  select: Select<Row>,
  orderBy: keyof Row & string,
): Promise<Row[]> {
  if (projectId === null) return select;
  const pending = pendingOn(db);
  const key = JSON.stringify(select.toSQL());
  const loader =
    pending.get(key) ??
    new DataLoader(async (ids: readonly string[]) => {
      pending.delete(key);
      const found = select.as("found");
      const rows = (await db
        .select()
        .from(projects)
        .crossJoinLateral(found)
        .where(isAnyOf(projects.id, ids))
        .orderBy(asc(Reflect.get(found, orderBy) as SQLWrapper))) as Joined[];
      const byProject = new Map(ids.map((id): [string, unknown[]] => [id, []]));
      for (const row of rows) byProject.get(row.projects.id)?.push(row.found);
      return [...byProject.values()];
    });
  pending.set(key, loader);
  return (await loader.load(projectId)) as Row[];
}

/** The selection that `countFor` takes. */
export const TOTAL = { total: count().as("total") };

export async function countFor(
  db: Db,
  projectId: string | null,
  select: Select<{ total: number }>,
): Promise<number> {
  const [row] = await selectFor(db, projectId, select, "total");
  return row?.total ?? 0;
}
