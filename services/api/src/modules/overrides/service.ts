import type { Problem } from "@reins/agent-defs";
import type { Scope } from "../../configs/snapshot.ts";
import { quote } from "../../core/errors.ts";
import { GLOBAL_OVERRIDE_ID, idInProject, overrideId } from "../../core/ids.ts";
import type { Patch } from "../../core/input.ts";
import {
  patchLayerFields,
  setsNothing,
  unknownModelWarnings,
  type LayerFieldsInput,
} from "../../core/layer-fields.ts";
import { patchLocks } from "../../core/locks.ts";
import type { ListRecord, OverrideRecord, ProjectRecord, TaskRecord } from "../../core/records.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import type { Db } from "../../database/database.ts";
import { findRecord, requireList, requireProject } from "../../log/lookups.ts";
import { checkChoice } from "../../features/check-links.ts";
import type { Context } from "../../graphql/context.ts";
import { putTask } from "../../features/put-task.ts";
import { checkTaskIsIdle } from "../runs/running.ts";
import { checkExpectedRevision, write, type GuardedInput, type Written } from "../../features/write.ts";
import { patchOverrideValues, type BlueprintValuesPatch } from "./override-values.ts";

interface OverrideInput extends GuardedInput, LayerFieldsInput {
  agent?: Patch<{ blueprint: string; profile?: string | null }>;
  values?: Patch<BlueprintValuesPatch[]>;
}

type Owner =
  | ({ __typename: "Project" } & ProjectRecord)
  | ({ __typename: "TaskList" } & ListRecord)
  | ({ __typename: "Task" } & TaskRecord);

interface OverrideResult {
  override: OverrideRecord | null;
  owner: Owner | null;
}

export type OverrideWritten = Written<OverrideResult>;

type Place = Pick<OverrideRecord, "id" | "scope" | "projectId" | "listKey" | "taskKey">;

interface Target {
  place: Pick<Place, "id" | "scope"> & Partial<Place>;
  label: string;
  /** Where its values will be resolved. Only a list and a task have values. */
  scope?: Scope;
  /** As stored before this write. */
  owner: Owner | null;
}

export function setGlobalOverride(context: Context, input: OverrideInput): Promise<OverrideWritten> {
  return write(context, "editGlobal", input, (tx, changes) =>
    putOverride(context, tx, changes, input, {
      place: { id: GLOBAL_OVERRIDE_ID, scope: "GLOBAL" },
      label: "The global override",
      owner: null,
    }),
  );
}

export function setProjectOverride(
  context: Context,
  input: OverrideInput & { project: string },
): Promise<OverrideWritten> {
  return write(context, "edit", input, async (tx, changes) => {
    const project = await requireProject(tx, context.viewer, input.project);
    return putOverride(context, tx, changes, input, {
      place: { id: overrideId("PROJECT", project.id), scope: "PROJECT", projectId: project.id },
      label: `The override of project ${quote(project.key)}`,
      owner: { __typename: "Project", ...project },
    });
  });
}

export function setListOverride(
  context: Context,
  input: OverrideInput & { project: string; list: string },
): Promise<OverrideWritten> {
  return write(context, "edit", input, async (tx, changes) => {
    const list = await requireList(tx, await requireProject(tx, context.viewer, input.project), input.list);
    return putOverride(context, tx, changes, input, {
      place: { id: overrideId("LIST", list.id), scope: "LIST", projectId: list.projectId, listKey: list.key },
      label: `The override of list ${quote(list.key)}`,
      scope: { project: input.project, list: list.key },
      owner: { __typename: "TaskList", ...list },
    });
  });
}

export function setTaskOverride(
  context: Context,
  input: OverrideInput & { project: string; task: string; list?: Patch<string> },
): Promise<OverrideWritten> {
  return write(context, "edit", input, async (tx, changes) => {
    const project = await requireProject(tx, context.viewer, input.project);
    await checkTaskIsIdle(tx, changes, project.id, input.task);
    const stored = await findRecord(tx, "TASK", idInProject(project.id, input.task));
    const fields = { key: input.task, keyPath: "/task", list: input.list };
    const task = await putTask(tx, changes, project, stored, fields);
    const result = await putOverride(context, tx, changes, input, {
      place: { id: overrideId("TASK", task.id), scope: "TASK", projectId: project.id, taskKey: task.key },
      label: `The override of task ${quote(task.key)}`,
      // Without the task, whose stored list may be one that this write takes it out of.
      scope: { project: input.project, list: task.listKey },
      owner: stored && { __typename: "Task", ...stored },
    });
    return { ...result, owner: { __typename: "Task" as const, ...task } };
  });
}

async function putOverride(
  context: Context,
  tx: Db,
  changes: ChangeSet,
  input: OverrideInput,
  { place, label, scope, owner }: Target,
): Promise<OverrideResult & { warnings: Problem[] }> {
  const before = await findRecord(tx, "OVERRIDE", place.id);
  checkExpectedRevision(input, before, label, { override: before, owner });

  const kept = input.agent === undefined ? before : null;
  const draft = {
    projectId: null,
    listKey: null,
    taskKey: null,
    ...place,
    ...patchLayerFields(input, before),
    agentBlueprint: input.agent?.blueprint ?? kept?.agentBlueprint ?? null,
    agentProfile: input.agent?.profile ?? kept?.agentProfile ?? null,
    values: input.values === null ? {} : (before?.values ?? {}),
    revision: changes.revision,
  };
  const warnings = [
    ...unknownModelWarnings(input.model, context.models.known()),
    ...(await checkChoice(tx, changes, draft, before)),
  ];
  if (scope && input.values) {
    const patched = await patchOverrideValues(context, tx, changes, { draft, scope, patches: input.values });
    draft.values = patched.values;
    warnings.push(...patched.warnings);
  }
  const locked = patchLocks(input.locks, draft);
  draft.locks = locked.locks;
  warnings.push(...locked.warnings);

  if (setsNothing(draft)) {
    changes.remove("OVERRIDE", [before]);
    return { override: null, owner, warnings };
  }
  return { override: changes.put("OVERRIDE", before, draft), owner, warnings };
}
