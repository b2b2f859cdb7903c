import { and, asc, eq, inArray, isNull, or, sql, type SQL } from "drizzle-orm";
import { contest } from "../../core/cascade/candidates.ts";
import { defaultProfileKey, globalProfileFor } from "../../core/cascade/choose-agent.ts";
import { groupBy } from "../../core/group-by.ts";
import { GLOBAL_OVERRIDE_ID, idInProject, overrideAddress } from "../../core/ids.ts";
import type { OverrideRecord, ProfileRecord, RecordKind, Records } from "../../core/records.ts";
import { isAnyOf } from "../../database/bulk.ts";
import type { Store } from "../../log/store.ts";
import type { RecordSpan } from "../../log/strands.ts";
import { changes, PROJECT_OR_GLOBAL } from "../../log/table.ts";
import { readRecord, wholeRecord } from "../../log/whole-record.ts";

/** What a record became in one commit. */
interface Step<Item> {
  revision: number;
  id: string;
  after: Item | null;
}

export interface LayerSpan extends RecordSpan {
  /** A profile's keys. */
  blueprint?: string;
  profile?: string;
}

/**
 * The times during which a task inherited from an override or a profile, with the commits that began and ended
 * each. It replays only the changes that can alter which layers those are.
 */
export async function inheritedLayers(
  store: Store,
  projectId: string,
  taskKey: string,
): Promise<LayerSpan[]> {
  const taskId = idInProject(projectId, taskKey);
  const tasks = await stepsOf(store, "TASK", and(eq(changes.recordId, taskId), alters("listKey")));
  if (tasks.length === 0) return [];
  /** Nearest first. */
  const overrideIds = (listKeys: (string | null)[]): string[] => [
    overrideAddress(projectId, { taskKey }).id,
    ...listKeys.flatMap((listKey) => (listKey === null ? [] : overrideAddress(projectId, { listKey }).id)),
    overrideAddress(projectId).id,
    GLOBAL_OVERRIDE_ID,
  ];
  const overrides = await stepsOf(
    store,
    "OVERRIDE",
    and(
      isAnyOf(changes.recordId, overrideIds(tasks.map(({ after }) => after?.listKey ?? null))),
      sql`coalesce(before ->> 'agentBlueprint', after ->> 'agentBlueprint') is not null`,
      // A long list of locks is stored apart from its record.
      or(alters("agentBlueprint", "agentProfile", "locks"), sql`after -> 'locks' is null`),
    ),
  );
  const chosen = (field: "agentBlueprint" | "agentProfile"): string[] => [
    ...new Set(overrides.flatMap(({ after }) => after?.[field] ?? [])),
  ];
  const ofChosenAgents = and(
    isAnyOf(changes.blueprintKey, chosen("agentBlueprint")),
    sql`${PROJECT_OR_GLOBAL} in ('', ${projectId})`,
  );
  // Only a profile whose key was ever chosen, or a default's, can have been a layer.
  const defaultKeys = store.db
    .select({ key: changes.profileKey })
    .from(changes)
    .where(and(eq(changes.kind, "PROFILE"), ofChosenAgents, sql`after ->> 'isDefault' = 'true'`));
  const profiles = await stepsOf(
    store,
    "PROFILE",
    and(
      ofChosenAgents,
      or(isAnyOf(changes.profileKey, chosen("agentProfile")), inArray(changes.profileKey, defaultKeys)),
      alters("isDefault"),
    ),
  );

  const spans: LayerSpan[] = [];
  const open = new Map<string, LayerSpan>();
  const [taskAt, overridesAt, profilesAt] = [replay(tasks), replay(overrides), replay(profiles)];
  const revisions = new Set([...tasks, ...overrides, ...profiles].map(({ revision }) => revision));
  for (const revision of [...revisions].sort((a, b) => a - b)) {
    const [task, overridden, stored] = [
      taskAt(revision).get(taskId),
      overridesAt(revision),
      profilesAt(revision),
    ];
    const ids = task ? overrideIds([task.listKey]) : [];
    const choosers = ids.flatMap((id) => overridden.get(id) ?? []);
    const layers: Omit<LayerSpan, "from" | "to">[] = [
      ...ids.slice(1).map((recordId) => ({ kind: "OVERRIDE" as const, recordId })),
      ...profilesChosenBy(choosers, [...stored.values()]).map(({ id, blueprintKey, key }) => ({
        kind: "PROFILE" as const,
        recordId: id,
        blueprint: blueprintKey,
        profile: key,
      })),
    ];
    const wanted = new Map(layers.map((layer) => [`${layer.kind} ${layer.recordId}`, layer]));
    for (const [name, span] of open) {
      if (wanted.delete(name)) continue;
      span.to = revision;
      open.delete(name);
    }
    for (const [name, layer] of wanted) {
      const span = { ...layer, from: revision, to: Number.MAX_SAFE_INTEGER };
      open.set(name, span);
      spans.push(span);
    }
  }
  return spans;
}

/** The cascade's choice of profiles, for overrides that are nearest first. */
function profilesChosenBy(overrides: OverrideRecord[], all: ProfileRecord[]): ProfileRecord[] {
  const offers = overrides
    .filter(({ agentBlueprint }) => agentBlueprint !== null)
    .map((value) => ({
      value,
      layer: { kind: value.scope, key: null, revision: value.revision },
      locks: value.locks.includes("/agent"),
    }));
  const choice = contest(offers).find(({ used }) => used)?.value;
  const profiles = all.filter(({ blueprintKey }) => blueprintKey === choice?.agentBlueprint);
  const key = profiles.find((it) => it.key === choice?.agentProfile)?.key ?? defaultProfileKey(profiles);
  const own = profiles.find((it) => it.projectId !== null && it.key === key);
  return [own, globalProfileFor(profiles, key, own !== undefined)].filter((profile) => profile !== undefined);
}

/** Matches a change that creates or deletes its record, or changes one of these fields. */
function alters(...fields: string[]): SQL | undefined {
  return or(
    isNull(changes.before),
    isNull(changes.after),
    ...fields.map((field) => sql`before ->> ${field}::text is distinct from after ->> ${field}::text`),
  );
}

async function stepsOf<Kind extends RecordKind>(
  { db, kinds }: Store,
  kind: Kind,
  where: SQL | undefined,
): Promise<Step<Records[Kind]>[]> {
  const rows = await db
    .select({ revision: changes.revision, id: changes.recordId, after: wholeRecord("after") })
    .from(changes)
    .where(and(eq(changes.kind, kind), where))
    .orderBy(asc(changes.revision));
  return rows.map((row) => ({
    ...row,
    after: kinds.upgrade(kind, readRecord(row.after)),
  }));
}

/** Gives the records as of each revision, by id. It must be called for every step's revision, in order. */
function replay<Item>(steps: Step<Item>[]): (revision: number) => Map<string, Item> {
  const byRevision = groupBy(steps, ({ revision }) => revision);
  const records = new Map<string, Item>();
  return (revision) => {
    for (const { id, after } of byRevision.get(revision) ?? []) {
      if (after) records.set(id, after);
      else records.delete(id);
    }
    return records;
  };
}
