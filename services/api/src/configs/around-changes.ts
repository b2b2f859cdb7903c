import type { CascadeRequest } from "../core/cascade/types.ts";
import type { LayerRecord } from "../core/records.ts";
import { sharedReads } from "../database/reading/shared-reads.ts";
import { ChangeSet } from "../log/change-set.ts";
import type { Change, RecordScope } from "../log/kind.ts";
import type { Kinds } from "../log/kinds.ts";
import { projectKeys } from "../log/project-keys.ts";
import type { RecordReader } from "../log/record-reader.ts";
import { FROM_TABLES } from "./from-tables.ts";
import {
  asReadBy,
  layersOrNull,
  loadLayers,
  loadRequest,
  type LayersFor,
  type PartSource,
  type Scope,
  type ScopedLayers,
} from "./layers.ts";
import { Overlay, type Side } from "./overlay.ts";
import { entriesOf } from "./parts.ts";
import { keeping, partsOfScopes, readParts, type ReadParts } from "./read-parts.ts";
import { findTrial, type ConfigRequest, type ServedLayers } from "./served.ts";

/** A scope as records name it. `blueprintKey` is an agent that will be asked for, though no override may choose it. */
export type LayerScope = Partial<RecordScope>;

export function scopeOfLayer(layer: LayerRecord): LayerScope {
  return "scope" in layer
    ? { projectId: layer.projectId, listKey: layer.listKey, taskKey: layer.taskKey }
    : { projectId: layer.projectId, blueprintKey: layer.blueprintKey };
}

/** Writes that are planned side by side share the statement, and each gets only its own parts. */
const readShared = sharedReads(async (db, asked: { kinds: Kinds; scopes: Scope[] }[]) => {
  const { kinds } = asked[0] as { kinds: Kinds };
  const all = await readParts(
    { db, kinds },
    FROM_TABLES,
    asked.flatMap(({ scopes }) => scopes),
  );
  return asked.length === 1 ? [all] : asked.map(({ scopes }) => partsOfScopes(all, scopes));
});

const sources = new WeakMap<RecordReader, PartSource>();

/** A write reads through its own transaction, and never from the cache. Its reader gets each part once. */
function sourceFor(records: RecordReader): PartSource {
  async function read(scopes: Scope[]): Promise<ReadParts> {
    const found = await readShared(records.db, { kinds: records.kinds, scopes });
    if (records instanceof ChangeSet)
      for (const entry of [...found.parts.values()].flatMap(entriesOf)) records.remember(...entry);
    return found;
  }
  const source = sources.get(records) ?? asReadBy(records, keeping(read));
  sources.set(records, source);
  return source;
}

/** The layers of scopes, with a write's changes so far. */
export function layersWith(changes: ChangeSet, scopes: Scope[]): Promise<LayersFor> {
  return loadLayers(sourceFor(changes), changes, scopes, new Overlay(changes.kinds, changes.all));
}

/** The same for a request whose prompt is needed. */
export function requestWith(changes: ChangeSet, request: Scope & CascadeRequest): Promise<LayersFor> {
  return loadRequest(sourceFor(changes), changes, request, new Overlay(changes.kinds, changes.all));
}

/** Layers that requestWith() gave before any change, with the trial that their request falls under. */
export async function withTrial(
  changes: ChangeSet,
  request: ConfigRequest,
  live: ScopedLayers,
): Promise<ServedLayers> {
  return { ...live, trial: await findTrial(sourceFor(changes), changes, request, live) };
}

/** The layers of scopes on one side of some changes, whether or not the tables hold them. Null for one that isn't there. */
export async function layersOnSide(
  records: RecordReader,
  changes: Change[],
  side: Side,
  layerScopes: LayerScope[],
): Promise<(scope: LayerScope) => ScopedLayers | null> {
  if (layerScopes.length === 0) return () => null;
  const keys = await projectKeys(
    records,
    changes,
    layerScopes.map(({ projectId }) => projectId),
  );
  const scopeOf = ({ projectId, listKey, taskKey }: LayerScope): Scope => ({
    project: projectId && (keys.get(projectId) ?? ""),
    list: listKey,
    task: taskKey,
  });
  const scopes = layerScopes.flatMap((it) => {
    const scope = scopeOf(it);
    return it.blueprintKey == null
      ? [scope]
      : [scope, { project: scope.project, blueprint: it.blueprintKey }];
  });
  const layersFor = await loadLayers(
    sourceFor(records),
    records,
    scopes,
    new Overlay(records.kinds, changes, side),
  );
  return (scope) => layersOrNull(layersFor, scopeOf(scope));
}
