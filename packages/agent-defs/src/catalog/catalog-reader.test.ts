import { execFileSync } from "node:child_process";
import { rmSync, symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { describe, expect, it } from "vitest";
import { agent, codes, holdersOf, pathsByKey, readerOf, scratch, write } from "../../test/scratch.ts";
import { CatalogReader } from "../internal.ts";

it("loads the seven built-in agents with no problems", async () => {
  const { agents, problems } = await new CatalogReader({ folders: [], builtIns: true }).load();
  const definitions = agents.map(({ definition }) => definition);
  const keysOf = (some: typeof definitions) => some.map(({ key }) => key).join(" ");
  expect(problems).toEqual([]);
  expect(keysOf(definitions)).toBe("architect custom intake judge planner researcher worker");
  expect(keysOf(definitions.filter(({ frontMatter }) => frontMatter.contract))).toBe(
    "architect planner researcher",
  );
  expect(definitions.find(({ key }) => key === "researcher")?.settingsSchema).toMatchObject({
    properties: { researchIntervalMs: { type: "integer", "x-ui": { widget: "duration" } } },
  });
  expect(new Set(definitions.map(({ color }) => color)).size).toBe(7);
  for (const loaded of agents) {
    expect(loaded).toMatchObject({
      folder: null,
      definition: { model: null, tools: null, color: expect.stringMatching(/^#/) },
    });
  }
});

describe("finding files", () => {
  it("walks dot-folders and passes over what is no agent", async () => {
    const passedOver = [".git/x.md", "a/node_modules/x.md", "README-fr.md", "ReadMe.MD", "x.txt"];
    const folder = scratch({
      ".hidden/a.MD": agent("a"),
      "folder.md/readme-b.md": agent("b"),
      ...Object.fromEntries(passedOver.map((path) => [path, agent("x")])),
    });
    const catalog = await readerOf(folder).load();
    expect(pathsByKey(catalog)).toEqual({ a: ".hidden/a.MD", b: "folder.md/readme-b.md" });
    expect(catalog.problems).toEqual([]);
  });

  it.skipIf(process.platform === "win32")("reports pipes and broken links, and loads the rest", async () => {
    const folder = join(scratch({ "agents/good.md": agent("good"), "beside.md": agent("x") }), "agents");
    execFileSync("mkfifo", [join(folder, "pipe.md")]);
    symlinkSync("nowhere", join(folder, "dangling.md"));
    symlinkSync("loop.md", join(folder, "loop.md"));
    symlinkSync(".", join(folder, "again"));
    symlinkSync("..", join(folder, "up"));
    const catalog = await readerOf(folder).load();
    expect(pathsByKey(catalog)).toEqual({ good: "good.md" });
    expect(codes(catalog)).toEqual(["dangling.md UNREADABLE", "loop.md UNREADABLE", "pipe.md UNREADABLE"]);
  });

  it("follows links, and gives each file once", async () => {
    const outside = scratch({ "one.md": agent("one"), "team/two.md": agent("two") });
    const folder = scratch({ "sub/own.md": agent("own") });
    symlinkSync(join(outside, "one.md"), join(folder, "one.md"));
    symlinkSync(join(outside, "team"), join(folder, "team"));
    symlinkSync("sub/own.md", join(folder, "alias.md"));
    const catalog = await readerOf(folder, folder, relative(".", folder), join(folder, "sub")).load();
    expect(catalog.agents.map(({ path }) => path)).toEqual(["one.md", "sub/own.md", "team/two.md"]);
    expect(catalog.problems).toEqual([]);
  });

  it("reports a folder that is missing or is a file", async () => {
    const folder = scratch({ "a.md": agent("a") });
    const catalog = await readerOf(join(folder, "missing"), join(folder, "a.md"), folder).load();
    expect(codes(catalog)).toEqual(["null BAD_FOLDER", "null BAD_FOLDER"]);
    expect(catalog.problems[0]?.message).toContain("missing");
    expect(pathsByKey(catalog)).toEqual({ a: "a.md" });
  });
});

describe("a contract", () => {
  it("may lie in another catalog folder", async () => {
    const root = scratch({ "a/x.md": agent("x", "", "contract: ../b/c.md"), "b/c.md": "Do it.\n" });
    const catalog = await readerOf(join(root, "a"), join(root, "b")).load();
    expect(catalog).toMatchObject({ agents: [{ definition: { prompt: "Do it." } }], problems: [] });
  });

  it.each(["../agents-2/c.md", "link.txt", "linked/c.txt", "missing.md", ".", "[a, b]"])(
    "can't be %s",
    async (contract) => {
      const root = scratch({
        "agents/x.md": agent("x", "Body", `contract: ${contract}`),
        "agents-2/c.md": "Outside.",
        "other/c.txt": "Outside.",
      });
      symlinkSync("../other/c.txt", join(root, "agents/link.txt"));
      symlinkSync("../other", join(root, "agents/linked"));
      const { problems } = await readerOf(join(root, "agents")).load();
      expect(problems).toMatchObject([{ code: "BAD_CONTRACT", path: "x.md", line: 4 }]);
    },
  );
});

describe("reloading", () => {
  it("gives the very same definition unless the file's text or its contract changed", async () => {
    const unchanged = { "a.md": agent("a"), "b.md": agent("a"), "c.md": agent("c", "", "contract: c.txt") };
    const folder = scratch({ ...unchanged, "c.txt": "Same", "d.md": agent("d", "", "contract: d.txt") });
    write(folder, { "d.txt": "Old", "e.md": agent("e", "Old") });
    const reader = readerOf(folder);
    const before = await reader.load();
    write(folder, { "a.md": agent("a"), "d.txt": "New", "e.md": agent("e", "New") });
    const { agents } = await reader.load(holdersOf(before));
    const same = agents.map(({ definition }, index) => definition === before.agents[index]?.definition);
    expect(same).toEqual([true, true, true, false, false]);
    expect(agents.slice(3).map(({ definition }) => definition.prompt)).toEqual(["New", "New"]);
  });

  it("sees each of many quick edits of the same size", async () => {
    const folder = scratch();
    const reader = readerOf(folder);
    for (let edit = 100; edit < 200; edit++) {
      write(folder, { "a.md": agent("a", `Edit ${edit}`) });
      expect((await reader.load()).agents[0]?.definition.prompt).toBe(`Edit ${edit}`);
    }
  });

  it("reports a file that stays broken, and drops one that stays away", async () => {
    const folder = scratch({ "a.md": agent("a"), "b.md": agent("b") });
    const reader = readerOf(folder);
    const holders = holdersOf(await reader.load());
    write(folder, { "a.md": "" });
    rmSync(join(folder, "b.md"));
    expect(await reader.load(holders)).toMatchObject({ agents: [], unloaded: [{ heldKeys: ["a"] }] });
  });
});
