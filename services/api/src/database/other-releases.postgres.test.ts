import { startReins } from "@reins/testkit";
import { drizzle } from "drizzle-orm/node-postgres";
import pg from "pg";
import { expect, it, onTestFinished } from "vitest";
import { startCommand } from "../../../../packages/cli/test/command.ts";
import { backUp, refusal, runBeside } from "../../test/backups.ts";
import { ownScene, Scene } from "../../test/scene.ts";
import { knownMigrations } from "./known-migrations.ts";
import { applyMigrations } from "./migrate.ts";

const LATER = {
  sql: ["alter table reins.tasks add extra text"],
  hash: "later",
  folderMillis: 9e12,
  bps: true,
};

/** Applies migrations as a server does, and leaves the transaction open. */
async function beginMigration(reins, migrations, before = "") {
  const client = new pg.Client(reins.databaseUrl);
  await client.connect();
  onTestFinished(() => client.end());
  await client.query(`begin; ${before}`);
  await applyMigrations(drizzle(client), migrations);
  return client;
}

it("stops when a later release migrates beneath it, and stores no write that was waiting", async () => {
  const reins = await startReins({ ownProcess: true, env: { REINS_SHUTDOWN_DELAY_SECONDS: "1" } });
  onTestFinished(() => reins.stop());
  const scene = new Scene(reins);
  const { revision } = await scene.write("setGlobalOverride", { model: "opus" });
  const subscription = reins.subscribe("subscription { effectiveConfig { model } }");
  await subscription.next();
  await scene.config({});

  const later = await beginMigration(reins, [...knownMigrations(), LATER]);
  const write = reins.request(`mutation { setGlobalOverride(input: { model: "haiku" }) { revision } }`);
  const waiting = `select from pg_stat_activity
    where datname = current_database() and wait_event_type = 'Lock' and query like '%for update'`;
  await expect.poll(() => reins.sql(waiting)).not.toEqual([]);
  await later.query("commit");

  await expect(subscription.next()).rejects.toMatchObject({ code: 1012 });
  expect((await write).errors).toMatchObject([{ extensions: { code: "UNAVAILABLE" } }]);
  // On a busy machine the server may be gone by now.
  const gone = () => null;
  const [read, ready] = await Promise.all([
    reins.request("{ effectiveConfig { model } }").catch(gone),
    fetch(`${reins.url}/readyz?for=reads`).catch(gone),
  ]);
  expect(read?.errors[0].extensions.code ?? "UNAVAILABLE").toBe("UNAVAILABLE");
  expect(ready?.status ?? 503).toBe(503);

  // Signal 0 only asks whether the process is there.
  expect(await reins.kill(0)).toBe(1);
  expect(reins.output().match(/"level":50.*/g)).toEqual([expect.stringContaining("Another release")]);
  expect(await reins.sql("select max(revision)::int as revision from reins.commits")).toEqual([{ revision }]);
});

it("leaves the tables alone while a server of 0.1.0 runs, and then takes away the counter that it needs", async () => {
  const scene = await ownScene();
  const { reins } = scene;
  await reins.kill();
  const first = await beginMigration(reins, knownMigrations().slice(0, 1), "drop schema reins cascade");
  await first.query("insert into reins.replicas values ('old', now() + interval '59 seconds', '[]'); commit");

  const { file } = await backUp(scene);
  const restored = await runBeside(scene, ["restore", file, "--replace"]);
  expect(restored).toMatchObject(refusal("Servers of Reins 0.1.0 are using this database"));
  const stopped = startCommand(["serve"], { env: { ...reins.env, REINS_PORT: "0" } });
  await expect.poll(() => stopped.output.stderr, { timeout: 30_000 }).toContain("Waiting to upgrade");
  stopped.child.kill("SIGTERM");
  expect((await stopped.ended).status).toBe(0);
  const started = reins.restart();
  await expect.poll(() => reins.output()).toContain("Waiting to upgrade the database");
  expect(await reins.sql("select from reins.migrations")).toHaveLength(1);

  await reins.sql("update reins.replicas set alive_until = now()");
  await started;
  await expect(reins.sql("select revision from reins.counter")).rejects.toThrow(/does not exist/);
});
