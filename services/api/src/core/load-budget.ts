import { ReinsError } from "./errors.ts";
import { formatBytes, LIMITS } from "./limits.ts";

/** Up to this, a load isn't counted and is never refused. */
const SMALL_BYTES = 1024 * 1024;

/** The loads in this process that are under way and not small. They share one heap, and so one limit. */
const large = new Set<LoadBudget>();
let largeBytes = 0;

export class LoadRefused extends ReinsError {
  constructor(moreAdvice = "") {
    const message = `This request is over the limit of ${formatBytes(LIMITS.loadedBytes)} of stored records, which a server holds for all requests at once. Ask for smaller pages with "first", or do it in parts.`;
    super("LIMIT_EXCEEDED", message + moreAdvice);
    // A stack trace would hold on to the rows of whichever statement was being read.
    this.stack = this.message;
  }
}

/** Counts the rows that one request or one write has loaded, until `release`. Over the limit, the largest goes. */
export class LoadBudget {
  #bytes = 0;
  #state: "open" | "released" | "refused" = "open";
  #waiting: Set<(error: LoadRefused) => void> | undefined;

  constructor(
    private readonly onRefused?: () => void,
    /** A lower limit for this one alone. */
    private readonly ownLimit = Infinity,
  ) {}

  static async during<Result>(work: (budget: LoadBudget) => Promise<Result>): Promise<Result> {
    const budget = new LoadBudget();
    try {
      return await work(budget);
    } finally {
      budget.release();
    }
  }

  get bytes(): number {
    return this.#bytes;
  }

  get isLarge(): boolean {
    return this.#bytes > SMALL_BYTES;
  }

  get isRefused(): boolean {
    return this.#state === "refused";
  }

  spend(bytes: number): void {
    if (this.#state !== "open") return;
    this.#bytes += bytes;
    if (!this.isLarge) return;
    largeBytes += large.has(this) ? bytes : this.#bytes;
    large.add(this);
    if (this.#bytes > this.ownLimit) this.refuse();
    while (largeBytes > LIMITS.loadedBytes) [...large].reduce((a, b) => (a.bytes > b.bytes ? a : b)).refuse();
  }

  check(): void {
    if (this.isRefused) throw new LoadRefused();
  }

  /** A refused request lets go of its rows only when it stops waiting, as for its turn in the pool. */
  unlessRefused<Result>(wait: Promise<Result>): Promise<Result> {
    if (!this.isLarge) return wait;
    const waiting = (this.#waiting ??= new Set());
    return new Promise((resolve, reject) => {
      if (this.isRefused) reject(new LoadRefused());
      waiting.add(reject);
      void wait.then(resolve, reject).then(() => waiting.delete(reject));
    });
  }

  refuse(): void {
    this.release();
    this.#state = "refused";
    this.onRefused?.();
    const refusal = new LoadRefused();
    for (const reject of this.#waiting ?? []) reject(refusal);
  }

  release(): void {
    if (this.#state === "open") this.#state = "released";
    if (large.delete(this)) largeBytes -= this.#bytes;
  }
}
