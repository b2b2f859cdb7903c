import { sees, type Viewer } from "../core/access.ts";
import type { Layers } from "../core/cascade/types.ts";
import { blueprintAt, type Blueprint, type Definition } from "../core/definition.ts";
import { listNotFound, projectNotFound, versionNotFound } from "../core/errors.ts";
import { GLOBAL_OVERRIDE_ID, idInProject, overrideId } from "../core/ids.ts";
import type { ProfileRecord } from "../core/records.ts";
import type { Scope, Snapshot } from "./snapshot.ts";

export type ScopedLayers = Layers & { projectId: string | null };

export type LayersFor = (scope: Scope, viewer?: Viewer) => ScopedLayers;

/** The definitions that these scopes can need: the current ones, the pinned ones and those asked for. */
export function versionsIn({ blueprints, profiles }: Snapshot, scopes: readonly Scope[] = []): string[] {
  return [
    ...blueprints.map((it) => it.version),
    ...[...profiles, ...scopes].flatMap((it) => it.blueprintVersion ?? []),
  ];
}

function byId<Row extends { id: string }>(rows: Row[]): Map<string, Row> {
  return new Map(rows.map((row) => [row.id, row]));
}

export function layersIn(snapshot: Snapshot, definitions: Map<string, Definition>): LayersFor {
  const projects = new Map(snapshot.projects.map((project) => [project.key, project]));
  const lists = byId(snapshot.lists);
  const tasks = byId(snapshot.tasks);
  const overrides = byId(snapshot.overrides);
  const blueprints = byId(snapshot.blueprints);
  const toggles = byId(snapshot.toggles);
  const replacements = byId(snapshot.replacements);
  // Made once, as an impact asks for the same few thousands of times.
  const atVersion = new Map<string, Blueprint>();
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
      replacements,
      agent(key) {
        const record = blueprints.get(key);
        if (!record) return null;
        const at = (stored: string): Blueprint => {
          const version = scope.blueprintVersion ?? stored;
          const definition = definitions.get(version);
          if (definition?.key !== key) throw versionNotFound(key, version, "/blueprintVersion");
          const blueprint = atVersion.get(version) ?? blueprintAt(record, definition);
          atVersion.set(version, blueprint);
          return blueprint;
        };
        return {
          blueprint: at(record.version),
          pinnedAt: at,
          profiles: (profiles.get(key) ?? []).filter(
            (it) => it.projectId === null || it.projectId === project?.id,
          ),
          switchedOn: (project && toggles.get(idInProject(project.id, key))?.enabled) ?? null,
        };
      },
    };
  };
}
