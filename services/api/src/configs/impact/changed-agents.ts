import { resolve } from "../../core/cascade/resolve.ts";
import { groupBy } from "../../core/group-by.ts";
import type { AnyRecord, OverrideRecord } from "../../core/records.ts";
import type { WrittenChanges } from "../../log/commit.ts";
import { ofKind, recordOf } from "../../log/kind.ts";
import { inScope } from "../../log/kinds.ts";
import { firstChangesSince } from "../../log/read.ts";
import { RecordReader } from "../../log/record-reader.ts";
import type { Store } from "../../log/store.ts";
import { layersIn, layersOrNull, orNull, versionsIn } from "../layers.ts";
import { onBothSides, overlaid } from "../overlay.ts";
import { entriesOf, splitIntoParts, type Part } from "../parts.ts";
import { reachOf, type Reach } from "./reach.ts";
import { nearby } from "./read-reached.ts";
import { takeTurns } from "../../core/budget/take-turns.ts";
import { unchangedWording } from "./wording.ts";

/** Counts the pairs of a project and an agent that is on there, whose config changes for a worker that names it. */
export async function countChangedAgents(
  store: Store,
  written: WrittenChanges,
  counts: (projectId: string) => boolean,
): Promise<number> {
  const { kinds } = store;
  const { changes, content, revision } = written;
  const reach = await reachOf(store.records, changes);
  if (!reach.global && reach.projects.size === 0) return 0;

  const stored = await store.reader.inSnapshot((tx) =>
    readProjects(new RecordReader(store, tx), written, reach),
  );
  const records = onBothSides((side) => overlaid(stored, changes, side));
  const definitions = await new RecordReader(store, store.db, content).definitions(
    versionsIn(Object.values(records)),
  );
  const layers = onBothSides((side) => layersIn(splitIntoParts(kinds, records[side]), definitions, revision));

  const turn = takeTurns();
  async function isChanged(project: string, blueprint: string): Promise<boolean> {
    await turn();
    const { before, after } = onBothSides((side) => {
      const own = layersOrNull(layers[side], { project, blueprint });
      return own?.agent(blueprint) ? orNull(() => resolve(own, { blueprint })) : null;
    });
    return before?.hash !== after?.hash && Boolean(before?.enabled || after?.enabled);
  }

  const everyRecord = Object.values(records).flatMap(entriesOf);
  const scopes = everyRecord.flatMap(([kind, all]) => all.map((record) => kinds.scopeOf(kind, record)));
  const withOwnRecords = groupBy(
    scopes.filter(({ projectId }) => projectId !== null),
    ({ blueprintKey }) => blueprintKey,
  );
  const agents = new Set(
    Object.values(records).flatMap(({ BLUEPRINT = [] }) =>
      BLUEPRINT.flatMap(({ id, status }) => (status === "REMOVED" ? [] : id)),
    ),
  );
  const existed = new Set(records.before.PROJECT?.map(({ id }) => id));
  const projects = (records.after.PROJECT ?? []).filter(
    ({ id }) => existed.has(id) && counts(id) && (reach.global !== null || reach.projects.has(id)),
  );
  const likenessOf = likenesses(records.after, written);

  let total = 0;
  for (const blueprint of agents) {
    const apart = new Set(withOwnRecords.get(blueprint)?.map(({ projectId }) => projectId));
    for (const alike of groupBy(projects, ({ id }) => (apart.has(id) ? id : likenessOf(id))).values())
      if (await isChanged(alike[0]?.key ?? "", blueprint)) total += alike.length;
  }
  return total;
}

/** Projects with one likeness, and no records of their own for an agent, change alike. So one stands for all. */
function likenesses(
  { OVERRIDE = [], SNIPPET = [] }: Part,
  { changes }: WrittenChanges,
): (projectId: string) => string {
  const ofProject = ({ scope }: OverrideRecord): boolean => scope === "PROJECT";
  const overrides = new Map(OVERRIDE.filter(ofProject).map((it) => [it.projectId, it]));
  const snippets = groupBy(SNIPPET, ({ projectId }) => projectId);
  const written = new Set(
    [
      ...ofKind(changes, "OVERRIDE").map(recordOf).filter(ofProject),
      ...ofKind(changes, "SNIPPET").map(recordOf),
    ].map(({ projectId }) => projectId),
  );
  const known = new Map<string, string>();
  function describe(projectId: string): string {
    const it = overrides.get(projectId);
    return JSON.stringify([
      it && [
        it.agentProfile && it.agentBlueprint,
        it.agentProfile,
        it.model,
        it.fallbackModels,
        it.parameters,
      ],
      it && [unchangedWording(it.instructions), it.keepInherited, it.locks],
      snippets.get(projectId)?.map(({ key, text }) => [key, unchangedWording(text)]),
    ]);
  }
  return (projectId) => {
    const likeness = known.get(projectId) ?? (written.has(projectId) ? projectId : describe(projectId));
    known.set(projectId, likeness);
    return likeness;
  };
}

/** The global records and those of the projects in reach, without their lists and tasks, as the write found them. */
async function readProjects(
  reader: RecordReader,
  { revision, isDryRun }: WrittenChanges,
  reach: Reach,
): Promise<Part> {
  const kinds = reader.kinds.all.filter(({ name, config }) => config && name !== "LIST" && name !== "TASK");
  const records: Record<string, AnyRecord[]> = {};
  for (const kind of kinds)
    records[kind.name] = await reader.findAll(
      kind.name,
      inScope(kind, { projectId: nearby(reach), listKey: null, taskKey: null }),
    );
  const later = await firstChangesSince(
    reader,
    kinds.map(({ name }) => name),
    revision - (isDryRun ? 1 : 0),
  );
  return overlaid(records, later, "before");
}
