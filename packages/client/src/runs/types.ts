import type { Config, Scope, UnknownSettings } from "../configs/types.ts";
import type { SdkAnswer, Usage } from "../usage/types.ts";

export type Outcome = "SUCCEEDED" | "FAILED" | "CANCELLED";

/** By name. Higher is better, and `true` and `false` count as 1 and 0. */
export type Scores = Readonly<Record<string, number | boolean>>;

/** Names a run by its `id`, or by its `project` and `idempotencyKey`. A run itself will do. */
export type RunReference =
  | { readonly id: string }
  | { readonly project?: string; readonly idempotencyKey: string };

export interface RecordedRunScope extends Scope {
  title?: string;
  metadata?: Record<string, unknown>;
  /** False stores the config with its placeholders unfilled, and no variables. */
  storeVariables?: boolean;
  /** That of OpenTelemetry's active span unless given. */
  traceId?: string;
  /** Names the run in its project, which stores only one run under it. Random unless given. */
  idempotencyKey?: string;
  /** Cancels the run, by aborting the run's own signal. */
  signal?: AbortSignal;
}

export interface RunScope extends RecordedRunScope {
  /** Starting again with this key joins the same run, or throws `RUN_ENDED` if that is over. */
  idempotencyKey?: string;
  /** How long the task stays held after this process dies or is cut off. 30 unless given. */
  leaseSeconds?: number;
}

/** What both kinds of run have. */
export interface BaseRun<Settings = UnknownSettings> {
  /** As it was when the run started, in the arm that the run counts for. It never changes. */
  readonly config: Config<Settings>;
  /** The same as `config.settings`. It holds secrets. */
  readonly settings: Settings;
  /** Aborts when the lease is lost, the run is cancelled or the client is closed. Stop working then. */
  readonly signal: AbortSignal;
  /** Merged into the run's metadata when it finishes. */
  readonly addMetadata: (metadata: Record<string, unknown>) => void;
  /** Adds the tokens of an SDK's answer, or your own counts. It never throws: `onError` hears of bad usage. */
  readonly addUsage: (answer: SdkAnswer | Usage, given?: { model?: string | null; cost?: number }) => void;
  /** A later score replaces one of the same name. It never throws: `onError` hears of bad scores. */
  readonly addScores: (scores: Scores) => void;
  /** Ends the run this way when the function returns, in place of `SUCCEEDED`. `error` is stored as if thrown. */
  readonly setOutcome: (outcome: Outcome, error?: unknown) => void;
}

export interface Run<Settings = UnknownSettings> extends BaseRun<Settings> {
  readonly id: string;
}

/** It has no id until Reins has stored it, so `scoreRun` goes by these two. */
export interface RecordedRun<Settings = UnknownSettings> extends BaseRun<Settings> {
  readonly project: string | undefined;
  readonly idempotencyKey: string;
}

export type RunFunction<Settings, Result> = (run: Run<Settings>) => Result | Promise<Result>;

export type RecordedRunFunction<Settings, Result> = (run: RecordedRun<Settings>) => Result | Promise<Result>;
