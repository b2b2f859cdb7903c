import { randomBytes } from "node:crypto";
import { createDatabase, failToStart, queryPostgres, startReins } from "@reins/testkit";
import pg from "pg";
import { expect, it, onTestFinished } from "vitest";
import { backUp, restore } from "../../test/backups.ts";
import { ownScene, Scene } from "../../test/scene.ts";

/** An empty database, and the variables of a new user who has no rights in it but to connect. */
async function databaseWithUser() {
  const database = await createDatabase({ empty: true });
  const sql = (text) => queryPostgres(database.url, text);
  const url = new URL(database.url);
  const user = (url.username = url.password = `reins_${randomBytes(6).toString("hex")}`);
  await sql(`create role ${user} login password '${user}';
    revoke all on schema public from public; revoke temporary on database ${url.pathname.slice(1)} from public`);
  onTestFinished(() =>
    sql(`drop owned by ${user} cascade; drop role ${user}`).finally(() => database.drop()),
  );
  return { sql, user, env: { REINS_DATABASE_URL: url.href } };
}

it("starts, backs up and restores as a user who owns only the schema", async () => {
  const { sql, user, env } = await databaseWithUser();
  await sql(`create schema reins authorization ${user}`);
  const scene = new Scene(await startReins({ env }));
  onTestFinished(() => scene.reins.stop());
  const project = await scene.project();
  await scene.write("setProjectOverride", { project, model: "opus" });

  const { file } = await backUp(scene);
  await scene.write("setProjectOverride", { project, model: "haiku" });
  await restore(scene, file, "--replace");
  await expect.poll(() => scene.config({ project })).toEqual({ model: "opus" });
});

it("gives advice about rights only when a migration fails for want of them, and leaves nothing", async () => {
  const { sql, user, env } = await databaseWithUser();
  expect((await failToStart({ env })).output).toMatch(/permission denied .* must own the schema "reins"/);

  await sql(`create schema reins authorization ${user}; create table reins.tasks ()`);
  expect((await failToStart({ env })).output).toMatch(/tables: relation "tasks" already exists\.\n$/);
  expect(await sql("select tablename from pg_tables where schemaname = 'reins'")).toEqual([
    { tablename: "tasks" },
  ]);
});

it("clears the schema's functions for a restore, since its migrations make them again", async () => {
  const scene = await ownScene();
  const { file } = await backUp(scene);
  await scene.reins.sql(`
    create function reins.of_a_row(reins.tasks) returns int language sql as 'select 1';
    create function reins.on_insert() returns trigger language plpgsql as 'begin return new; end';
    create trigger on_insert before insert on reins.tasks execute function reins.on_insert()`);
  await restore(scene, file, "--replace");
  const left = "select from pg_proc where proname in ('of_a_row', 'on_insert')";
  expect(await scene.reins.sql(left)).toEqual([]);
});

it("lets a server start during a backup, and a backup see the migration that it waited for", async () => {
  const scene = await ownScene();
  const other = new pg.Client(scene.reins.databaseUrl);
  await other.connect();
  onTestFinished(() => other.end());
  await other.query("begin; lock table reins.migrations in access share mode");
  await scene.reins.restart();

  await other.query("lock table reins.migrations; update reins.revision_counter set revision = 4321");
  await scene.reins.kill("SIGKILL");
  const backup = backUp(scene);
  const waiting = "select from pg_locks where relation = 'reins.migrations'::regclass and not granted";
  await expect.poll(() => scene.reins.sql(waiting)).toHaveLength(1);
  await other.query("commit");
  expect((await backup).printed).toMatch(/revision 4,?321/);
});
