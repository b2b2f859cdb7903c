import { LoadBudget } from "../core/budget/load-budget.ts";
import { FREE_DATABASE_MS } from "../core/budget/pace.ts";
import type { Db } from "../database/database.ts";
import { inWriteTransaction } from "../database/write-transaction.ts";
import type { Store } from "./store.ts";

/** Runs the work under the lock that all writes share. What it loads and its time there go on the caller's account. */
export function underWriteLock<Result>(
  { database, reader }: Store,
  work: (tx: Db, newest: number, budget: LoadBudget) => Promise<Result & { revision: number }>,
): Promise<Result> {
  const { account } = reader.caller;
  const { pace, tenant } = account;
  const budget = new LoadBudget(account);
  return tenant.writes(async () => {
    await pace.paidUp();
    return inWriteTransaction(database.writers, budget, (tx, newest) => {
      const elapsed = pace.stopwatch();
      return work(tx, newest, budget).finally(() => {
        budget.release();
        pace.charge(elapsed() - FREE_DATABASE_MS);
      });
    });
  });
}
