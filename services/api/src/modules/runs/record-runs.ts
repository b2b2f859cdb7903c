import type { Problem } from "@reins/agent-defs/internal";
import { quote, ReinsError, warning } from "../../core/errors.ts";
import { groupBy } from "../../core/group-by.ts";
import { checkStorable, overLimit } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import { isEmpty } from "../../core/values.ts";
import type { Context } from "../../graphql/context.ts";
import type { Done } from "../../graphql/outcome.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { commit, type WriteInput } from "../../log/commit.ts";
import type { MemberScope } from "../../log/table.ts";
import { erasedRuns } from "../erasures/erased-runs.ts";
import { findPrices, type PriceOf } from "../prices/service.ts";
import { maskSettings, pastSecrecy } from "../secrets/secrets-in-the-past.ts";
import { checkRecorded, type CheckedRun, type RecordedRunInput, type Served } from "./check-recorded.ts";
import { keyOf, runsWithKeys } from "./idempotency-keys.ts";
import { variablesToStore } from "./new-run.ts";
import { batchId, type RunRecord } from "./record.ts";
import { modelsIn, withResults } from "./results.ts";
import { keepSnapshot, keepVariables, snapshotOf } from "./snapshots.ts";

type Recorded = { runs: (RunRecord | null)[] };

/** Stores runs that are over. One that is at fault is left out with a warning, and the others are stored. */
export async function recordRuns(
  context: Context,
  { runs: inputs, note }: WriteInput & { runs: RecordedRunInput[] },
): Promise<Done<Recorded>> {
  checkStorable({ note });
  if (inputs.length > LIMITS.runsInBatch) throw overLimit("/runs", `${LIMITS.runsInBatch} runs in one batch`);
  const [checked, offered] = await Promise.all([checkRecorded(context, inputs), context.models.list()]);
  const sound = checked.filter((it): it is CheckedRun => !(it instanceof ReinsError));

  return commit(context, { note }, async (changes) => {
    const models = sound.flatMap(({ input, fields }) => modelsIn(input, fields.model));
    const batch = new Batch(changes, await findPrices(changes, offered, models));
    const stored = await batch.store(sound);
    const outcomes = checked.map((it) => (it instanceof ReinsError ? it : stored.get(it)));
    changes.findings.warn(
      outcomes.flatMap((it, index) => (it instanceof ReinsError ? leftOut(it, index) : [])),
    );
    return { runs: outcomes.map((it) => (it instanceof ReinsError ? null : (it ?? null))) };
  });
}

function leftOut({ code, message }: ReinsError, index: number): Problem {
  return warning(code, `This run was left out. ${message}`, `/runs/${index}`);
}

/** The part of recording that happens under the write lock. */
class Batch {
  readonly #added: { run: RunRecord; scope: MemberScope }[] = [];
  readonly #snapshots = new Map<Served, string>();

  constructor(
    private readonly changes: ChangeSet,
    private readonly priceOf: PriceOf,
  ) {}

  async store(runs: CheckedRun[]): Promise<Map<CheckedRun, RunRecord | ReinsError>> {
    const outcomes = new Map<CheckedRun, RunRecord | ReinsError>();
    if (runs.length === 0) return outcomes;
    const all = runs.map(({ fields }) => fields);
    const known = await runsWithKeys(this.changes, all);
    const isErased = await erasedRuns(this.changes, all);

    for (const checked of runs) {
      const { input, fields } = checked;
      const same = known.get(keyOf(fields));
      if (same) outcomes.set(checked, isRepeat(same, input) ? same : keyTaken(input));
      else if (isErased(fields, input.startedAt.getTime())) outcomes.set(checked, erased());
      else {
        const run = await this.#add(checked);
        known.set(keyOf(run), run);
        outcomes.set(checked, run);
      }
    }
    this.#log();
    return outcomes;
  }

  async #add({ input, fields, served }: CheckedRun): Promise<RunRecord> {
    const { revision, viewer } = this.changes;
    const run: RunRecord = {
      ...fields,
      ...withResults(fields, input, this.priceOf),
      revision,
      status: input.outcome,
      snapshot: this.#snapshots.get(served) ?? (await this.#keepSnapshot(served, input)),
      inputHash: null,
      startedBy: viewer.name,
      startRevision: revision,
      endRevision: revision,
      startPosition: this.#added.length,
      startedAt: input.startedAt.getTime(),
      finishedAt: input.finishedAt.getTime(),
    };
    keepVariables(this.changes, run, variablesToStore(input));
    // An event for a task that isn't stored would read as its deletion.
    const taskKey = served.layers.task?.key ?? null;
    this.#added.push({ run, scope: { listKey: run.listKey, taskKey, blueprintKey: run.blueprintKey } });
    return run;
  }

  /** A setting that has become secret since the run is masked here, as the search for such values has gone by. */
  async #keepSnapshot(served: Served, input: RecordedRunInput): Promise<string> {
    const { db, context } = this.changes;
    const { agent, values, revision } = served.template;
    const { definitions } = context.store;
    const schemas =
      agent && !isEmpty(values)
        ? await pastSecrecy({ db, definitions }, agent.blueprintKey, revision + 1)
        : [];
    const rows =
      schemas.length === 0 ? served.snapshot : snapshotOf(maskSettings(schemas, served.template), input);
    const hash = keepSnapshot(this.changes, rows);
    this.#snapshots.set(served, hash);
    return hash;
  }

  /** One row for each project. It holds nothing of any one run, so erasing a person needn't rewrite it. */
  #log(): void {
    for (const added of groupBy(this.#added, ({ run }) => run.projectId).values()) {
      const records = added.map(({ run }) => run);
      const scopes = [...new Map(added.map(({ scope }) => [JSON.stringify(scope), scope])).values()];
      const { projectId, projectKey, startRevision } = records[0] as RunRecord;
      const place = scopes.length === 1 ? scopes[0] : { listKey: null, taskKey: null, blueprintKey: null };
      const summary = { id: batchId(projectId, startRevision), projectId, projectKey, ...place };
      this.changes.putBatch("RUN", { ...summary, recorded: records.length } as RunRecord, {
        records,
        scopes: scopes.length === 1 ? null : scopes,
      });
    }
  }
}

/** A recorded run stores no hash of its input, which would add a tenth to its size. */
function isRepeat(
  run: RunRecord,
  { startedAt, finishedAt, outcome, revision, subject }: RecordedRunInput,
): boolean {
  return (
    run.startedAt === startedAt.getTime() &&
    run.finishedAt === finishedAt.getTime() &&
    run.status === outcome &&
    run.configRevision === revision &&
    run.subject === (subject ?? null)
  );
}

function keyTaken({ idempotencyKey }: RecordedRunInput): ReinsError {
  const message = `Another run has the idempotency key ${quote(idempotencyKey)}. Use a new key for a new run.`;
  return new ReinsError("CONFLICT", message);
}

function erased(): ReinsError {
  return new ReinsError("ERASED", "It started before its project or its subject was erased.");
}
