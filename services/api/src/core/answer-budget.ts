import type { EffectiveConfig } from "./cascade/types.ts";
import { ReinsError } from "./errors.ts";
import { formatBytes, LIMITS } from "./limits.ts";
import { LoadBudget, LoadRefused } from "./load-budget.ts";
import { memorySize } from "./memory-size.ts";

const MAY_BE_WRITTEN = " A mutation that had begun may have been written.";

/**
 * What one answer may still hold. A query's cost can't foresee the size of stored text, so that is counted
 * as the answer is built.
 */
export class AnswerBudget {
  /** Rows are loaded before any field of theirs is counted, and whether or not one is selected. */
  readonly load = new LoadBudget(() => this.#refuse(new LoadRefused(MAY_BE_WRITTEN)));
  #left: number = LIMITS.answerBytes;
  #refuse: (error: ReinsError) => void = () => undefined;

  get isSpent(): boolean {
    return this.load.isRefused;
  }

  spend(bytes: number): void {
    this.#left -= bytes;
    if (this.#left >= 0 || this.isSpent) return;
    this.#refuse(refusal());
    this.load.refuse();
  }

  /** A config's prompt and values are built and hashed whether or not they are selected. */
  buildConfig<Config extends Pick<EffectiveConfig, "systemPrompt" | "values"> | null>(
    build: () => Config,
  ): Config {
    if (this.isSpent) throw refusal();
    const config = build();
    if (config)
      this.spend(((config.systemPrompt?.length ?? 0) + memorySize(JSON.stringify(config.values))) / 4);
    return config;
  }

  /** The work's result, or the refusal as soon as the budget is spent. */
  guard<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    return new Promise<Result>((resolve, reject) => {
      this.#refuse = reject;
      Promise.resolve(work()).then(resolve, reject);
    }).finally(() => this.load.release());
  }
}

function refusal(): ReinsError {
  const message = `The answer is over the limit of ${formatBytes(LIMITS.answerBytes)}. Ask for fewer fields, or smaller pages with "first".`;
  return new ReinsError("LIMIT_EXCEEDED", message + MAY_BE_WRITTEN);
}
