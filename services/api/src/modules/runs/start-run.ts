import { randomUUID } from "node:crypto";
import type { Problem } from "@reins/agent-defs/internal";
import { contentHash, withSortedKeys } from "@reins/prompt/hash";
import { requestWith, withTrial } from "../../configs/around-changes.ts";
import { layersOrNull, type ScopedLayers } from "../../configs/layers.ts";
import { armFor, layersOfArm, resolveServed } from "../../configs/served.ts";
import { filledConfig } from "../../core/cascade/resolve.ts";
import type { EffectiveConfig } from "../../core/cascade/types.ts";
import { CallerLeft, quote, Refusal, ReinsError } from "../../core/errors.ts";
import { Conflict } from "../../core/expected-revision.ts";
import { idInProject } from "../../core/ids.ts";
import { checkSeconds } from "../../core/input.ts";
import type { Context } from "../../graphql/context.ts";
import type { Done } from "../../graphql/outcome.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { commit } from "../../log/commit.ts";
import { problemsOf } from "../../log/findings.ts";
import { requireNotDeleted } from "../scopes/deleted-tasks.ts";
import { openSecrets } from "../secrets/service.ts";
import { runsWithKeys } from "./idempotency-keys.ts";
import { grantLease } from "./leases.ts";
import { checkRunInput, newRun, variablesToStore, type Given, type RunInput } from "./new-run.ts";
import { recordRuns } from "./record-runs.ts";
import type { RunRecord } from "./record.ts";
import { requireIdleTask } from "./running.ts";
import { keepSnapshot, keepVariables, snapshotOf, type ShownRun } from "./snapshots.ts";

interface StartRunInput extends RunInput {
  leaseSeconds?: number | null;
}

const TASK_LEASE_SECONDS = 3600;

/** A start that its configuration refuses, with what that was made from. */
class CannotRun extends Refusal {
  constructor(
    problems: Problem[],
    readonly given: Given,
  ) {
    super(problems);
  }
}

export async function startRun(context: Context, input: StartRunInput): Promise<Done<{ run: ShownRun }>> {
  try {
    return await commit(context, {}, (changes) => planStart(changes, input, context.hasLeft), input);
  } catch (error) {
    if (error instanceof CannotRun && error.given.arm !== null) await recordRefusal(context, input, error);
    throw error;
  }
}

/** An arm of a trial in which nothing can start would have no failures, and so pass every guard. */
async function recordRefusal(context: Context, input: StartRunInput, refusal: CannotRun): Promise<void> {
  const { revision, hash: templateHash } = refusal.given.template;
  const now = new Date();
  const run = {
    ...{ ...input, revision, templateHash, startedAt: now, finishedAt: now, outcome: "FAILED" as const },
    // The start's own key stays free for another attempt.
    idempotencyKey: randomUUID(),
    error: { name: refusal.problems[0]?.code, message: refusal.problems[0]?.message ?? "" },
  };
  // The caller needs the refusal, whatever becomes of this.
  await recordRuns(context, { runs: [run] }).catch(problemsOf);
}

export async function planStart(
  changes: ChangeSet,
  input: StartRunInput,
  hasLeft?: () => boolean,
): Promise<{ run: ShownRun }> {
  // After a long wait for the lock. Nobody would learn of the run, and it would hold its task until its lease ran out.
  if (hasLeft?.()) throw new CallerLeft();
  checkRunInput(input);
  checkSeconds(input.leaseSeconds, "/leaseSeconds");
  const unstoredVariables = input.storeVariables === false ? input.variables : null;
  // Read under the lock, so the run holds exactly what was in force when it started.
  const layersFor = await requestWith(changes, input);
  // The project alone, since a retry gets its run even if the list has gone since.
  const { projectId } = layersFor({ project: input.project }, changes.viewer);
  const earlier = await earlierAttempt(changes, projectId, input);
  if (earlier) return { run: { ...earlier, unstoredVariables } };

  const { project, task } = input;
  const live = layersOrNull(layersFor, input);
  if (projectId !== null && project != null && task != null && !live?.task)
    await requireNotDeleted(changes, { id: projectId, key: project }, task);

  const layers = await withTrial(changes, input, live ?? layersFor(input));
  const arm = armFor(layers, input);
  const template = resolveServed(layersOfArm(layers, arm), { ...input, variables: null });
  const config = filledConfig(template, input.variables);
  checkCanRun(config, { layers, arm, template });
  // A worker that can't be given its secrets gives up, and its run would go on holding the task.
  await openSecrets(changes.db, changes.context.keyring, config.values);
  if (projectId !== null && input.task != null) await claimTask(changes, projectId, input.task, layers);

  const run = changes.put("RUN", null, {
    ...newRun(
      changes.viewer,
      input,
      { layers, arm, template },
      (input.storeVariables === false ? template : config).hash,
    ),
    status: "RUNNING",
    snapshot: keepSnapshot(changes, snapshotOf(template, input)),
    configRevision: changes.revision - 1,
    inputHash: input.idempotencyKey == null ? null : hashOf(input),
    startedBy: changes.viewer.name,
    startRevision: changes.revision,
    startPosition: 0,
    startedAt: Date.now(),
    endRevision: null,
    finishedAt: null,
  });
  keepVariables(changes, run, variablesToStore(input));
  const leaseSeconds = input.leaseSeconds ?? (run.taskKey === null ? null : TASK_LEASE_SECONDS);
  if (leaseSeconds !== null) grantLease(changes, run.id, leaseSeconds);
  changes.findings.warn(config.problems);
  return { run: { ...run, unstoredVariables } };
}

/** A hash would confirm a guess at variables that weren't to be stored. The trace is the attempt's, not the run's. */
function hashOf(input: StartRunInput): string {
  return contentHash(
    withSortedKeys({ ...input, variables: variablesToStore(input), traceId: null }) as object,
  );
}

async function earlierAttempt(
  changes: ChangeSet,
  projectId: string | null,
  input: StartRunInput,
): Promise<RunRecord | null> {
  const key = input.idempotencyKey;
  if (key == null) return null;
  const [run] = (await runsWithKeys(changes, [{ projectId, idempotencyKey: key }])).values();
  if (!run || run.inputHash === hashOf(input)) return run ?? null;

  const message = `The idempotency key ${quote(key)} has already started a run with other input. Use a new key for a new run.`;
  throw new Conflict(message, "/idempotencyKey", { run });
}

function checkCanRun({ enabled, agent, problems }: EffectiveConfig, given: Given): void {
  if (!enabled) {
    const message = `Agent ${quote(agent?.blueprintKey ?? "")} is switched off here. Switch it on for the project with setAgentEnabled.`;
    throw new ReinsError("AGENT_DISABLED", message);
  }
  const errors = problems
    .filter(({ severity, code }) => severity === "ERROR" || code === "MISSING_VARIABLE")
    .map((problem): Problem => ({ ...problem, severity: "ERROR" }));
  if (errors.length > 0) throw new CannotRun(errors, given);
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
): Promise<void> {
  await requireIdleTask(changes, projectId, key);
  if (task) return;
  const draft = { id: idInProject(projectId, key), projectId, key, listKey: list?.key ?? null, title: null };
  changes.derive(() => changes.put("TASK", null, draft));
}
