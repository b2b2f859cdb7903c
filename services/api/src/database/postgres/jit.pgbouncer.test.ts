import { createDatabase, startPgBouncer } from "@reins/testkit";
import { pino } from "pino";
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from "vitest";
import { newLoadBudget } from "../../../test/load-budget.ts";
import { Reader } from "../reading/reader.ts";
import { openPostgres } from "./postgres.ts";

const SETTINGS = "select current_setting('jit') as jit, current_setting('work_mem') as memory";

let database, pooler;

beforeAll(async () => {
  database = await createDatabase({ empty: true });
  pooler = await startPgBouncer(database.url, { pool_mode: "transaction", default_pool_size: 1 });
});
afterAll(async () => {
  await pooler?.stop();
  await database?.drop();
});

async function readerOn(url) {
  const opened = await openPostgres(url, null, pino({ enabled: false }));
  onTestFinished(() => opened.close());
  return new Reader(opened.readers, { account: newLoadBudget(1_000_000).account });
}

it.for(["directly", "behind a pooler"])("no read is compiled %s", async (way) => {
  const reader = await readerOn(way === "directly" ? database.url : pooler.url);
  const off = { rows: [{ jit: "off" }] };

  expect(await reader.db.execute(SETTINGS)).toMatchObject(off);
  expect(await reader.query({ name: "named", text: `${SETTINGS} where $1` }, [true])).toMatchObject(off);
  expect(await reader.inSnapshot((tx) => tx.execute(SETTINGS))).toMatchObject(off);
});

it("a pooler's session is left as it was", async () => {
  const reader = await readerOn(pooler.url);
  await reader.db.execute(SETTINGS);

  expect(await reader.pool.query(SETTINGS)).toMatchObject({ rows: [{ jit: "on" }] });
});

it("the options in the URL, or else in PGOPTIONS, still hold", async () => {
  vi.stubEnv("PGOPTIONS", "-c work_mem=5MB");
  onTestFinished(() => vi.unstubAllEnvs());
  const plain = await readerOn(database.url);
  const own = await readerOn(`${database.url}?options=-c%20work_mem%3D7MB`);

  expect((await plain.db.execute(SETTINGS)).rows).toEqual([{ jit: "off", memory: "5MB" }]);
  expect((await own.db.execute(SETTINGS)).rows).toEqual([{ jit: "off", memory: "7MB" }]);
});
