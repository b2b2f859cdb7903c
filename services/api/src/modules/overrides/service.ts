import { childPointer, type Values, type ValuesPatch } from "@reins/settings";
import { layersWith } from "../../configs/around-changes.ts";
import type { Scope } from "../../configs/layers.ts";
import { readAllowedModels } from "../../core/allowed-models.ts";
import { blueprintNotFound, quote } from "../../core/errors.ts";
import { checkExpectedRevision, type GuardedInput } from "../../core/expected-revision.ts";
import { idInProject, overrideAddress, type OverrideAddress } from "../../core/ids.ts";
import { badInput, patched, type Patch } from "../../core/input.ts";
import { patchLayerFields, setsNothing, type LayerFieldsInput } from "../../core/layer-fields.ts";
import { patchLocks } from "../../core/locks.ts";
import type { ListRecord, OverrideRecord, ProjectRecord, TaskRecord } from "../../core/records.ts";
import { isEmpty } from "../../core/values.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { requireIdleTask } from "../runs/running.ts";
import { requireNotDeleted } from "../scopes/deleted-tasks.ts";
import { requireList, requireProject } from "../scopes/lookups.ts";
import { putTask } from "../scopes/tasks.ts";
import { patchValues, valuesWrite } from "../settings/patch-values.ts";

interface BlueprintValuesPatch extends ValuesPatch {
  blueprint: string;
}

interface OverrideInput extends GuardedInput, LayerFieldsInput {
  agent?: Patch<{ blueprint: string; profile?: string | null }>;
  allowedModels?: Patch<string[]>;
  values?: Patch<BlueprintValuesPatch[]>;
}

type Owner =
  | ({ __typename: "Project" } & ProjectRecord)
  | ({ __typename: "TaskList" } & ListRecord)
  | ({ __typename: "Task" } & TaskRecord);

export interface OverrideResult {
  override: OverrideRecord | null;
  owner: Owner | null;
}

interface Target {
  address: OverrideAddress;
  label: string;
  /** Where its values will be resolved. Only a list and a task have values. */
  scope?: Scope;
  /** As it was before this edit. */
  owner: Owner | null;
}

export function setGlobalOverride(changes: ChangeSet, input: OverrideInput): Promise<OverrideResult> {
  return putOverride(changes, input, {
    address: overrideAddress(null),
    label: "The global override",
    owner: null,
  });
}

export async function setProjectOverride(
  changes: ChangeSet,
  input: OverrideInput & { project: string },
): Promise<OverrideResult> {
  const project = await requireProject(changes, changes.viewer, input.project);
  return putOverride(changes, input, {
    address: overrideAddress(project.id),
    label: `The override of project ${quote(project.key)}`,
    owner: { __typename: "Project", ...project },
  });
}

export async function setListOverride(
  changes: ChangeSet,
  input: OverrideInput & { project: string; list: string },
): Promise<OverrideResult> {
  const project = await requireProject(changes, changes.viewer, input.project);
  const list = await requireList(changes, project, input.list);
  return putOverride(changes, input, {
    address: overrideAddress(project.id, { listKey: list.key }),
    label: `The override of list ${quote(list.key)}`,
    scope: { project: project.key, list: list.key },
    owner: { __typename: "TaskList", ...list },
  });
}

export async function setTaskOverride(
  changes: ChangeSet,
  input: OverrideInput & { project: string; task: string; list?: Patch<string> },
): Promise<OverrideResult> {
  const project = await requireProject(changes, changes.viewer, input.project);
  await requireIdleTask(changes, project.id, input.task);
  const current = await changes.find("TASK", idInProject(project.id, input.task));
  if (!current) await requireNotDeleted(changes, project, input.task);
  const task = await putTask(changes, project, current, {
    key: input.task,
    keyPath: "/task",
    list: input.list,
  });
  const { override } = await putOverride(changes, input, {
    address: overrideAddress(project.id, { taskKey: task.key }),
    label: `The override of task ${quote(task.key)}`,
    scope: { project: project.key, task: task.key },
    owner: current && { __typename: "Task", ...current },
  });
  return { override, owner: { __typename: "Task", ...task } };
}

async function putOverride(
  changes: ChangeSet,
  input: OverrideInput,
  { address, label, scope, owner }: Target,
): Promise<OverrideResult> {
  const current = await changes.find("OVERRIDE", address.id);
  checkExpectedRevision(input, current, label, { override: current, owner });

  const kept = input.agent === undefined ? current : null;
  const draft = {
    ...address,
    ...patchLayerFields(input, current),
    agentBlueprint: input.agent?.blueprint ?? kept?.agentBlueprint ?? null,
    agentProfile: input.agent?.profile ?? kept?.agentProfile ?? null,
    allowedModels: patched(readAllowedModels(input.allowedModels), current?.allowedModels),
    values: input.values === null ? {} : (current?.values ?? {}),
    revision: changes.revision,
  };
  if (scope && input.values) draft.values = await patchEachBlueprint(changes, draft, scope, input.values);
  const { locks, warnings } = patchLocks(input.locks, draft);
  draft.locks = locks;
  changes.findings.warn(warnings);

  if (!setsNothing(draft)) return { override: changes.put("OVERRIDE", current, draft), owner };
  changes.remove("OVERRIDE", [current]);
  return { override: null, owner };
}

async function patchEachBlueprint(
  changes: ChangeSet,
  draft: OverrideRecord,
  scope: Scope,
  patches: BlueprintValuesPatch[],
): Promise<Record<string, Values>> {
  const layersFor = await layersWith(
    changes,
    patches.map(({ blueprint }) => ({ ...scope, blueprint })),
  );
  const byBlueprint = new Map(Object.entries(draft.values));
  const seen = new Set<string>();

  for (const { blueprint, ...patch } of patches) {
    if (seen.has(blueprint))
      throw badInput("/values", `names ${quote(blueprint)} twice. Send one patch for each blueprint.`);
    seen.add(blueprint);

    const layers = layersFor({ ...scope, blueprint });
    if (!layers.agent(blueprint)) throw blueprintNotFound(blueprint, childPointer("/values", blueprint));
    const { values, warnings } = await patchValues(changes, valuesWrite(layers, draft, blueprint), patch);
    if (isEmpty(values)) byBlueprint.delete(blueprint);
    else byBlueprint.set(blueprint, values);
    changes.findings.warn(warnings);
  }
  return Object.fromEntries(byBlueprint);
}
