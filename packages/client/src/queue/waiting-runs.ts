import { ReinsError } from "../errors.ts";
import type { RecordedRunInput, ScoreInput } from "../generated/operations.ts";
import { mergeScores } from "../runs/scores.ts";

const MIB = 1024 * 1024;
/** The server's limit. */
export const MOST_IN_BATCH = 500;
/** Well below the server's limit for a request, and just below nginx's default. */
const BATCH_BYTES = 1_000_000;

export interface QueueOptions {
  /** How many runs may wait to be recorded. 10,000 unless given. */
  queueSize?: number;
  /** How large they may be together, as JSON. 32 MiB unless given. */
  queueBytes?: number;
}

export interface WaitingRun {
  input: RecordedRunInput;
  bytes: number;
  /** By `performance.now()`. */
  readonly addedAt: number;
  /** Once it is `sent`, the server may have it and ignore a repeat. Once it is `stored`, only `laterScores` wait. */
  state: "new" | "sent" | "stored";
  laterScores?: ScoreInput[];
  /** How often the server has failed on it alone. */
  faults: number;
  /** Why it is being tried without its metadata. */
  metadataRefusal?: ReinsError;
}

interface RunNames {
  project?: string | null;
  idempotencyKey?: string | null;
}

export function keyOf({ project, idempotencyKey }: RunNames): string {
  return JSON.stringify([project, idempotencyKey]);
}

/** The runs in the queue, oldest first and within its bounds. */
export class WaitingRuns {
  readonly #runs = new Map<string, WaitingRun>();
  readonly #mostRuns: number;
  readonly #mostBytes: number;
  #bytes = 0;

  constructor({ queueSize = 10_000, queueBytes = 32 * MIB }: QueueOptions) {
    for (const [name, bound] of Object.entries({ queueSize, queueBytes })) {
      if (!Number.isInteger(bound) || bound < 1)
        throw new ReinsError("BAD_USER_INPUT", `${name} must be a whole number above 0.`);
    }
    this.#mostRuns = queueSize;
    this.#mostBytes = queueBytes;
  }

  get size(): number {
    return this.#runs.size;
  }

  get oldest(): WaitingRun | undefined {
    return this.#runs.values().next().value;
  }

  /** True when waiting for more would not make a larger batch, or would risk the bounds. */
  get hasFullBatch(): boolean {
    return (
      this.size >= Math.min(MOST_IN_BATCH, this.#mostRuns / 2) ||
      this.#bytes >= Math.min(BATCH_BYTES, this.#mostBytes / 2)
    );
  }

  values(): Iterable<WaitingRun> {
    return this.#runs.values();
  }

  /** Returns why it can't, if so. */
  add(input: RecordedRunInput): ReinsError | undefined {
    if (this.#runs.has(keyOf(input))) {
      const key = JSON.stringify(input.idempotencyKey);
      return new ReinsError(
        "CONFLICT",
        `Another run has the idempotency key ${key}. Use a new key for a new run.`,
      );
    }
    const bytes = bytesOf(input);
    if (this.size >= this.#mostRuns || this.#bytes + bytes > this.#mostBytes) {
      const message = `The queue has room for ${this.#mostRuns} runs and ${this.#mostBytes} bytes. For more, raise queueSize or queueBytes.`;
      return new ReinsError("QUEUE_FULL", message);
    }
    this.#runs.set(keyOf(input), { input, bytes, addedAt: performance.now(), state: "new", faults: 0 });
    this.#bytes += bytes;
    return undefined;
  }

  /** False if the run isn't here. */
  addScores(key: string, scores: unknown): boolean {
    const run = this.#runs.get(key);
    if (run?.state === "new") this.change(run, { scores: mergeScores(run.input.scores ?? [], scores) });
    else if (run) run.laterScores = mergeScores(run.laterScores ?? [], scores);
    return run !== undefined;
  }

  change(run: WaitingRun, fields: Partial<RecordedRunInput>): void {
    this.#bytes -= run.bytes;
    run.input = { ...run.input, ...fields };
    run.bytes = bytesOf(run.input);
    this.#bytes += run.bytes;
  }

  remove(run: WaitingRun): void {
    this.#runs.delete(keyOf(run.input));
    this.#bytes -= run.bytes;
  }

  /** The runs of the same project that are about as large or larger, with the run itself. */
  like({ input: { project }, bytes }: WaitingRun): WaitingRun[] {
    return [...this.#runs.values()].filter(
      (run) => run.state !== "stored" && run.input.project === project && run.bytes >= bytes * 0.9,
    );
  }

  /** The oldest runs that fit in one request. A run that is larger than a batch goes alone. */
  nextBatch(most: number): WaitingRun[] {
    const batch: WaitingRun[] = [];
    let bytes = 0;
    for (const run of this.#runs.values()) {
      bytes += run.bytes;
      if (batch.length > 0 && (batch.length === most || bytes > BATCH_BYTES)) break;
      if (run.state !== "stored") batch.push(run);
    }
    return batch;
  }
}

function bytesOf(input: RecordedRunInput): number {
  return Buffer.byteLength(JSON.stringify(input));
}
