import type { Definition } from "../core/definition.ts";
import { ReinsError } from "../core/errors.ts";
import type { LayerRecord } from "../core/records.ts";
import type { Db } from "../database/database.ts";
import type { Change, ChangeSet } from "../log/change-set.ts";
import { findRecords } from "../log/lookups.ts";
import type { Store } from "../log/store.ts";
import { definitions } from "../log/table.ts";
import { layersIn, versionsIn, type LayersFor, type ScopedLayers } from "./snapshot-layers.ts";
import { readSnapshot, SNAPSHOT_KINDS, type Scope, type Snapshot } from "./snapshot.ts";

export type Side = "before" | "after";

export type Sides<Value> = Record<Side, Value>;

/** A scope as records name it. */
export interface Place {
  projectId: string | null;
  listKey?: string | null;
  taskKey?: string | null;
  /** An agent that will be asked for, though no override may choose it. */
  blueprintKey?: string | null;
}

/** What a write does, whether or not the tables hold it yet. */
export type Pending = Pick<ChangeSet, "changes" | "content">;

export function onBothSides<Value>(each: (side: Side) => Value): Sides<Value> {
  return { before: each("before"), after: each("after") };
}

export function placeOfLayer(layer: LayerRecord): Place {
  return "scope" in layer
    ? { projectId: layer.projectId, listKey: layer.listKey, taskKey: layer.taskKey }
    : { projectId: layer.projectId, blueprintKey: layer.blueprintKey };
}

/** The layers of these places on either side of a write. Null on a side where a place doesn't exist. */
export async function layersAround(
  store: Store,
  db: Db,
  pending: Pending,
  places: Place[],
): Promise<Sides<(place: Place) => ScopedLayers | null>> {
  const keys = await projectKeys(db, pending.changes, places);
  const scopeOf = ({ projectId, listKey, taskKey }: Place): Scope => ({
    project: projectId && (keys.get(projectId) ?? ""),
    list: listKey,
    task: taskKey,
  });
  const scopes = [...places, ...newlyLinked(pending.changes, [...keys.keys()])].flatMap((place) => {
    const scope = scopeOf(place);
    return place.blueprintKey == null
      ? [scope]
      : [scope, { project: scope.project, blueprint: place.blueprintKey }];
  });
  const snapshot = await readSnapshot(db, scopes);
  const sides = await layersOnBothSides(
    store,
    db,
    pending,
    onBothSides((side) => overlaid(snapshot, pending.changes, side)),
  );
  return onBothSides((side) => (place) => layersOrNull(sides[side], scopeOf(place)));
}

export async function layersOnBothSides(
  store: Store,
  db: Db,
  pending: Pending,
  snapshots: Sides<Snapshot>,
): Promise<Sides<LayersFor>> {
  const versions = [...versionsIn(snapshots.before), ...versionsIn(snapshots.after)];
  const found = await definitionsWith(store, db, pending, versions);
  return onBothSides((side) => layersIn(snapshots[side], found));
}

export function layersOrNull(layersFor: LayersFor, scope: Scope): ScopedLayers | null {
  try {
    return layersFor(scope);
  } catch (error) {
    if (error instanceof ReinsError && error.code === "NOT_FOUND") return null;
    throw error;
  }
}

/** The snapshot, with each changed record as it is on one side of its change. */
export function overlaid(snapshot: Snapshot, changes: Change[], side: Side): Snapshot {
  const fields = Object.entries(SNAPSHOT_KINDS).map(([field, kind]) => {
    const stored: { id: string }[] = snapshot[field as keyof typeof SNAPSHOT_KINDS];
    const changed = changes.filter((change) => change.kind === kind);
    const ids = new Set(changed.map(({ before, after }) => (after ?? before)?.id));
    return [
      field,
      [...stored.filter(({ id }) => !ids.has(id)), ...changed.flatMap((it) => it[side] ?? [])],
    ] as const;
  });
  return { ...snapshot, ...Object.fromEntries(fields) };
}

/** The stored definitions, and those that the write brings. */
export async function definitionsWith(
  store: Store,
  db: Db,
  { content }: Pending,
  versions: string[],
): Promise<Map<string, Definition>> {
  const brought = (content.get(definitions) ?? []) as Definition[];
  return new Map([
    ...brought.map((it) => [it.version, it] as const),
    ...(await store.definitions.getAll(db, versions)),
  ]);
}

/** By id, also of projects that the changes create or delete. */
export async function projectKeys(db: Db, changes: Change[], places: Place[]): Promise<Map<string, string>> {
  const ids = [...new Set(places.flatMap(({ projectId }) => projectId ?? []))];
  const changed = changes.flatMap((change) =>
    change.kind === "PROJECT" ? (change.after ?? change.before ?? []) : [],
  );
  const stored = ids.length > 0 ? await findRecords(db, "PROJECT", ids) : [];
  return new Map([...stored, ...changed].map(({ id, key }) => [id, key]));
}

/** A snapshot follows stored links only: from a task to its list, and from an override to its agent. */
function newlyLinked(changes: Change[], projectIds: string[]): Place[] {
  return changes.flatMap((change) =>
    (["before", "after"] as const).flatMap((side): Place[] => {
      if (change.kind === "TASK") {
        const task = change[side];
        return task ? [{ projectId: task.projectId, listKey: task.listKey }] : [];
      }
      const override = change.kind === "OVERRIDE" ? change[side] : null;
      if (!override?.agentBlueprint) return [];
      const reached = override.projectId === null ? [null, ...projectIds] : [override.projectId];
      return reached.map((projectId) => ({ projectId, blueprintKey: override.agentBlueprint }));
    }),
  );
}
