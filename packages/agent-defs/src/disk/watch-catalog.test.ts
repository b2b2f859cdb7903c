import { renameSync, rmSync, symlinkSync, watch } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it, onTestFinished, vi } from "vitest";
import { agent, readerOf, scratch, write } from "../../test/scratch.ts";
import { watchCatalog, type Catalog } from "../internal.ts";

vi.mock("node:fs", async (original) => {
  const fs = await original<typeof import("node:fs")>();
  return { ...fs, watch: vi.fn(fs.watch) };
});

/** Loads only when told of a change, as the server does. */
async function follow(folder: string) {
  const reader = readerOf(folder);
  const catalogs: Catalog[] = [];
  const errors: unknown[] = [];
  const reload = async () => void catalogs.push(await reader.load());
  const watcher = await watchCatalog([folder], reload, (error) => errors.push(error));
  onTestFinished(() => watcher.close());
  await reload();
  const prompts = () => catalogs.at(-1)?.agents.map(({ definition }) => definition.prompt);
  const sees = (...expected: string[]) => expect.poll(prompts).toEqual(expected);
  return { catalogs, errors, sees };
}

function relink(target: string, path: string) {
  symlinkSync(target, `${path}_tmp`);
  renameSync(`${path}_tmp`, path);
}

it("follows files that are added, edited and deleted, in new folders too", async () => {
  const folder = scratch();
  const { sees, errors } = await follow(folder);
  write(folder, { "x/y/a.md": agent("a", "One") });
  await sees("One");
  write(folder, { "x/y/a.md": agent("a", "", "contract: c.txt"), "x/y/c.txt": "Two" });
  await sees("Two");
  write(folder, { "x/y/c.txt": "Three" });
  await sees("Three");
  rmSync(join(folder, "x"), { recursive: true });
  await sees();
  expect(errors).toEqual([]);
});

it("follows a folder that appears, is made again, and is swapped", async () => {
  const root = scratch({ "next/a.md": agent("a", "Swapped") });
  const folder = join(root, "not/yet");
  const { sees, errors } = await follow(folder);
  const seesAndFollows = async (prompt: string) => {
    await sees(prompt);
    await sleep(400);
    write(folder, { "a.md": agent("a", "Edited") });
    await sees("Edited");
  };
  write(folder, { "a.md": agent("a", "Appeared") });
  await seesAndFollows("Appeared");
  rmSync(folder, { recursive: true });
  write(folder, { "a.md": agent("a", "Made again") });
  await seesAndFollows("Made again");
  renameSync(folder, join(root, "old"));
  renameSync(join(root, "next"), folder);
  await seesAndFollows("Swapped");
  expect(errors).toEqual([]);
});

it("follows a link above the folder to a new release", async () => {
  const root = scratch({ "1/agents/a.md": agent("a", "One"), "2/agents/a.md": agent("a", "Two") });
  symlinkSync("1", join(root, "current"));
  const { sees } = await follow(join(root, "current/agents"));
  relink("2", join(root, "current"));
  await sees("Two");
});

it("follows a linked file when its target appears, is edited and is replaced", async () => {
  const [folder, outside] = [scratch(), scratch()];
  symlinkSync(join(outside, "a.md"), join(folder, "a.md"));
  const { sees } = await follow(folder);
  write(outside, { "a.md": agent("a", "One") });
  await sees("One");
  write(outside, { "a.md": agent("a", "Two"), next: agent("a", "Three") });
  await sees("Two");
  renameSync(join(outside, "next"), join(outside, "a.md"));
  await sees("Three");
});

it("follows a Kubernetes ConfigMap, with no duplicates", async () => {
  const version = (name: string) => ({
    [`..2030_${name}/a.md`]: agent("a", "", "contract: phases/c.md"),
    [`..2030_${name}/phases/c.md`]: name,
  });
  const folder = scratch(version("one"));
  symlinkSync("..2030_one", join(folder, "..data"));
  for (const name of ["a.md", "phases"]) symlinkSync(`..data/${name}`, join(folder, name));
  const { sees, catalogs } = await follow(folder);
  write(folder, version("two"));
  relink("..2030_two", join(folder, "..data"));
  rmSync(join(folder, "..2030_one"), { recursive: true });
  await sees("two");
  for (const catalog of catalogs) expect(catalog).toMatchObject({ agents: [{ path: "a.md" }], problems: [] });
});

it("tells of changes while edits keep coming", async () => {
  const folder = scratch({ "a.md": agent("a") });
  const { catalogs } = await follow(folder);
  let edits = 0;
  const editor = setInterval(() => {
    write(folder, { "a.tmp": agent("a", `Edit ${edits++}`) });
    renameSync(join(folder, "a.tmp"), join(folder, "a.md"));
  }, 5);
  onTestFinished(() => clearInterval(editor));
  await expect.poll(() => catalogs.length).toBeGreaterThan(5);
  for (const catalog of catalogs) expect(catalog).toMatchObject({ agents: [{ path: "a.md" }], problems: [] });
});

it("keeps going when the system is out of watchers, and says so once", async () => {
  const outOfWatchers = Object.assign(new Error("Out of watchers"), { code: "ENOSPC" });
  vi.mocked(watch).mockImplementation(() => {
    throw outOfWatchers;
  });
  onTestFinished(() => void vi.mocked(watch).mockReset());
  const folder = scratch({ "a.md": agent("a", "One") });
  const { sees, errors } = await follow(folder);
  write(folder, { "a.md": agent("a", "Two") });
  await sees("Two");
  expect(errors).toEqual([outOfWatchers]);
});

it("is silent while nothing changes, and after it is closed", async () => {
  const folder = scratch({ "a.md": agent("a") });
  const listener = vi.fn();
  const watcher = await watchCatalog([folder, join(folder, "missing")], listener, listener);
  await readerOf(folder).load();
  await sleep(300);
  write(folder, { "b.md": agent("b") });
  await watcher.close();
  write(folder, { "c.md": agent("c") });
  await sleep(300);
  expect(listener).not.toHaveBeenCalled();
});

it("finds edits by itself on a mount that sends no events", async () => {
  const silent = { on: () => silent, close: () => undefined };
  vi.mocked(watch).mockImplementation(() => silent as never);
  onTestFinished(() => void vi.mocked(watch).mockReset());
  const folder = scratch({ "x/a.md": agent("a", "One") });
  const { sees } = await follow(folder);
  write(folder, { "x/a.md": agent("a", "Two") });
  await sees("Two");
});
