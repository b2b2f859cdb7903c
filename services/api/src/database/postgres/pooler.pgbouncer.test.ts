import { createDatabase, queryPostgres, startPgBouncer, startReins } from "@reins/testkit";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { backUp, restore, runBeside } from "../../../test/backups.ts";
import { DatabaseRoute } from "../../../test/database-route.ts";
import { readinessOf } from "../../../test/readiness.ts";
import { endsWith, objectOf, ownScene, Scene, times } from "../../../test/scene.ts";

const SESSIONS = 6;

const SESSION_STATE = `select
  (select count(*)::int from pg_prepared_statements) as statements,
  (select count(*)::int from pg_listening_channels()) as channels,
  (select count(*)::int from pg_locks where locktype = 'advisory' and pid = pg_backend_pid()) as locks,
  (select json_agg(name) from pg_settings where source = 'session' and setting <> reset_val) as settings`;

describe("behind PgBouncer in transaction mode", () => {
  const [one, two] = [new Scene(), new Scene()];
  let database, pooler, route;

  beforeAll(async () => {
    database = await createDatabase({ empty: true });
    // Few sessions, taken in turn, so that a connection seldom gets the same one twice.
    const settings = { pool_mode: "transaction", default_pool_size: SESSIONS, server_round_robin: 1 };
    pooler = await startPgBouncer(database.url, settings);
    route = await DatabaseRoute.to(pooler.url);
    // Both at once, on a database with no tables yet.
    [one.reins, two.reins] = await Promise.all(
      [pooler, route].map(({ url }) =>
        startReins({ env: { REINS_DATABASE_URL: url, REINS_SECRET_KEY: "old" } }),
      ),
    );
  });
  afterAll(async () => {
    await Promise.all([one.reins?.stop(), two.reins?.stop()]);
    route?.close();
    await pooler?.stop();
    await database?.drop();
  });

  it("stores and reads what many callers write at once, and pushes it to the other server", async () => {
    const project = await one.project();
    await times(60, async (index) => {
      const [writer, reader] = index % 2 ? [one, two] : [two, one];
      const task = `task-${index}`;
      const { revision } = await writer.write("setTaskOverride", {
        project,
        task,
        list: "inbox",
        model: task,
      });
      expect(await reader.config({ project, task, atLeast: revision })).toEqual({ model: task });
      expect(await reader.config({ project, task, asOf: revision })).toEqual({ model: task });
    });

    const pushes = two.watchConfig({ project });
    await pushes.next();
    await one.write("setProjectOverride", { project, model: "opus" });
    expect(await pushes.next()).toEqual({ model: "opus" });
  });

  it("backs up, restores and rekeys", async () => {
    const project = await one.project();
    const settingsSchema = objectOf({ key: { type: "string", writeOnly: true } });
    const { key: blueprint } = await one.register({ settingsSchema });
    await one.write("saveProfile", { project, blueprint, values: { set: { key: "SECRET" } } });
    const { file } = await backUp(one);
    await one.write("deleteProject", { key: project, force: true });
    await restore(one, file, "--replace");
    await expect
      .poll(() => two.config({ project, blueprint }, "valuesWithSecrets"))
      .toEqual({ valuesWithSecrets: { key: "SECRET" } });

    expect(await runBeside(one, ["rekey"], { REINS_SECRET_KEY: "new,old" })).toMatchObject({ status: 0 });
    expect(await runBeside(one, ["rekey"], { REINS_SECRET_KEY: "new" })).toMatchObject({ status: 0 });
  });

  it("listens on the direct URL, and works on without it", async () => {
    const direct = await DatabaseRoute.to(database.url);
    onTestFinished(() => direct.close());
    const third = new Scene(await one.reins.replica({ REINS_DATABASE_DIRECT_URL: direct.url }));
    onTestFinished(() => third.reins.stop());
    await expect
      .poll(() => direct.statements)
      .toContainEqual({ name: "reins listener", text: "listen reins_commits" });

    direct.cut();
    await third.reins.restart();
    await expect.poll(() => third.reins.output()).toContain("Check REINS_DATABASE_DIRECT_URL");
    await third.project();
    expect(await readinessOf(third)).toBe("200 ok");
  });

  it("evicts a server that stalls in the middle of a write", async () => {
    const frozen = route.freezeWithin("Half sent");
    const stalled = two.attempt("saveProject", { key: "half", name: "Half sent" }).catch((error) => error);
    await frozen;
    await one.write("saveProject", { key: "half", expectedRevision: 0 });
    await expect.poll(() => one.reins.output()).toContain("Another server had stalled");
    route.cut();
    expect(await stalled).toMatchObject(endsWith("UNAVAILABLE"));
  });

  it("has left nothing in the pooler's sessions", async () => {
    await Promise.all([one.reins.kill(), two.reins.kill()]);
    const states = await times(SESSIONS, async () => {
      const client = new pg.Client({ connectionString: pooler.url, application_name: "host" });
      await client.connect();
      onTestFinished(() => client.end());
      // The open transaction keeps its session, so that each client sees another.
      await client.query("begin");
      return (await client.query(SESSION_STATE)).rows[0];
    });
    // PgBouncer itself gives a session the name of its client.
    const untouched = { statements: 0, channels: 0, locks: 0, settings: ["application_name"] };
    expect(states).toEqual(Array(SESSIONS).fill(untouched));
  });
});

it("works behind PgBouncer in session mode", async () => {
  const database = await createDatabase();
  onTestFinished(() => database.drop());
  const pooler = await startPgBouncer(database.url, { pool_mode: "session" });
  onTestFinished(() => pooler.stop());
  const scene = await ownScene({ env: { REINS_DATABASE_URL: pooler.url } });
  const projects = await times(10, () => scene.project());
  expect(await queryPostgres(database.url, "select from reins.projects")).toHaveLength(projects.length);
});
