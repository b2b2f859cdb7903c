import DataLoader from "dataloader";
import type { Layers } from "../core/cascade/types.ts";
import { listNotFound, projectNotFound } from "../core/errors.ts";
import { GLOBAL_OVERRIDE_ID, idInProject, overrideId } from "../core/ids.ts";
import type { ProfileRecord } from "../core/records.ts";
import type { Db } from "../store/database.ts";
import { snapshotReader, type Scope, type Snapshot } from "./snapshot.ts";

export type ScopedLayers = Layers & { projectId: string | null };

export type LayerLoader = (scope: Scope) => Promise<ScopedLayers>;

/** Scopes asked for in the same tick, by any number of callers, share one query. */
export function createLayerLoader(db: Db): LayerLoader {
  const readSnapshot = snapshotReader(db);
  const loader = new DataLoader<Scope, ReturnType<typeof indexed>>(
    async (scopes) => {
      const layersFor = indexed(await readSnapshot(scopes));
      return scopes.map(() => layersFor);
    },
    { cache: false, maxBatchSize: 1000 },
  );
  return async (scope) => (await loader.load(scope))(scope);
}

function byId<Row extends { id: string }>(rows: Row[]): Map<string, Row> {
  return new Map(rows.map((row) => [row.id, row]));
}

function indexed(snapshot: Snapshot): (scope: Scope) => ScopedLayers {
  const projects = new Map(snapshot.projects.map((project) => [project.key, project]));
  const lists = byId(snapshot.lists);
  const tasks = byId(snapshot.tasks);
  const overrides = byId(snapshot.overrides);
  const blueprints = byId(snapshot.blueprints);
  const toggles = byId(snapshot.toggles);
  const profiles = new Map<string, ProfileRecord[]>();
  for (const profile of snapshot.profiles) {
    const group = profiles.get(profile.blueprintKey);
    if (group) group.push(profile);
    else profiles.set(profile.blueprintKey, [profile]);
  }

  return (scope) => {
    const project = scope.project == null ? null : projects.get(scope.project);
    if (project === undefined) throw projectNotFound(scope.project ?? "");

    const taskId = project && scope.task != null ? idInProject(project.id, scope.task) : null;
    const listKey = scope.list ?? (taskId === null ? null : tasks.get(taskId)?.listKey);
    const list = project && listKey != null ? lists.get(idInProject(project.id, listKey)) : null;
    if (list === undefined) throw listNotFound(scope.project ?? "", listKey ?? "");

    const overrideIds = [
      GLOBAL_OVERRIDE_ID,
      project && overrideId("PROJECT", project.id),
      list && overrideId("LIST", list.id),
      taskId && overrideId("TASK", taskId),
    ];
    return {
      revision: snapshot.revision,
      projectId: project?.id ?? null,
      projectKey: project?.key ?? null,
      list,
      overrides: overrideIds.flatMap((id) => (id === null ? [] : (overrides.get(id) ?? []))),
      agent(key) {
        const blueprint = blueprints.get(key);
        if (!blueprint) return null;
        return {
          blueprint,
          profiles: (profiles.get(key) ?? []).filter(
            (it) => it.projectId === null || it.projectId === project?.id,
          ),
          switchedOn: (project && toggles.get(idInProject(project.id, key))?.enabled) ?? null,
        };
      },
    };
  };
}
