import type { Config, Scope, UnknownSettings } from "../configs/types.ts";

export type Outcome = "SUCCEEDED" | "FAILED" | "CANCELLED";

export interface RunScope extends Scope {
  title?: string;
  metadata?: Record<string, unknown>;
  /** Starting again with this key joins the same run, or throws `RUN_ENDED` if that is over. */
  idempotencyKey?: string;
  /** How long the task stays held after this process dies or is cut off. 30 unless given. */
  leaseSeconds?: number;
  /** Cancels the run, by aborting the run's own signal. */
  signal?: AbortSignal;
}

export interface Run<Settings = UnknownSettings> {
  readonly id: string;
  /** As it was when the run started. It never changes. */
  readonly config: Config<Settings>;
  /** The same as `config.settings`. It holds secrets. */
  readonly settings: Settings;
  /** Aborts when the lease is lost, the run is cancelled or the client is closed. Stop working then. */
  readonly signal: AbortSignal;
  /** Merged into the run's metadata when it finishes. */
  readonly addMetadata: (metadata: Record<string, unknown>) => void;
  /** Ends the run this way when the function returns, in place of `SUCCEEDED`. */
  readonly setOutcome: (outcome: Outcome) => void;
}

export type RunFunction<Settings, Result> = (run: Run<Settings>) => Result | Promise<Result>;
