import { and, eq, sql } from "drizzle-orm";
import type { Blueprint } from "../../core/definition.ts";
import { idInProject } from "../../core/ids.ts";
import { patched, type Patch } from "../../core/input.ts";
import type { Page } from "../../core/page.ts";
import type { ProjectRecord } from "../../core/records.ts";
import { isAnyOf } from "../../database/bulk.ts";
import { EACH_PROJECT } from "../../database/reading/per-project.ts";
import type { Context } from "../../graphql/context.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { definitions } from "../../log/table.ts";
import { requireBlueprint } from "../blueprints/find-blueprint.ts";
import { blueprintPage } from "../blueprints/read-blueprints.ts";
import { blueprints } from "../blueprints/table.ts";
import { pageOfProject } from "../history/past-page.ts";
import { requireProject } from "../scopes/lookups.ts";
import { switchKind } from "./kind.ts";
import { pastAgents, type AgentFilter } from "./past-agents.ts";
import { agentSwitches } from "./table.ts";

export async function isAgentEnabled(
  { store }: Context,
  projectId: string,
  blueprint: Blueprint,
): Promise<boolean> {
  const stored = await store.records.find(switchKind.name, idInProject(projectId, blueprint.key));
  return stored?.enabled ?? blueprint.enabledByDefault;
}

export function listProjectBlueprints(
  context: Context,
  projectId: string,
  filter: AgentFilter,
): Promise<Page<Blueprint>> {
  const { store } = context;
  const switchedOn = store.db
    .select({ enabled: agentSwitches.enabled })
    .from(agentSwitches)
    .where(and(eq(agentSwitches.projectId, EACH_PROJECT), eq(agentSwitches.blueprintKey, blueprints.id)));
  const isEnabled = sql`coalesce(${switchedOn}, ${definitions.enabledByDefault})`;
  const condition = and(
    filter.keys ? isAnyOf(blueprints.id, filter.keys) : undefined,
    filter.enabled == null ? undefined : eq(isEnabled, filter.enabled),
  );
  return pageOfProject(context, projectId, ["BLUEPRINT", "AGENT_TOGGLE"], {
    fromTables: () => blueprintPage(store, filter, condition, projectId),
    fromLog: () => pastAgents(store, projectId, filter),
  });
}

export async function setAgentEnabled(
  changes: ChangeSet,
  input: { project: string; blueprint: string; enabled?: Patch<boolean> },
): Promise<{ project: ProjectRecord }> {
  const project = await requireProject(changes, changes.viewer, input.project);
  const { id: blueprintKey } = await requireBlueprint(changes, input.blueprint);
  const id = idInProject(project.id, blueprintKey);
  const current = await changes.find(switchKind.name, id);

  const enabled = patched(input.enabled, current?.enabled);
  if (enabled === null) changes.remove(switchKind.name, [current]);
  else changes.put(switchKind.name, current, { id, projectId: project.id, blueprintKey, enabled });
  return { project };
}
