import { idInProject } from "../../core/ids.ts";
import type { AnyRecord } from "../../core/records.ts";
import { ofKind, recordOf, type Change } from "../../log/kind.ts";
import type { RecordReader } from "../../log/record-reader.ts";

/** For each scope that was written, by its id: the blueprints whose own records or settings were written there. */
type Written = Map<string, Set<string>>;

/** Where a write can have changed a configuration. A project takes in its lists, and a list its tasks. */
export interface Reach {
  /** Null where nothing global was written. */
  global: Set<string> | null;
  projects: Written;
  lists: Written;
  tasks: Written;
  /** The projects of all three. */
  projectIds: Set<string>;
}

export async function reachOf(records: RecordReader, changes: Change[]): Promise<Reach> {
  const { kinds } = records;
  const reach: Reach = {
    global: null,
    projects: new Map(),
    lists: new Map(),
    tasks: new Map(),
    projectIds: new Set(),
  };
  const scopes = changes.flatMap((change) => kinds.get(change.kind).config?.reach(change) ?? []);
  for (const { name, config } of kinds.all) {
    const changed = config?.agentsUsing ? ofKind(changes, name).map(recordOf<AnyRecord>) : [];
    if (changed.length > 0)
      for (const scope of (await config?.agentsUsing?.(changed, records)) ?? []) scopes.push(scope);
  }
  for (const { projectId = null, listKey, taskKey, blueprintKey } of scopes) {
    const agents =
      projectId === null ? (reach.global ??= new Set()) : note(reach, projectId, listKey, taskKey);
    if (blueprintKey != null) agents.add(blueprintKey);
  }
  return reach;
}

function note(
  reach: Reach,
  projectId: string,
  listKey?: string | null,
  taskKey?: string | null,
): Set<string> {
  reach.projectIds.add(projectId);
  const key = taskKey ?? listKey;
  const written = taskKey != null ? reach.tasks : listKey != null ? reach.lists : reach.projects;
  const id = key == null ? projectId : idInProject(projectId, key);
  const agents = written.get(id) ?? new Set();
  written.set(id, agents);
  return agents;
}
