import { randomUUID } from "node:crypto";
import type { ConfigCache } from "../configs/config-cache.ts";
import { asKey, toRequest } from "../configs/to-request.ts";
import type { Config, Reader } from "../configs/types.ts";
import type { Connection } from "../connection.ts";
import { ReinsError, throwIfRefused } from "../errors.ts";
import { ScoreRunDocument, type ScoreRunInput } from "../generated/operations.ts";
import type { RunQueue } from "../queue/run-queue.ts";
import { keyOf } from "../queue/waiting-runs.ts";
import { post } from "../transport/http.ts";
import { retry } from "../transport/retry.ts";
import { cancellationsOf, onAbort } from "./cancellation.ts";
import { checkCanRun } from "./check-can-run.ts";
import { checkKey, checkName } from "./check-text.ts";
import { copyAsJson, RunResults } from "./run-results.ts";
import { mergeScores } from "./scores.ts";
import { activeTraceId } from "./trace-id.ts";
import type { RecordedRunFunction, RecordedRunScope, RunReference, Scores } from "./types.ts";

/** Does runs that need no server to start, and gets a score to its run wherever that is by then. */
export class Recorder {
  readonly #connection: Connection;
  readonly #cache: ConfigCache;
  readonly #queue: RunQueue;
  /** The runs whose work is going on, by `keyOf`. */
  readonly #working = new Map<string, RunResults<unknown>>();

  constructor(connection: Connection, cache: ConfigCache, queue: RunQueue) {
    this.#connection = connection;
    this.#cache = cache;
    this.#queue = queue;
  }

  /** Settles as `work` does, and leaves the run in the queue. */
  async record<Settings, Result>(
    scope: RecordedRunScope,
    reader: Reader<Settings>,
    work: RecordedRunFunction<Settings, Result>,
  ): Promise<Result> {
    const cancellations = cancellationsOf(this.#connection, scope);
    const start = toStart(scope, reader);
    const config = await this.#cache.read(scope, reader);
    try {
      checkCanRun(config);
    } catch (refusal) {
      if (!config.enabled || !config.trial?.arm) throw refusal;
      // An arm in which no run can start would pass every guard, so this one fails. Its key stays free for a retry.
      const failed = { ...start, idempotencyKey: randomUUID() };
      return this.#perform(failed, config, [], () => {
        throw refusal;
      });
    }
    return this.#perform(start, config, cancellations, work);
  }

  async #perform<Settings, Result>(
    start: ReturnType<typeof toStart>,
    config: Config<Settings>,
    cancellations: AbortSignal[],
    work: RecordedRunFunction<Settings, Result>,
  ): Promise<Result> {
    const controller = new AbortController();
    const stopListening = onAbort(cancellations, (reason) => controller.abort(reason));
    const results = new RunResults(config, controller.signal, this.#connection.report);
    const [startedAt, since] = [Date.now(), performance.now()];
    this.#working.set(keyOf(start), results);
    try {
      controller.signal.throwIfAborted();
      return await work(results.toRun({ project: start.project, idempotencyKey: start.idempotencyKey }));
    } catch (error) {
      results.noteThrown(error);
      throw error;
    } finally {
      stopListening();
      this.#working.delete(keyOf(start));
      const ending = results.end();
      this.#queue.add({
        ...start,
        ...ending,
        metadata: ending.metadata ? { ...start.metadata, ...ending.metadata } : start.metadata,
        revision: config.revision,
        templateHash: config.templateHash,
        startedAt: new Date(startedAt).toISOString(),
        // Measured apart from the time of day, which may be set back meanwhile.
        finishedAt: new Date(startedAt + performance.now() - since).toISOString(),
      });
    }
  }

  async score(run: RunReference, scores: Scores): Promise<void> {
    const input = { ...toNames(run), scores: mergeScores([], scores) };
    if (input.id === undefined) {
      const working = this.#working.get(keyOf(input));
      if (working) return working.addScores(scores);
      if (this.#queue.addScores(keyOf(input), scores)) return;
    }
    const { endpoint, closed } = this.#connection;
    await retry(async () => {
      throwIfRefused((await post(endpoint, ScoreRunDocument, { input }, closed)).scoreRun.errors);
    }, closed);
  }
}

/** What is known of a run at its start. Throws what `startRun` would refuse it with. */
function toStart(
  scope: RecordedRunScope,
  reader: Reader<unknown>,
): Omit<RecordedRunScope, "signal"> & { idempotencyKey: string } {
  const { title, metadata, storeVariables } = scope;
  const keys = {
    subject: asKey(scope.subject),
    traceId: scope.traceId ?? activeTraceId(),
    idempotencyKey: scope.idempotencyKey ?? randomUUID(),
  };
  for (const [name, key] of Object.entries(keys)) if (key != null) checkKey(key, `"${name}"`);
  if (title != null) checkName(title, '"title"');
  // The server would refuse the text "false" or a 0 too, but only after the variables were sent.
  if (storeVariables != null && typeof storeVariables !== "boolean")
    throw new ReinsError("BAD_USER_INPUT", '"storeVariables" must be true or false.');
  const variables = storeVariables === false ? undefined : scope.variables;
  return copyAsJson({ ...toRequest(scope, reader), ...keys, title, metadata, storeVariables, variables });
}

function toNames(run: RunReference): Omit<ScoreRunInput, "scores"> {
  const { id, project, idempotencyKey } = { ...run } as Partial<Record<keyof ScoreRunInput, string>>;
  if (id != null) return { id };
  if (idempotencyKey != null) return { project: asKey(project), idempotencyKey };
  throw new ReinsError("BAD_USER_INPUT", "Name the run by { id }, or by { project, idempotencyKey }.");
}
