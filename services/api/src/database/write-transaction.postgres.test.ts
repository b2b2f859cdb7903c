import { startReins } from "@reins/testkit";
import { sql } from "drizzle-orm";
import pg from "pg";
import { expect, it, onTestFinished } from "vitest";
import { DatabaseRoute } from "../../test/database-route.ts";
import { newLoadBudget } from "../../test/load-budget.ts";
import { inWriteTransaction } from "./write-transaction.ts";

const insert = (tx, n) => tx.execute(sql`insert into kept values (${n})`);

/** Ways for a write to fail. Each is given a number that is stored already, and one that mustn't end up stored. */
const FAILURES = {
  "before any statement": async () => Promise.reject(new Error("Refused.")),
  "in its first statement": (tx, taken) => insert(tx, taken),
  "in a statement that can't be prepared": (tx) => tx.execute(sql`select nothing from kept`),
  "in its second statement": (tx, taken, free) => insert(tx, free).then(() => insert(tx, taken)),
  "after it has written": (tx, _taken, free) =>
    insert(tx, free).then(() => Promise.reject(new Error("Refused."))),
};

it("a write that fails in a shared transaction leaves nothing, and takes no other with it", async () => {
  const reins = await startReins();
  onTestFinished(() => reins.stop());
  await reins.sql("create table kept (n integer primary key)");
  const route = await DatabaseRoute.to(reins.databaseUrl);
  const pool = new pg.Pool({ connectionString: route.url, max: 1 });
  onTestFinished(() => pool.end().then(() => route.close()));
  const write = (work) =>
    inWriteTransaction(pool, newLoadBudget(), async (tx, revision) => ({
      revision,
      done: await work(tx),
    })).then(
      ({ done }) => done.command,
      () => "failed",
    );

  const stored = [];
  // In the later rounds the statements are prepared, and a savepoint travels with them.
  for (let round = 0; round < 3; round++) {
    for (const [how, fail] of Object.entries(FAILURES)) {
      const [first, second, third] = [1, 2, 3].map(() => stored.push(stored.length + 1));
      const outcomes = await Promise.all([
        write((tx) => insert(tx, first)),
        write((tx) => insert(tx, second)),
        write((tx) => fail(tx, second, -second)),
        write((tx) => insert(tx, third)),
      ]);
      expect(outcomes, how).toEqual(["INSERT", "INSERT", "failed", "INSERT"]);
    }
  }
  expect((await reins.sql("select n from kept order by n")).map(({ n }) => n)).toEqual(stored);
  expect(route.statements.filter(({ text }) => text.startsWith("rollback to"))).not.toEqual([]);
});
