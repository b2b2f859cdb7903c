import type { Config } from "../configs/types.ts";
import { explained, ReinsError, type ReportError } from "../errors.ts";
import type { FinishRunInput, RunErrorInput, ScoreInput } from "../generated/operations.ts";
import { UsageTally } from "../usage/usage-tally.ts";
import { mergeScores } from "./scores.ts";
import { toRunError } from "./to-run-error.ts";
import type { BaseRun, Outcome } from "./types.ts";

const OUTCOMES: readonly Outcome[] = ["SUCCEEDED", "FAILED", "CANCELLED"];

export type Ending = Omit<FinishRunInput, "id">;

/** Collects what a run ends with, whether it is finished or recorded. */
export class RunResults<Settings> {
  readonly #config: Config<Settings>;
  readonly #signal: AbortSignal;
  readonly #report: ReportError;
  readonly #usage: UsageTally;
  #outcome: Outcome = "SUCCEEDED";
  #error: RunErrorInput | undefined;
  #metadata: Record<string, unknown> | undefined;
  #scores: ScoreInput[] = [];
  #hasEnded = false;

  constructor(config: Config<Settings>, signal: AbortSignal, report: ReportError) {
    this.#config = config;
    this.#signal = signal;
    this.#report = report;
    this.#usage = new UsageTally(config);
  }

  /** What the caller's function gets. Its `settings` isn't enumerable, so that logging it shows no secret. */
  toRun<Names extends object>(names: Names): Names & BaseRun<Settings> {
    const run: Names & Omit<BaseRun<Settings>, "settings"> = {
      ...names,
      config: this.#config,
      signal: this.#signal,
      addMetadata: (more) => void (this.#metadata = { ...this.#metadata, ...copyAsJson(more) }),
      addUsage: (answer, given) => this.#addOrReport("Usage", () => this.#usage.add(answer, given)),
      addScores: (scores) => this.#addOrReport("A score", () => this.addScores(scores)),
      setOutcome: (outcome, error) => this.#setOutcome(outcome, error),
    };
    return Object.defineProperty(run, "settings", { get: () => this.#config.settings }) as Names &
      BaseRun<Settings>;
  }

  addScores(scores: unknown): void {
    this.#scores = mergeScores(this.#scores, scores);
  }

  noteThrown(error: unknown): void {
    if (this.#outcome === "SUCCEEDED") this.#outcome = this.#signal.aborted ? "CANCELLED" : "FAILED";
    this.#error ??= toRunError(error);
  }

  end(): Ending {
    this.#hasEnded = true;
    const usage = this.#usage.entries;
    return {
      outcome: this.#outcome,
      error: this.#error,
      metadata: this.#metadata,
      usage: usage.length > 0 ? usage : undefined,
      scores: this.#scores.length > 0 ? this.#scores : undefined,
    };
  }

  #setOutcome(outcome: Outcome, error: unknown): void {
    if (!OUTCOMES.includes(outcome))
      throw new ReinsError("BAD_USER_INPUT", `An outcome is one of ${OUTCOMES.join(", ")}.`);
    this.#outcome = outcome;
    this.#error = outcome === "SUCCEEDED" || error === undefined ? undefined : toRunError(error);
  }

  /** Throwing would fail work that went well, or from a `finally` block hide the caller's own error. */
  #addOrReport(what: string, add: () => void): void {
    try {
      if (this.#hasEnded)
        throw new ReinsError("RUN_ENDED", "The run is over. Add it before your function returns.");
      add();
    } catch (error) {
      this.#report(explained(`${what} couldn't be added to a run.`, error));
    }
  }
}

/** Copied at once, so that a value which can't be sent fails where it was passed, and later edits change nothing. */
export function copyAsJson<Value extends object>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}
