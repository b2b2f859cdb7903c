import { and, asc, eq, getTableColumns, gt, ne, sql, type SQL } from "drizzle-orm";
import type { Blueprint } from "../../core/definition.ts";
import { readPage, type Page, type PageArgs } from "../../core/page.ts";
import { countFor, selectFor, TOTAL } from "../../database/reading/per-project.ts";
import { matchesSearch, translatedText } from "../../database/reading/search.ts";
import type { Context } from "../../graphql/context.ts";
import type { Store } from "../../log/store.ts";
import { definitions } from "../../log/table.ts";
import { findBlueprint } from "./find-blueprint.ts";
import { blueprints } from "./table.ts";

export interface BlueprintFilter extends PageArgs {
  search?: string | null;
  category?: string | null;
  tag?: string | null;
  includeRemoved?: boolean | null;
}

export function getBlueprint(
  { store }: Context,
  key: string,
  version?: string | null,
): Promise<Blueprint | null> {
  return findBlueprint(store.records, key, version);
}

export function listBlueprints(
  { store }: Context,
  filter: BlueprintFilter & { source?: "FILE" | "CODE" | null },
): Promise<Page<Blueprint>> {
  const ofSource = (filter.source === "CODE" ? eq : ne)(blueprints.origin, "WORKER");
  return blueprintPage(store, filter, filter.source ? ofSource : undefined, null);
}

export function blueprintPage(
  store: Store,
  filter: BlueprintFilter,
  condition: SQL | undefined,
  projectId: string | null,
): Promise<Page<Blueprint>> {
  const { db } = store;
  const tags = sql`array_to_string(${definitions.tags}, ' ')`;
  const current = eq(definitions.version, blueprints.version);
  const where = and(
    condition,
    filter.includeRemoved ? undefined : ne(blueprints.status, "REMOVED"),
    filter.category == null ? undefined : sql`${definitions.category} = ${filter.category.toLowerCase()}`,
    filter.tag == null ? undefined : sql`${filter.tag} = any(${definitions.tags})`,
    matchesSearch(filter.search, [
      blueprints.id,
      definitions.name,
      definitions.description,
      tags,
      translatedText(definitions.translations),
    ]),
  );
  return readPage<Blueprint>(filter, {
    sortKey: (blueprint) => blueprint.id,
    async read(after, limit) {
      const page = db
        .select(getTableColumns(blueprints))
        .from(blueprints)
        .innerJoin(definitions, current)
        .where(and(where, after === null ? undefined : gt(blueprints.id, after)))
        .orderBy(asc(blueprints.id))
        .limit(limit);
      const records = await selectFor(db, projectId, page, "id");
      return Promise.all(records.map((record) => store.definitions.current(db, record)));
    },
    count: () =>
      countFor(db, projectId, db.select(TOTAL).from(blueprints).innerJoin(definitions, current).where(where)),
  });
}
