import { LoadBudget } from "../core/budget/load-budget.ts";
import type { Db } from "../database/database.ts";
import { inWriteTransaction } from "../database/write-transaction.ts";
import type { Store } from "./store.ts";

/**
 * Runs the work under the lock that all writes share, unless the caller's token has ended by then. What it loads
 * and its time there go on the caller's account.
 */
export function underWriteLock<Result>(
  { database, reader, feed }: Store,
  work: (tx: Db, newest: number, budget: LoadBudget) => Promise<Result & { revision: number }>,
): Promise<Result> {
  const { account, checkToken } = reader.caller;
  const { pace, tenant } = account;
  const budget = new LoadBudget(account);
  return tenant.writes(async () => {
    await pace.paidUp();
    return inWriteTransaction(database.writers, budget, async (tx, newest, committed) => {
      try {
        await checkToken?.(tx, feed.isCurrentAt(committed));
        return await work(tx, newest, budget);
      } finally {
        budget.release();
      }
    });
  });
}
