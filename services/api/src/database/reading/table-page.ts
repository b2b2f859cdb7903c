import { and, asc, gt, type SQL } from "drizzle-orm";
import type { AnyPgColumn, PgTable } from "drizzle-orm/pg-core";
import { readPage, type Page, type PageArgs } from "../../core/page.ts";
import type { Db } from "../database.ts";
import { countFor, selectFor, TOTAL } from "./per-project.ts";

/** A page of a table's rows, ordered by a column that is unique among those that match. */
export function tablePage<Field extends "id" | "key", Row extends Record<Field, string>>(
  db: Db,
  table: PgTable & Record<Field, AnyPgColumn> & { $inferSelect: Row },
  orderBy: Field,
  where: SQL | undefined,
  args: PageArgs,
  /** What `EACH_PROJECT` stands for in `where`. */
  projectId: string | null = null,
): Promise<Page<Row>> {
  const source: PgTable = table;
  return readPage<Row>(args, {
    sortKey: (row) => row[orderBy],
    async read(after, limit) {
      const page = db
        .select()
        .from(source)
        .where(and(where, after === null ? undefined : gt(table[orderBy], after)))
        .orderBy(asc(table[orderBy]))
        .limit(limit);
      return (await selectFor(db, projectId, page, orderBy)) as Row[];
    },
    count: () => countFor(db, projectId, db.select(TOTAL).from(source).where(where)),
  });
}
