import { execFile } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { gunzipSync, gzipSync } from "node:zlib";
import { isLong } from "@reins/testkit";
import { beforeAll, expect, it, onTestFinished } from "vitest";
import { command, folderWith } from "../../../../../packages/cli/test/command.ts";
import { backUp, emptySite, refusal, restore, rowsOf, runBeside } from "../../../test/backups.ts";
import { releaseWithMigration } from "../../../test/later-release.ts";
import { sharedScene } from "../../../test/scene.ts";

const scene = sharedScene();
beforeAll(async () => {
  await scene.project("shop");
  await scene.reins.kill();
});

let good;

/** A good backup, as `change` leaves it. */
async function fileWith(change) {
  good ??= readFileSync((await backUp(scene)).file);
  const file = join(folderWith(), "changed.gz");
  writeFileSync(file, change(Buffer.from(good)));
  return file;
}

const edited = (from, to) => (bytes) => gzipSync(gunzipSync(bytes).toString().replace(from, to));
const flipped = (place) => (bytes) =>
  bytes.fill(bytes.at(place) ^ 1, bytes.length + place, bytes.length + place + 1);

const BAD_FILES = [
  ["cut in half", (bytes) => bytes.subarray(0, bytes.length / 2), "is cut short"],
  ["without its last byte", (bytes) => bytes.subarray(0, -1), "is cut short"],
  ["without its last line", edited(/.*\n$/, ""), "is cut short"],
  ["with one bit flipped", flipped(-200), "is damaged"],
  ["without one of its rows", edited(/\n\[.*/, ""), "is damaged"],
  ["joined to another", (bytes) => Buffer.concat([bytes, bytes]), "is damaged"],
  ["that is empty", () => "", "is empty"],
  ["that was unpacked", gunzipSync, "gzip it again"],
  [
    "of another kind",
    () => gzipSync("-- PostgreSQL database dump\n"),
    `isn't a file that "reins backup" wrote`,
  ],
  ["in a newer format", edited('"version":1', '"version":2'), "newer release"],
  ["with newer tables", edited(/"migration":\d+/, '"migration":99999999999999'), "newer release"],
  ["with tables that no release had", edited(/"migration":\d+/, '"migration":1'), "with that build"],
  ["whose rows don't fit together", edited(/("table":"tasks".*\n.*)"inbox"/, '$1"gone"'), "tasks_list_fk"],
];

/** Each starts the command, so the short form takes every third. */
it.each(BAD_FILES.filter((_file, index) => isLong || index % 3 === 0))(
  "refuses a file %s, and changes nothing",
  async (_, change, message) => {
    const before = await rowsOf(scene);
    const file = await fileWith(change);
    expect(await runBeside(scene, ["restore", file, "--replace"])).toMatchObject(refusal(message));
    expect(await rowsOf(scene)).toEqual(before);
  },
);

it("refuses a database that holds data, unless told to replace it", async () => {
  const before = await rowsOf(scene);
  const file = await fileWith((bytes) => bytes);
  expect(await runBeside(scene, ["restore", file])).toMatchObject(refusal("add --replace"));
  expect(await rowsOf(scene)).toEqual(before);
});

it("names a view of the host's that is in the way, and keeps it", async () => {
  await scene.reins.sql("create view public.report as table reins.projects");
  onTestFinished(() => scene.reins.sql("drop view public.report"));
  const file = await fileWith((bytes) => bytes);
  expect(await runBeside(scene, ["restore", file, "--replace"])).toMatchObject(refusal("view report"));
});

it("creates nothing where a file, a folder or a database is missing", async () => {
  const cwd = folderWith();
  expect(await command(["restore", "none.gz"], { cwd })).toMatchObject(refusal("There is no file at"));
  expect(await command(["backup", "b.gz"], { cwd })).toMatchObject(refusal("There is no database in"));
  expect(await runBeside(scene, ["backup", join(cwd, "none/b.gz")])).toMatchObject(refusal("no folder"));
  expect(await runBeside(scene, ["backup", cwd])).toMatchObject(refusal("isn't a file"));
  expect(readdirSync(cwd)).toEqual([]);
});

it("keeps the last backup when the next one fails halfway", async () => {
  const cwd = folderWith({ "b.gz": "the last one" });
  await scene.reins.sql(`
    create type public.unprintable as enum ('it');
    create function public.fail(public.unprintable) returns text language sql as 'select (1 / (random() * 0)::int)::text';
    create cast (public.unprintable as text) with function public.fail;
    create table reins.last as select 'it'::public.unprintable as it`);
  onTestFinished(() => scene.reins.sql("drop table reins.last"));
  expect(await runBeside(scene, ["backup", join(cwd, "b.gz")])).toMatchObject(refusal("division by zero"));
  expect([readdirSync(cwd), readFileSync(join(cwd, "b.gz"), "utf8")]).toEqual([["b.gz"], "the last one"]);
});

it("restores a backup in a later release, at its own level and then migrated", async () => {
  const target = await emptySite();
  const file = await fileWith((bytes) => bytes);
  const restoreAfter = (...statements) =>
    promisify(execFile)(process.execPath, [releaseWithMigration(statements), "restore", file], {
      env: target.reins.env,
    });

  const rename = "alter table reins.tasks rename key to code";
  await expect(restoreAfter(rename, "select 1 / 0")).rejects.toThrow("division by zero");
  expect(await rowsOf(target)).toEqual({});
  await restoreAfter(rename, "update reins.tasks set title = upper(code)");
  expect(await target.reins.sql("select code, title from reins.tasks")).toEqual([
    { code: "t1", title: "T1" },
  ]);

  // The way back from that upgrade, though a table has been lost too.
  await target.reins.sql("drop table reins.revision_counter");
  await restore(target, file, "--replace");
  await target.reins.restart();
  expect(await target.exported()).toMatchObject({ projects: { shop: {} } });
});

it("leaves out a table that someone else has put in the schema, and says so", async () => {
  await scene.reins.sql("create table reins.my_copy as table reins.tasks");
  onTestFinished(() => scene.reins.sql("drop table reins.my_copy"));
  const { file } = await backUp(scene);
  expect(await restore(await emptySite(), file)).toContain('Left out the table "my_copy"');
});
