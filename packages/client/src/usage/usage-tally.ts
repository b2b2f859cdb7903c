import type { Config } from "../configs/types.ts";
import { ReinsError } from "../errors.ts";
import { modelFinder } from "./answering-model.ts";
import { fieldsOf, MOST_DOLLARS, MOST_TOKENS, readUsage, withPrice } from "./read-usage.ts";
import type { Usage } from "./types.ts";

const MOST_ENTRIES = 100;

/** A run's usage, added up for each model, so that any number of calls stays within the server's limit. */
export class UsageTally {
  readonly #modelOf: (answer: unknown) => string | undefined;
  #calls: Usage[] = [];
  /** Each result of a Claude Code session has the total so far, so only the latest counts. */
  #sessions = new Map<string, Usage[]>();

  constructor(config: Config<unknown>) {
    this.#modelOf = modelFinder(config);
  }

  get entries(): Usage[] {
    return addUp(this.#calls, this.#sessions);
  }

  /** Throws for usage that the server would refuse, and then adds nothing. */
  add(answer: unknown, { model, cost }: { model?: string | null; cost?: number } = {}): void {
    const added = readUsage(answer).map((usage, index) =>
      // A cost that is given is the whole answer's.
      withPrice(usage, model ?? usage.model ?? this.#modelOf(answer), index > 0 && cost != null ? 0 : cost),
    );
    const { session_id: session } = fieldsOf(answer);
    const isSession = typeof session === "string";
    // After a crash, a result may have zeros in place of the session's total.
    if (isSession && added.every((usage) => usage.inputTokens + usage.outputTokens === 0)) return;
    const calls = isSession ? this.#calls : addUp([...this.#calls, ...added]);
    const sessions = isSession ? new Map(this.#sessions).set(session, added) : this.#sessions;
    if (addUp(calls, sessions).length > MOST_ENTRIES)
      throw new ReinsError("LIMIT_EXCEEDED", `A run can have usage of ${MOST_ENTRIES} models at most.`);
    [this.#calls, this.#sessions] = [calls, sessions];
  }
}

function addUp(calls: readonly Usage[], sessions = new Map<string, Usage[]>()): Usage[] {
  const sums: Usage[] = [];
  for (const usage of calls.concat(...sessions.values())) {
    const sum = sums.find((it) => canJoin(it, usage));
    if (!sum) {
      sums.push({ ...usage });
      continue;
    }
    sum.inputTokens += usage.inputTokens;
    sum.cachedInputTokens = (sum.cachedInputTokens ?? 0) + (usage.cachedInputTokens ?? 0);
    sum.outputTokens += usage.outputTokens;
    if (sum.cost !== undefined) sum.cost += usage.cost ?? 0;
  }
  return sums;
}

/** Usage with a cost of its own stays apart from usage that the server is to price. */
function canJoin(a: Usage, b: Usage): boolean {
  return (
    a.model === b.model &&
    (a.cost === undefined) === (b.cost === undefined) &&
    (a.cost ?? 0) + (b.cost ?? 0) <= MOST_DOLLARS &&
    Math.max(a.inputTokens + b.inputTokens, a.outputTokens + b.outputTokens) <= MOST_TOKENS
  );
}
