import { explained, type ReinsError, type ReportError } from "../errors.ts";

/** Counts the runs that won't be recorded, and tells of many with one reason in one error. */
export class Drops {
  readonly #counts: Record<string, number> = {};
  readonly #untold = new Map<string, { runs: number; reason: ReinsError }>();

  /** By the code of the reason. */
  get counts(): Record<string, number> {
    return { ...this.#counts };
  }

  note(reason: ReinsError): void {
    const { code } = reason;
    this.#counts[code] = (this.#counts[code] ?? 0) + 1;
    const untold = this.#untold.get(code) ?? { runs: 0, reason };
    this.#untold.set(code, { ...untold, runs: untold.runs + 1 });
  }

  tell(report: ReportError): void {
    const untold = [...this.#untold.values()];
    this.#untold.clear();
    for (const { runs, reason } of untold)
      report(explained(runs === 1 ? "1 run was dropped." : `${runs} runs were dropped.`, reason));
  }
}
