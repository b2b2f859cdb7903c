// Servers of both releases on one PostgreSQL, as in a rolling deploy.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { entryOf, Program, queryPostgres, READY_LINE, type Reins } from "@reins/testkit";
import { until } from "../until.ts";
import { writerFor } from "../writer.ts";
import { startDemoWorker } from "./demo-worker.ts";
import { current, type Release } from "./releases.ts";
import { withSite, type Site } from "./site.ts";

const ENV = { REINS_SECRET_KEY: "the deploy's key", REINS_MAX_OFFLINE_SECONDS: "5" };
const SET_MODEL = `mutation { setGlobalOverride(input: { model: "stale" }) { revision } }`;

export async function checkDeploy(previous: Release): Promise<void> {
  await withSite("postgres", ENV, (site) => replaceUnderLoad(previous, site));
  await withSite("postgres", ENV, (site) => upgradeBeneathFrozenServer(previous, site));
}

/** The new server waits for the old one. A worker of the previous release carries on, and no write is lost. */
async function replaceUnderLoad(previous: Release, site: Site): Promise<void> {
  const reins = await site.start(previous);
  const { client, worker } = await startDemoWorker(previous, reins);
  const writing = new AbortController();
  let next: Program | undefined;
  try {
    const stored = keepWriting(reins, writing.signal);
    await worker.run({ leaseSeconds: 120 }, async () => {
      // The same port stands in for a load balancer.
      const env = { ...site.env, REINS_PORT: new URL(reins.url).port };
      next = new Program(process.execPath, [entryOf("server")], {
        name: "The new server",
        cwd: site.folder,
        env,
      });
      await next.waitForOutput(/Waiting to upgrade the database/);
      await expectPushed(reins, () => worker.config(), "before");
      assert.equal(await migrationsOf(site), 1, "The database was migrated beneath a running server.");
      assert.equal(await reins.kill(), 0);
      await next.waitForOutput(READY_LINE);
    });
    await expectPushed(reins, () => worker.config(), "after");
    await worker.run({}, () => undefined);
    const { runs } = await reins.query("{ runs(status: SUCCEEDED) { totalCount } }");
    assert.equal(runs.totalCount, 2, "A run that spanned the upgrade didn't finish.");

    writing.abort();
    const keys = await stored;
    for (const key of keys) assert((await reins.query(`{ project(key: "${key}") { key } }`)).project, key);
    console.log(
      `  The new server waited, a worker carried on, and all ${keys.length} answered writes are there.`,
    );
  } finally {
    writing.abort();
    await client.close();
    await next?.kill("SIGTERM");
  }
}

/** An old server that looks dead is upgraded beneath. When it wakes, it must neither answer from memory nor write. */
async function upgradeBeneathFrozenServer(previous: Release, site: Site): Promise<void> {
  const old = await site.start(previous);
  await writerFor(old)("setGlobalOverride", { model: "opus" });
  const config = "{ effectiveConfig { model } }";
  await old.query(config);
  const subscription = old.subscribe(`subscription ${config}`);
  await subscription.next();

  process.kill(old.pid as number, "SIGSTOP");
  let upgraded: Reins;
  let waiting;
  try {
    waiting = [old.request(SET_MODEL)];
    upgraded = await site.start(current);
    await writerFor(upgraded)("setGlobalOverride", { model: "haiku" });
    waiting.push(old.request(config), old.request("{ globalOverride { model } }"));
  } finally {
    process.kill(old.pid as number, "SIGCONT");
  }

  // In its first moments it may close a connection as idle, or still read what is in a table now.
  for (const answer of await Promise.allSettled(waiting)) {
    if (answer.status === "rejected" || answer.value.errors) continue;
    assert.deepEqual(answer.value.data, { globalOverride: { model: "haiku" } });
  }
  await assert.rejects(subscription.next(), { code: 1013 });
  for (const query of [config, SET_MODEL]) {
    assert.equal((await old.request(query)).errors?.[0]?.extensions?.code, "UNAVAILABLE");
  }
  assert.equal((await fetch(`${old.url}/readyz`)).status, 503);
  assert.equal((await upgraded.query(config)).effectiveConfig.model, "haiku");
  assert.equal(await old.kill(), 0);
  await assert.rejects(site.start(previous), /written by a newer release/);
  console.log(
    "  An old server that was frozen meanwhile stored nothing, gave no stale answer, and couldn't start again.",
  );
}

/** Stores projects on whichever server has the port, and returns the keys of those that were answered. */
async function keepWriting(reins: Reins, signal: AbortSignal): Promise<string[]> {
  const keys: string[] = [];
  for (let number = 0; !signal.aborted && number < 2000; number++) {
    const key = `p${number}`;
    await writerFor(reins)("saveProject", { key }).then(
      () => keys.push(key),
      () => undefined,
    );
    await sleep(50);
  }
  return keys;
}

async function expectPushed(
  reins: Reins,
  read: () => Promise<{ systemPrompt: string | null }>,
  instructions: string,
): Promise<void> {
  await read();
  await writerFor(reins)("setGlobalOverride", { instructions });
  await until(
    `the worker hears "${instructions}"`,
    async () => !!(await read()).systemPrompt?.endsWith(instructions),
  );
}

async function migrationsOf({ env }: Site): Promise<number> {
  return (await queryPostgres(env.REINS_DATABASE_URL ?? "", "select from reins.migrations")).length;
}
