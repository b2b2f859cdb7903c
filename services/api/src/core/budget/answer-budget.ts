import { OverBudget, type Account } from "./account.ts";
import type { EffectiveConfig } from "../cascade/types.ts";
import { formatBytes, LIMITS } from "../limits.ts";
import { LoadBudget } from "./load-budget.ts";
import { memorySize } from "./memory-size.ts";

const TOO_LONG = `The answer is over the limit of ${formatBytes(LIMITS.answerBytes)}. Ask for fewer fields, or smaller pages with "first".`;

/**
 * What one answer may still hold. A query's cost can't foresee the size of stored text, so that is counted
 * as the answer is built.
 */
export class AnswerBudget {
  /** Rows are loaded before any field of theirs is counted, and whether or not one is selected. */
  readonly load: LoadBudget;
  #left: number = LIMITS.answerBytes;

  constructor(account: Account) {
    this.load = new LoadBudget(account);
  }

  get isSpent(): boolean {
    return this.load.isRefused;
  }

  spend(bytes: number): void {
    this.#left -= bytes;
    if (this.#left >= 0) this.load.spend(bytes);
    else this.load.refuse(new OverBudget(TOO_LONG));
  }

  /** A config's prompt and values are built and hashed whether or not they are selected. */
  buildConfig<
    Config extends Pick<
      EffectiveConfig,
      "systemPrompt" | "messages" | "parameters" | "outputSchema" | "values"
    > | null,
  >(build: () => Config): Config {
    this.load.check();
    const config = build();
    if (config) {
      const texts = config.messages.reduce((sum, { content }) => sum + content.length, 0);
      const bytes =
        (config.systemPrompt?.length ?? 0) +
        texts +
        memorySize(JSON.stringify([config.values, config.parameters, config.outputSchema]));
      this.spend(Math.ceil(bytes / 4));
    }
    return config;
  }

  /** The work's result, or the refusal as soon as the budget is spent. */
  guard<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    return new Promise<Result>((resolve, reject) => {
      this.load.check();
      this.load.onRefused = reject;
      Promise.resolve(work()).then(resolve, reject);
    }).finally(() => this.load.release());
  }
}
