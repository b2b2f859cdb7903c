import { and, sql } from "drizzle-orm";
import { ReinsError } from "../../../core/errors.ts";
import { idInProject } from "../../../core/ids.ts";
import type { RecordKind } from "../../../core/records.ts";
import { isAnyOf } from "../../../database/bulk.ts";
import { placeOf } from "../../../log/append.ts";
import type { Change } from "../../../log/change-set.ts";
import { findToChange } from "../../../log/lookups.ts";
import { overrides } from "../../../modules/overrides/table.ts";
import { profiles } from "../../../modules/profiles/table.ts";
import { runs } from "../../../modules/runs/table.ts";
import { lists, tasks } from "../../../modules/scopes/table.ts";
import { agentToggles } from "../../../modules/switches/table.ts";
import type { Checking } from "../checks/checking.ts";

export type Owner = Extract<Change, { kind: "PROJECT" | "LIST" | "TASK" }>;

export function isOwner(change: Change): change is Owner {
  return change.kind === "PROJECT" || change.kind === "LIST" || change.kind === "TASK";
}

/**
 * Deletes the projects, lists and tasks that a commit created, unless they hold something by now. A task in
 * `incidental` was stored only for its override's sake, and then simply stays.
 */
export async function removeOwners(
  checking: Checking,
  owners: Owner[],
  incidental: Set<string>,
): Promise<void> {
  const { changes, findings } = checking;
  if (owners.length === 0) return;
  const held = await heldBy(checking, owners);
  for (const kind of ["TASK", "LIST", "PROJECT"] as const) {
    for (const change of owners.filter((owner) => owner.kind === kind)) {
      const id = change.before?.id ?? "";
      const holds = held.get(kind + id)?.find((it) => changes.changeTo(it.kind, it.id)?.after !== null);
      if (!holds) changes.remove(kind, [change.before]);
      else if (kind !== "TASK" || !incidental.has(id)) findings.add(change, inUse(kind, holds.kind));
    }
  }
}

const NOUNS: Partial<Record<RecordKind, string>> = {
  LIST: "a list",
  TASK: "a task",
  PROFILE: "a profile",
  OVERRIDE: "an override",
  AGENT_TOGGLE: "an agent's switch",
  RUN: "a running run",
};

function inUse(owner: Owner["kind"], kind: RecordKind): ReinsError {
  const mutation = { PROJECT: "deleteProject", LIST: "deleteList", TASK: "deleteTask" }[owner];
  if (owner === "TASK" && kind === "RUN")
    return new ReinsError(
      "TASK_RUNNING",
      "It would be deleted, but it is running. Wait until its run is finished.",
    );
  return new ReinsError(
    "IN_USE",
    `It would be deleted, but has gained ${NOUNS[kind]} since. Revert that first, or use ${mutation}.`,
  );
}

/** The stored records that lie directly in each project, list and task, by its kind and id. */
async function heldBy(
  { tx, changes }: Checking,
  owners: Owner[],
): Promise<Map<string, { kind: RecordKind; id: string }[]>> {
  const projectIds = [...new Set(owners.flatMap((owner) => placeOf(owner).projectId ?? []))];
  const places = owners.map(placeOf);
  const whole = places.flatMap(({ projectId, listKey, taskKey }) =>
    listKey == null && taskKey == null ? (projectId ?? []) : [],
  );
  const listKeys = owners.flatMap((owner) => (owner.kind === "LIST" ? (owner.before?.key ?? []) : []));
  const taskKeys = places.flatMap(({ taskKey }) => taskKey ?? []);
  const within = (
    { projectId }: typeof tasks | typeof overrides | typeof runs,
    more = sql`false`,
  ): ReturnType<typeof and> =>
    and(
      isAnyOf(projectId, projectIds),
      sql`(${isAnyOf(projectId, whole)} or list_key = any(${sql.param(listKeys)}) or ${more})`,
    );
  const ofTasks = sql`task_key = any(${sql.param(taskKeys)})`;
  const wanted = [
    ["LIST", isAnyOf(lists.projectId, whole)],
    ["PROFILE", isAnyOf(profiles.projectId, whole)],
    ["AGENT_TOGGLE", isAnyOf(agentToggles.projectId, whole)],
    ["TASK", within(tasks)],
    ["OVERRIDE", within(overrides, ofTasks)],
    ["RUN", and(sql`status = 'RUNNING'`, within(runs, ofTasks))],
  ] as const;

  const held = new Map<string, { kind: RecordKind; id: string }[]>();
  for (const [kind, where] of wanted) {
    const stored = (await findToChange(tx, kind, where)).map((record) => changes.latest(kind, record));
    const restored = changes
      .ofKind(kind)
      .flatMap(({ before, after }) => (after && (!before || kind === "TASK") ? [after] : []));
    for (const after of [...stored, ...restored]) {
      const key = ownerOf({ kind, before: null, after } as Change);
      const others = held.get(key) ?? [];
      others.push({ kind, id: after.id });
      held.set(key, others);
    }
  }
  return held;
}

function ownerOf(change: Change): string {
  const { projectId, listKey, taskKey } = placeOf(change);
  if (taskKey != null && change.kind !== "TASK") return `TASK${idInProject(projectId ?? "", taskKey)}`;
  if (listKey != null && change.kind !== "LIST") return `LIST${idInProject(projectId ?? "", listKey)}`;
  return `PROJECT${projectId}`;
}
