import type { Blueprint } from "../../core/definition.ts";
import { pageOfAll, type Page } from "../../core/page.ts";
import { textsMatch } from "../../database/reading/search.ts";
import { anyOf } from "../../log/filter.ts";
import type { Store } from "../../log/store.ts";
import type { BlueprintFilter } from "../blueprints/read-blueprints.ts";

export type AgentFilter = BlueprintFilter & { keys?: string[] | null; enabled?: boolean | null };

/** The page of a project's agents at an earlier revision, which no table holds. It filters as `blueprintPage` does. */
export async function pastAgents(
  { db, records, definitions }: Store,
  projectId: string,
  filter: AgentFilter,
): Promise<Page<Blueprint>> {
  const stored = await records.findAll("BLUEPRINT", { id: filter.keys ? anyOf(filter.keys) : undefined });
  const blueprints = await Promise.all(stored.map((record) => definitions.current(db, record)));
  const switches = await records.findAll("AGENT_TOGGLE", { projectId });
  const switchedOn = new Map(switches.map(({ blueprintKey, enabled }) => [blueprintKey, enabled]));

  function matches(blueprint: Blueprint): boolean {
    const { key, name, description, tags, translations } = blueprint;
    const translated = translations.flatMap((it) => [it.name, it.description]);
    return (
      (!!filter.includeRemoved || blueprint.status !== "REMOVED") &&
      (filter.category == null || blueprint.category === filter.category.toLowerCase()) &&
      (filter.tag == null || tags.includes(filter.tag)) &&
      (filter.enabled == null || filter.enabled === (switchedOn.get(key) ?? blueprint.enabledByDefault)) &&
      textsMatch(filter.search, [key, name, description, ...tags, ...translated])
    );
  }
  return pageOfAll(blueprints.filter(matches), filter);
}
