import { copyMigratedDatabase, createTempFolder } from "@reins/testkit";
import pg from "pg";
import { pino } from "pino";
import { describe, expect, it, onTestFinished } from "vitest";
import { newLoadBudget } from "../../../test/load-budget.ts";
import { LoadRefused } from "../../core/budget/load-budget.ts";
import { openEmbedded } from "../embedded/embedded.ts";
import { meteredQuery } from "./metered-query.ts";

async function onPostgres() {
  const client = new pg.Client(process.env.REINS_TEST_DATABASE_URL).on("error", () => undefined);
  await client.connect();
  onTestFinished(() => client.end());
  return client;
}

async function onEmbedded() {
  const folder = await createTempFolder("reins-metered-");
  await copyMigratedDatabase(folder.path);
  const database = await openEmbedded(folder.path, [], pino({ enabled: false }));
  const client = await database.readers.connect();
  onTestFinished(async () => {
    client.release();
    await database.close();
    await folder.remove();
  });
  return client;
}

const rows = (count) => ({ text: `select generate_series(1, ${count}) as n, repeat('x', 1000) as text` });

describe.for([
  ["PostgreSQL", onPostgres, false],
  ["a transaction on PostgreSQL", onPostgres, true],
  ["the embedded database", onEmbedded, false],
])("with this release of pg, on %s", ([, connect, inTransaction]) => {
  it("each row is charged, and a statement that would never end stops at the budget", async () => {
    const client = await connect();
    if (inTransaction) await client.query("begin");
    const budget = newLoadBudget(2_000_000);
    onTestFinished(() => budget.release());

    const read = await meteredQuery(client, budget, rows(600), [], { inTransaction });
    expect(read.rows.map(({ n }) => n)).toEqual(Array.from({ length: 600 }, (_, index) => index + 1));
    expect(budget.bytes).toBeGreaterThan(600_000);
    await expect(meteredQuery(client, budget, rows(2_000_000_000), [], { inTransaction })).rejects.toThrow(
      LoadRefused,
    );
  });

  it("rows that are asked for as arrays keep every column and its type, without the cost of names", async () => {
    const client = await connect();
    const config = { text: `select 1 as n, 'a' as text, '{"b":true}'::json as object`, rowMode: "array" };
    const read = await meteredQuery(client, newLoadBudget(), config, [], { inTransaction });
    expect(read.rows).toEqual([[1, "a", { b: true }]]);
    expect(read.fields.map(({ name }) => name)).toEqual(["", "", ""]);
  });
});
