import { isDeepStrictEqual } from "node:util";
import { childPointer } from "@reins/settings";
import { idInProject } from "../../core/ids.ts";
import { locksWithin } from "../../core/locks.ts";
import type { OverrideRecord } from "../../core/records.ts";
import { valuesFor } from "../../core/values.ts";
import type { Change } from "../../log/change-set.ts";
import type { Place } from "../around-changes.ts";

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

export function reachOf(changes: Change[]): Reach {
  const reach: Reach = {
    global: null,
    projects: new Map(),
    lists: new Map(),
    tasks: new Map(),
    projectIds: new Set(),
  };
  for (const { projectId, listKey, taskKey, blueprintKey } of changes.flatMap(placesOf)) {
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

function placesOf(change: Change): Place[] {
  switch (change.kind) {
    case "BLUEPRINT":
      return change.before && change.before.version !== change.after?.version
        ? [{ projectId: null, blueprintKey: change.before.id }]
        : [];
    case "MODEL_REPLACEMENT":
      return [{ projectId: null }];
    case "PROJECT":
      return change.before && change.after ? [] : either(change).map(({ id }) => ({ projectId: id }));
    case "PROFILE":
    case "AGENT_TOGGLE":
      return either<Place>(change).map(({ projectId, blueprintKey }) => ({ projectId, blueprintKey }));
    case "LIST":
      return either(change).map(({ projectId, key }) => ({ projectId, listKey: key }));
    case "TASK":
      return either(change).map(({ projectId, key }) => ({ projectId, taskKey: key }));
    case "OVERRIDE":
      return either(change).flatMap(({ projectId, listKey, taskKey }) =>
        [null, ...withOtherSettings(change.before, change.after)].map((blueprintKey) => ({
          projectId,
          listKey,
          taskKey,
          blueprintKey,
        })),
      );
    default:
      return [];
  }
}

function either<Row>({ before, after }: { before: Row | null; after: Row | null }): Row[] {
  const record = after ?? before;
  return record === null ? [] : [record];
}

function withOtherSettings(before: OverrideRecord | null, after: OverrideRecord | null): string[] {
  const settingsOf = (override: OverrideRecord | null, key: string): unknown =>
    override && [valuesFor(override, key), locksWithin(override.locks, childPointer("/values", key))];
  return Object.keys({ ...before?.values, ...after?.values }).filter(
    (key) => !isDeepStrictEqual(settingsOf(before, key), settingsOf(after, key)),
  );
}
