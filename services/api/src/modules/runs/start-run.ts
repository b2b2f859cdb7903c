import { randomUUID } from "node:crypto";
import type { Problem } from "@reins/agent-defs/internal";
import { contentHash, withSortedKeys } from "@reins/prompt/hash";
import { requestWith } from "../../configs/around-changes.ts";
import type { Scope, ScopedLayers } from "../../configs/layers.ts";
import { resolve } from "../../core/cascade/resolve.ts";
import type { CascadeRequest, EffectiveConfig } from "../../core/cascade/types.ts";
import { readVariables } from "../../core/cascade/variables.ts";
import { displayText } from "../../core/display.ts";
import { CallerLeft, quote, Refusal, ReinsError } from "../../core/errors.ts";
import { Conflict } from "../../core/expected-revision.ts";
import { idInProject } from "../../core/ids.ts";
import {
  checkExactNumbers,
  checkJson,
  checkKey,
  checkScope,
  checkSeconds,
  shortText,
} from "../../core/input.ts";
import type { TaskRecord } from "../../core/records.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { openSecrets } from "../secrets/service.ts";
import { grantLease } from "./leases.ts";
import type { RunRecord } from "./record.ts";
import { requireIdleTask } from "./running.ts";
import { keepSnapshot } from "./snapshots.ts";

interface StartRunInput extends Scope, Omit<CascadeRequest, "beneath" | "useDefaultProfile"> {
  title?: string | null;
  metadata?: Record<string, unknown> | null;
  idempotencyKey?: string | null;
  leaseSeconds?: number | null;
}

const TASK_LEASE_SECONDS = 3600;

export async function startRun(
  changes: ChangeSet,
  input: StartRunInput,
  hasLeft?: () => boolean,
): Promise<{ run: RunRecord }> {
  // After a long wait for the lock. Nobody would learn of the run, and it would hold its task until its lease ran out.
  if (hasLeft?.()) throw new CallerLeft();
  checkScope(input);
  checkSeconds(input.leaseSeconds, "/leaseSeconds");
  checkJson(input.metadata, "/metadata");
  checkExactNumbers(input.metadata, "/metadata");
  readVariables(input.variables ?? {});
  // Read under the lock, so the run holds exactly what was in force when it started.
  const layersFor = await requestWith(changes, input);
  // The project alone, since a retry gets its run even if the list has gone since.
  const { projectId } = layersFor({ project: input.project }, changes.viewer);
  const earlier = await earlierAttempt(changes, projectId, input);
  if (earlier) return { run: earlier };

  const layers = layersFor(input);
  const config = resolve(layers, input);
  checkCanRun(config);
  // A worker that can't be given its secrets gives up, and its run would go on holding the task.
  await openSecrets(changes.db, changes.context.keyring, config.values);
  const task =
    projectId !== null && input.task != null ? await claimTask(changes, projectId, input.task, layers) : null;

  const run = changes.put("RUN", null, {
    id: randomUUID(),
    projectId,
    projectKey: layers.projectKey,
    listKey: layers.list?.key ?? null,
    taskKey: task?.key ?? null,
    blueprintKey: config.agent?.blueprintKey ?? null,
    title: titleOf(config, shortText(input.title, "/title") ?? task?.title ?? null),
    status: "RUNNING",
    snapshot: await keepSnapshot(changes, config, input),
    configHash: config.hash,
    metadata: input.metadata ?? null,
    idempotencyKey: input.idempotencyKey ?? null,
    inputHash: input.idempotencyKey == null ? null : hashOf(input),
    startedBy: changes.viewer.name,
    startRevision: changes.revision,
    endRevision: null,
  });
  const leaseSeconds = input.leaseSeconds ?? (task ? TASK_LEASE_SECONDS : null);
  if (leaseSeconds !== null) grantLease(changes, run.id, leaseSeconds);
  changes.findings.warn(config.problems);
  return { run };
}

function hashOf(input: StartRunInput): string {
  return contentHash(withSortedKeys(input) as object);
}

async function earlierAttempt(
  changes: ChangeSet,
  projectId: string | null,
  input: StartRunInput,
): Promise<RunRecord | null> {
  const key = input.idempotencyKey;
  if (key == null) return null;
  checkKey(key, "/idempotencyKey");
  const [run] = await changes.findAll("RUN", { idempotencyKey: key, projectId });
  if (!run || run.inputHash === hashOf(input)) return run ?? null;

  const message = `The idempotency key ${quote(key)} has already started a run with other input. Use a new key for a new run.`;
  throw new Conflict(message, "/idempotencyKey", { run });
}

function checkCanRun({ enabled, agent, problems }: EffectiveConfig): void {
  if (!enabled) {
    const message = `Agent ${quote(agent?.blueprintKey ?? "")} is switched off here. Switch it on for the project with setAgentEnabled.`;
    throw new ReinsError("AGENT_DISABLED", message);
  }
  const errors = problems
    .filter(({ severity, code }) => severity === "ERROR" || code === "MISSING_VARIABLE")
    .map((problem): Problem => ({ ...problem, severity: "ERROR" }));
  if (errors.length > 0) throw new Refusal(errors);
}

/**
 * A new task is stored, so that editors can see it run. That change is derived, as a worker may edit no task. One
 * that is stored stays in its list.
 */
async function claimTask(
  changes: ChangeSet,
  projectId: string,
  key: string,
  { list, task }: ScopedLayers,
): Promise<TaskRecord> {
  await requireIdleTask(changes, projectId, key);
  if (task) return task;
  checkKey(key, "/task");
  const draft = { id: idInProject(projectId, key), projectId, key, listKey: list?.key ?? null, title: null };
  return changes.derive(() => changes.put("TASK", null, draft));
}

function titleOf({ agent }: EffectiveConfig, title: string | null): string | null {
  return agent && title !== null ? `${displayText(agent.presentation, "name", null)}: ${title}` : title;
}
