import { randomUUID } from "node:crypto";
import type { Problem } from "@reins/agent-defs";
import { contentHash, withSortedKeys } from "@reins/prompt/hash";
import { and, eq, isNull } from "drizzle-orm";
import { layersOf } from "../../configs/layers.ts";
import { readSnapshot, type Scope } from "../../configs/snapshot.ts";
import { sees } from "../../core/access.ts";
import { resolve } from "../../core/cascade/resolve.ts";
import type { CascadeRequest, EffectiveConfig } from "../../core/cascade/types.ts";
import { readVariables } from "../../core/cascade/variables.ts";
import { displayText } from "../../core/display.ts";
import { projectNotFound, quote, Refusal, ReinsError } from "../../core/errors.ts";
import { checkJson, checkKey, checkScope, checkSeconds, shortText } from "../../core/input.ts";
import type { ProjectRecord, RunRecord, TaskRecord } from "../../core/records.ts";
import type { Db } from "../../database/database.ts";
import { putTask } from "../../features/put-task.ts";
import { Conflict, write, type Written } from "../../features/write.ts";
import type { Context } from "../../graphql/context.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { grantLease } from "./leases.ts";
import { checkTaskIsIdle } from "./running.ts";
import { keepSnapshot } from "./snapshots.ts";
import { runs } from "./table.ts";

interface StartRunInput extends Scope, Omit<CascadeRequest, "beneath"> {
  title?: string | null;
  metadata?: Record<string, unknown> | null;
  idempotencyKey?: string | null;
  leaseSeconds?: number | null;
}

const TASK_LEASE_SECONDS = 3600;

export function startRun(context: Context, input: StartRunInput): Promise<Written<{ run: RunRecord }>> {
  return write(context, input.project == null ? "runGlobal" : "run", input, async (tx, changes) => {
    checkScope(input);
    checkSeconds(input.leaseSeconds, "/leaseSeconds");
    checkJson(input.metadata, "/metadata");
    readVariables(input.variables ?? {});
    // Read under the lock, so the run holds exactly what was in force when it started.
    const snapshot = await readSnapshot(tx, [input]);
    const project = snapshot.projects.find(({ id }) => sees(context.viewer, id)) ?? null;
    if (input.project != null && !project) throw projectNotFound(input.project);
    const earlier = await earlierAttempt(tx, project, input);
    if (earlier) return { run: earlier };

    const layers = await layersOf(context.store, tx, snapshot, input);
    const config = resolve(layers, input);
    checkCanRun(config);
    const task =
      project && input.task != null
        ? await claimTask(tx, changes, project, snapshot.tasks[0], input.task, input.list)
        : null;

    const run = changes.put("RUN", null, {
      id: randomUUID(),
      projectId: project?.id ?? null,
      projectKey: project?.key ?? null,
      listKey: layers.list?.key ?? null,
      taskKey: task?.key ?? null,
      blueprintKey: config.agent?.blueprintKey ?? null,
      title: titleOf(config, shortText(input.title, "/title") ?? task?.title ?? null),
      status: "RUNNING",
      snapshot: keepSnapshot(changes, config, input),
      configHash: config.hash,
      metadata: input.metadata ?? null,
      idempotencyKey: input.idempotencyKey ?? null,
      inputHash: input.idempotencyKey == null ? null : hashOf(input),
      startedBy: context.viewer.name,
      startRevision: changes.revision,
      endRevision: null,
    });
    const leaseSeconds = input.leaseSeconds ?? (task ? TASK_LEASE_SECONDS : null);
    if (leaseSeconds !== null) await grantLease(tx, run.id, leaseSeconds);
    return { run, warnings: config.problems };
  });
}

function hashOf(input: StartRunInput): string {
  return contentHash(withSortedKeys(input) as object);
}

async function earlierAttempt(
  tx: Db,
  project: ProjectRecord | null,
  input: StartRunInput,
): Promise<RunRecord | null> {
  const key = input.idempotencyKey;
  if (key == null) return null;
  checkKey(key, "/idempotencyKey");
  const inProject = project ? eq(runs.projectId, project.id) : isNull(runs.projectId);
  const [run] = await tx
    .select()
    .from(runs)
    .where(and(eq(runs.idempotencyKey, key), inProject));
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

/** A new task is stored, so that editors can see it run. One that is stored stays in its list. */
async function claimTask(
  tx: Db,
  changes: ChangeSet,
  project: ProjectRecord,
  stored: TaskRecord | undefined,
  key: string,
  list: Scope["list"],
): Promise<TaskRecord> {
  await checkTaskIsIdle(tx, changes, project.id, key);
  return stored ?? putTask(tx, changes, project, null, { key, keyPath: "/task", list });
}

function titleOf({ agent }: EffectiveConfig, title: string | null): string | null {
  return agent && title !== null ? `${displayText(agent.presentation, "name", null)}: ${title}` : title;
}
