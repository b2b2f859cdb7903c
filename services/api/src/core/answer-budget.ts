import { ReinsError } from "./errors.ts";
import { formatBytes, LIMITS } from "./limits.ts";

/**
 * What one answer may still hold. A query's cost can't foresee the size of stored text, so that is counted
 * as the answer is built.
 */
export class AnswerBudget {
  #left: number = LIMITS.answerBytes;
  #refuse: (error: ReinsError) => void = () => undefined;

  get isSpent(): boolean {
    return this.#left < 0;
  }

  spend(bytes: number): void {
    const wasSpent = this.isSpent;
    this.#left -= bytes;
    if (this.isSpent && !wasSpent) this.#refuse(refusal());
  }

  /** Stops work whose result would be thrown away. */
  check(): void {
    if (this.isSpent) throw refusal();
  }

  /** The work's result, or the refusal as soon as the budget is spent. */
  guard<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#refuse = reject;
      Promise.resolve(work()).then(resolve, reject);
    });
  }
}

function refusal(): ReinsError {
  const message = `The answer is over the limit of ${formatBytes(LIMITS.answerBytes)}. Ask for fewer fields, or smaller pages with "first". A mutation that had begun may have been written.`;
  return new ReinsError("LIMIT_EXCEEDED", message);
}
