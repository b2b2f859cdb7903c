import { blueprintWarnings } from "../../core/blueprint-health.ts";
import type { Blueprint } from "../../core/definition.ts";
import { idInProject } from "../../core/ids.ts";
import { patched, type Patch } from "../../core/input.ts";
import type { ProjectRecord } from "../../core/records.ts";
import { findRecord, requireBlueprint, requireProject } from "../../log/lookups.ts";
import type { Context } from "../../graphql/context.ts";
import { write, type WriteInput, type Written } from "../../features/write.ts";

export async function isAgentEnabled(
  { store }: Context,
  projectId: string,
  blueprint: Blueprint,
): Promise<boolean> {
  const toggle = await findRecord(store.db, "AGENT_TOGGLE", idInProject(projectId, blueprint.key));
  return toggle?.enabled ?? blueprint.enabledByDefault;
}

export function setAgentEnabled(
  context: Context,
  input: WriteInput & { project: string; blueprint: string; enabled?: Patch<boolean> },
): Promise<Written<{ project: ProjectRecord }>> {
  return write(context, "edit", input, async (tx, changes) => {
    const project = await requireProject(tx, context.viewer, input.project);
    const blueprint = await requireBlueprint(tx, input.blueprint);
    const id = idInProject(project.id, blueprint.id);
    const before = await findRecord(tx, "AGENT_TOGGLE", id);

    const enabled = patched(input.enabled, before?.enabled);
    if (enabled === null) changes.remove("AGENT_TOGGLE", [before]);
    else
      changes.put("AGENT_TOGGLE", before, { id, projectId: project.id, blueprintKey: blueprint.id, enabled });
    return { project, warnings: blueprintWarnings(blueprint) };
  });
}
