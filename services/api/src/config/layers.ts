import DataLoader from "dataloader";
import { sees, type Viewer } from "../core/access.ts";
import type { Layers } from "../core/cascade/types.ts";
import { blueprintAt, type Definition } from "../core/definition.ts";
import { listNotFound, projectNotFound, versionNotFound } from "../core/errors.ts";
import { GLOBAL_OVERRIDE_ID, idInProject, overrideId } from "../core/ids.ts";
import type { ProfileRecord } from "../core/records.ts";
import type { Db } from "../store/database.ts";
import type { Store } from "../store/store.ts";
import { snapshotReader, type Scope, type Snapshot } from "./snapshot.ts";

export type ScopedLayers = Layers & { projectId: string | null };

export type LayerLoader = (scope: Scope, viewer: Viewer) => Promise<ScopedLayers>;

type LayersFor = (scope: Scope, viewer?: Viewer) => ScopedLayers;

/** Scopes asked for in the same tick, by any number of callers, share one query. */
export function createLayerLoader(store: Store): LayerLoader {
  const read = layerReader(store, store.db);
  const loader = new DataLoader<Scope, LayersFor>(
    async (scopes) => {
      const layersFor = await read(scopes);
      return scopes.map(() => layersFor);
    },
    { cache: false, maxBatchSize: 1000 },
  );
  return async (scope, viewer) => (await loader.load(scope))(scope, viewer);
}

/** For a write, which has to read through its own transaction. */
export async function readLayers(store: Store, tx: Db, scope: Scope): Promise<ScopedLayers> {
  return (await layerReader(store, tx)([scope]))(scope);
}

function layerReader({ definitions }: Store, db: Db): (scopes: readonly Scope[]) => Promise<LayersFor> {
  const readSnapshot = snapshotReader(db);
  return async (scopes) => {
    const snapshot = await readSnapshot(scopes);
    // A definition never changes, so reading it afterwards gives what the snapshot would have.
    const versions = [
      ...snapshot.blueprints.map((it) => it.version),
      ...scopes.flatMap((it) => it.blueprintVersion ?? []),
    ];
    return indexed(snapshot, await definitions.getAll(db, versions));
  };
}

function byId<Row extends { id: string }>(rows: Row[]): Map<string, Row> {
  return new Map(rows.map((row) => [row.id, row]));
}

function indexed(snapshot: Snapshot, definitions: Map<string, Definition>): LayersFor {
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

  return (scope, viewer) => {
    const project = scope.project == null ? null : projects.get(scope.project);
    if (project === undefined || (project && viewer && !sees(viewer, project.id))) {
      throw projectNotFound(scope.project ?? "");
    }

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
        const record = blueprints.get(key);
        if (!record) return null;
        const version = scope.blueprintVersion ?? record.version;
        const definition = definitions.get(version);
        if (definition?.key !== key) throw versionNotFound(key, version, "/blueprintVersion");
        return {
          blueprint: blueprintAt(record, definition),
          profiles: (profiles.get(key) ?? []).filter(
            (it) => it.projectId === null || it.projectId === project?.id,
          ),
          switchedOn: (project && toggles.get(idInProject(project.id, key))?.enabled) ?? null,
        };
      },
    };
  };
}
