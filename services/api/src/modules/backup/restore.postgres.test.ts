import { expect, it } from "vitest";
import { recovery, sharedPair } from "../../../test/pair.ts";
import { openSocket } from "../../../test/raw-socket.ts";
import { endsWith, metricsOf } from "../../../test/scene.ts";

const pair = sharedPair();
const { near, far } = pair;

/** Copies every table. Gives what puts them back in one transaction, with one more statement if given. */
async function backUp() {
  const { reins } = near;
  const tables = await reins.sql("select tablename as name from pg_tables where schemaname = 'reins'");
  const each = (statement) => tables.map(({ name }) => statement(name)).join(";");
  await reins.sql(`
    begin isolation level repeatable read;
    drop schema if exists backup cascade; create schema backup;
    ${each((name) => `create table backup.${name} as table reins.${name}`)}; commit`);
  return (lastly = "") =>
    reins.sql(`
      select from reins.revision_counter for update; set constraints all deferred;
      ${each((name) => `delete from reins.${name}`)};
      ${each((name) => `insert into reins.${name} table backup.${name}`)}; ${lastly}`);
}

/** Has the far server remember a model and a token that the backup lacks. */
async function moveOnFromBackup() {
  const project = await near.project();
  const restore = await backUp();
  const { scene: holder } = await far.token({ role: "VIEWER" });
  const { revision } = await far.write("setProjectOverride", { project, model: "lost" });
  const config = far.watchConfig({ project });
  for (const answer of [config.next(), far.config({ project }), holder.config({ project })])
    expect(await answer).toEqual({ model: "lost" });

  async function expectFreshStart() {
    await expect(config.next()).rejects.toMatchObject({ code: 1012 });
    await recovery(far);
    expect(await far.config({ project })).toEqual({ model: null });
    await expect(holder.config({ project })).rejects.toMatchObject(endsWith("UNAUTHENTICATED"));

    const again = far.watchConfig({ project });
    await again.next();
    await near.write("setProjectOverride", { project, model: "opus" });
    expect(await again.next()).toEqual({ model: "opus" });
    expect(await far.config({ project })).toEqual({ model: "opus" });
  }
  return { restore, revision, expectFreshStart };
}

it("a server starts afresh when the counter is behind it", async () => {
  const { restore, expectFreshStart } = await moveOnFromBackup();
  await restore();
  await expectFreshStart();
  expect(await metricsOf(far)).toMatchObject({ reins_log_resets_total: 1 });
});

it("a subscriber after a restore gets nothing from one whose socket is slow to close", async () => {
  const project = await near.project();
  const restore = await backUp();
  await far.write("setProjectOverride", { project, model: "lost" });
  const query = `subscription { effectiveConfig(project: "${project}") { model } }`;
  const slow = await openSocket(far.reins);
  slow.send(1, query);
  await expect.poll(() => slow.messages).toHaveLength(1);
  slow.socket.pause();

  await restore();
  await expect.poll(() => far.config({ project })).toEqual({ model: null });
  const config = far.subscribe(query);
  expect(await config.next()).toEqual({ model: null });
  await near.write("setProjectOverride", { project, model: "opus" });
  expect(await config.next()).toEqual({ model: "opus" });
});

it("a server starts afresh when other commits have taken the numbers that it knew", async () => {
  const { restore, revision, expectFreshStart } = await moveOnFromBackup();
  pair.route.cut();
  await restore();
  await near.project();
  expect(await near.revision()).toBeGreaterThan(revision);
  pair.route.mend();
  await expectFreshStart();
});

it("a server starts afresh when the counter has skipped ahead, and refuses to resume from a lost revision", async () => {
  const { restore, revision, expectFreshStart } = await moveOnFromBackup();
  await restore("update reins.revision_counter set revision = revision + 1000000");
  await expectFreshStart();
  const resumed = far.subscribe(`subscription { changes(after: ${revision}) { revision } }`);
  await expect(resumed.next()).rejects.toMatchObject(endsWith("UNKNOWN_REVISION"));
});

it("a server starts afresh when the counter has skipped ahead of a log that lost nothing", async () => {
  const config = far.watchConfig({});
  await config.next();
  await near.reins.sql("update reins.revision_counter set revision = revision + 1000000");
  await expect(config.next()).rejects.toMatchObject({ code: 1012 });
  const project = await far.project();
  expect(await far.config({ project })).toEqual({ model: null });
});
