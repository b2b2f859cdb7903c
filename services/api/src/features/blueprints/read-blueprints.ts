import { and, asc, count, eq, gt, ne, sql, type SQL } from "drizzle-orm";
import { readPage, type Page, type PageArgs } from "../../core/page.ts";
import type { Blueprint, BlueprintBody } from "../../core/records.ts";
import { isAnyOf } from "../../store/bulk.ts";
import type { Db } from "../../store/database.ts";
import { blueprintColumns } from "../../store/lookups.ts";
import { matchesSearch } from "../../store/search.ts";
import { agentToggles, blueprints, definitions } from "../../store/tables.ts";
import type { Context } from "../context.ts";

interface BlueprintFilter extends PageArgs {
  search?: string | null;
  category?: string | null;
  tag?: string | null;
  includeRemoved?: boolean | null;
}

export function getBlueprint({ store }: Context, key: string): Promise<Blueprint | null> {
  return store.load.blueprint(key);
}

export function bodyOf({ store }: Context, blueprint: Blueprint): Promise<BlueprintBody | null> {
  return store.load.blueprintBody(blueprint.version);
}

export function listBlueprints(
  { store }: Context,
  filter: BlueprintFilter & { source?: Blueprint["source"] | null },
): Promise<Page<Blueprint>> {
  return blueprintPage(store.db, filter, filter.source ? eq(blueprints.source, filter.source) : undefined);
}

export function listProjectBlueprints(
  { store }: Context,
  projectId: string,
  filter: BlueprintFilter & { keys?: string[] | null; enabled?: boolean | null },
): Promise<Page<Blueprint>> {
  const switchedOn = store.db
    .select({ enabled: agentToggles.enabled })
    .from(agentToggles)
    .where(and(eq(agentToggles.projectId, projectId), eq(agentToggles.blueprintKey, blueprints.id)));
  const isEnabled = sql`coalesce(${switchedOn}, ${definitions.enabledByDefault})`;
  const condition = and(
    filter.keys ? isAnyOf(blueprints.id, filter.keys) : undefined,
    filter.enabled == null ? undefined : eq(isEnabled, filter.enabled),
  );
  return blueprintPage(store.db, filter, condition);
}

function blueprintPage(
  db: Db,
  filter: BlueprintFilter,
  condition: SQL | undefined,
): Promise<Page<Blueprint>> {
  const tags = sql`array_to_string(${definitions.tags}, ' ')`;
  const current = eq(definitions.version, blueprints.version);
  const where = and(
    condition,
    filter.includeRemoved ? undefined : ne(blueprints.status, "REMOVED"),
    filter.category == null ? undefined : sql`${definitions.category} = ${filter.category.toLowerCase()}`,
    filter.tag == null ? undefined : sql`${filter.tag} = any(${definitions.tags})`,
    matchesSearch(filter.search, [blueprints.id, definitions.name, definitions.description, tags]),
  );
  return readPage<Blueprint>(filter, {
    sortKey: (blueprint) => blueprint.id,
    read: (after, limit) =>
      db
        .select(blueprintColumns)
        .from(blueprints)
        .innerJoin(definitions, current)
        .where(and(where, after === null ? undefined : gt(blueprints.id, after)))
        .orderBy(asc(blueprints.id))
        .limit(limit),
    async count() {
      const [row] = await db
        .select({ total: count() })
        .from(blueprints)
        .innerJoin(definitions, current)
        .where(where);
      return row?.total ?? 0;
    },
  });
}
