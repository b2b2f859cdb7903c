import type { Connection } from "../connection.ts";
import { explained, hasCode, ReinsError, throwIfRefused, type Problem } from "../errors.ts";
import { RecordRunsDocument, ScoreRunDocument } from "../generated/operations.ts";
import { post } from "../transport/http.ts";
import type { Drops } from "./drops.ts";
import { MOST_IN_BATCH, type WaitingRun, type WaitingRuns } from "./waiting-runs.ts";

/** The server's limit for a request, less room for the operation's text. */
const LARGEST_RUN_BYTES = 4 * 1024 * 1024 - 1024;
const MOST_FAULTS = 5;

/** Sends the queue's requests, and decides by each answer what becomes of its runs. */
export class Sender {
  readonly #connection: Connection;
  readonly #runs: WaitingRuns;
  readonly #drops: Drops;
  /** Halved after a failure and doubled after a success, which finds a bad run and a size that gets through. */
  #batchSize = MOST_IN_BATCH;

  constructor(connection: Connection, runs: WaitingRuns, drops: Drops) {
    this.#connection = connection;
    this.#runs = runs;
    this.#drops = drops;
  }

  /** Sends one request, for the oldest run. Rejects only if the next should wait, or `signal` has aborted. */
  async sendNext(oldest: WaitingRun, signal: AbortSignal): Promise<void> {
    if (oldest.state === "stored") return this.#sendScores(oldest, signal);
    // The server may hang up on such a request, which would look like an outage for good.
    if (oldest.bytes > LARGEST_RUN_BYTES) {
      const message = "A run can't be over 4 MiB. Pass shorter variables, or storeVariables: false.";
      return this.#refuse(oldest, new ReinsError("LIMIT_EXCEEDED", message));
    }

    const batch = this.#runs.nextBatch(this.#batchSize);
    let warnings;
    try {
      warnings = await this.#record(batch, signal);
    } catch (error) {
      signal.throwIfAborted();
      // Smaller batches would take more of the writes that the token is short of.
      if (isOverWriteRate(error)) throw error;
      this.#batchSize = Math.ceil(batch.length / 2);
      if (!isRefusal(error, batch)) throw error;
      // A payload's own errors are about the token's role or the project's quota.
      if (batch.length === 1) this.#refuse(oldest, error, { withOthers: error.problems.length > 0 });
      return;
    }
    this.#batchSize = Math.min(this.#batchSize * 2, MOST_IN_BATCH);
    const byPath = new Map(warnings.map((warning) => [warning.path, warning]));
    for (const [index, run] of batch.entries()) {
      const problem = byPath.get(`/runs/${index}`);
      if (problem) this.#refuse(run, new ReinsError(problem.code, problem.message, { problems: [problem] }));
      else this.#noteStored(run);
    }
  }

  async #record(batch: readonly WaitingRun[], signal: AbortSignal): Promise<readonly Problem[]> {
    for (const run of batch) run.state = "sent";
    const input = { runs: batch.map((run) => run.input) };
    const { recordRuns } = await post(this.#connection.endpoint, RecordRunsDocument, { input }, signal);
    signal.throwIfAborted();
    throwIfRefused(recordRuns.errors);
    return recordRuns.warnings;
  }

  async #sendScores(run: WaitingRun, signal: AbortSignal): Promise<void> {
    const { endpoint, report } = this.#connection;
    const { project, idempotencyKey } = run.input;
    const { laterScores: scores = [] } = run;
    try {
      const input = { project, idempotencyKey, scores };
      throwIfRefused((await post(endpoint, ScoreRunDocument, { input }, signal)).scoreRun.errors);
    } catch (error) {
      if (signal.aborted || !isRefusal(error, [run])) throw error;
      report(explained(`The later scores of ${nameOf(run)} weren't stored.`, error));
    }
    signal.throwIfAborted();
    // Scores that came meanwhile take another request.
    if (run.laterScores === scores) this.#runs.remove(run);
  }

  #noteStored(run: WaitingRun): void {
    if (run.metadataRefusal)
      this.#connection.report(
        explained(`The metadata of ${nameOf(run)} wasn't stored.`, run.metadataRefusal),
      );
    run.state = "stored";
    if (!run.laterScores) this.#runs.remove(run);
  }

  /** Where the project or the role is at fault, trying its runs one by one would hold up all other projects'. */
  #refuse(run: WaitingRun, reason: ReinsError, { withOthers = false } = {}): void {
    if (run.input.metadata && hasCode(reason, "BAD_USER_INPUT", "LIMIT_EXCEEDED")) {
      run.metadataRefusal = reason;
      return this.#runs.change(run, { metadata: undefined });
    }
    for (const each of withOthers ? this.#runs.like(run) : [run]) {
      this.#runs.remove(each);
      this.#drops.note(reason);
    }
  }
}

/** Whether sending the same again would be of no use. It counts a server's fault against a run that went alone. */
function isRefusal(error: unknown, [first, ...others]: readonly WaitingRun[]): error is ReinsError {
  if (!(error instanceof ReinsError)) return false;
  if (error.code === "INTERNAL_SERVER_ERROR")
    return !!first && others.length === 0 && ++first.faults >= MOST_FAULTS;
  // A proxy's own page and a rejected token say nothing about the runs, and may be gone after a deploy.
  return !["UNAVAILABLE", "UNAUTHENTICATED", "BAD_RESPONSE"].includes(error.code);
}

/** An outage has no `problems`, since only a payload gives those. */
function isOverWriteRate(error: unknown): boolean {
  return hasCode(error, "UNAVAILABLE") && error.problems.length > 0;
}

function nameOf({ input }: WaitingRun): string {
  return `the run with the idempotency key ${JSON.stringify(input.idempotencyKey)}`;
}
