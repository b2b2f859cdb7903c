import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { agent, codes, pathsByKey, readerOf, scratch, type Files } from "../../test/scratch.ts";
import { CatalogReader } from "../internal.ts";

function load(files: Files, pathsOfHolders: Record<string, string> = {}, builtIns = false) {
  const folder = scratch(files);
  const holders = new Map(Object.entries(pathsOfHolders).map(([key, path]) => [key, { folder, path }]));
  return new CatalogReader({ folders: [folder], builtIns }).load(holders);
}

describe("a contested key", () => {
  it("goes to the first path by code unit, and the warning names both files", async () => {
    const catalog = await load({ "a.md": agent("k"), "Z.md": agent("k"), "x.md": agent("a") });
    expect(pathsByKey(catalog)).toEqual({ k: "Z.md", "a-2": "a.md", a: "x.md" });
    expect(catalog.problems).toMatchObject([
      { code: "DUPLICATE_KEY", path: "a.md", message: expect.stringMatching(/"a\.md".*"Z\.md"/) },
    ]);
  });

  it("stays with its holder", async () => {
    const catalog = await load({ "a.md": agent("k"), "z.md": agent("k") }, { k: "z.md" });
    expect(pathsByKey(catalog)).toEqual({ k: "z.md", a: "a.md" });
  });

  it.each([
    ["NO_PROMPT", agent("worker", "")],
    ["NOT_AN_AGENT", "Notes."],
  ])("stays with a holder that has %s, against files and built-ins", async (code, text) => {
    const catalog = await load({ "a.md": agent("worker"), "z.md": text }, { worker: "z.md" }, true);
    expect(pathsByKey(catalog)).not.toHaveProperty("worker");
    expect(catalog.unloaded).toMatchObject([{ path: "z.md", heldKeys: ["worker"], problems: [{ code }] }]);
  });

  it("stays with a holder that has become a contract", async () => {
    const files = { "a.md": agent("a", "", "contract: z.md"), "z.md": agent("k") };
    expect((await load(files, { k: "z.md" })).unloaded).toMatchObject([{ path: "z.md", heldKeys: ["k"] }]);
  });

  it("is free once its holder claims another", async () => {
    const catalog = await load({ "a.md": agent("k"), "k.md": agent("other") }, { k: "k.md" });
    expect(pathsByKey(catalog)).toEqual({ k: "a.md", other: "k.md" });
  });

  it("follows a moved file, past a waiting duplicate", async () => {
    const catalog = await load({ "b.md": agent("k"), "z.md": agent("k") }, { k: "a.md", b: "b.md" });
    expect(pathsByKey(catalog)).toEqual({ k: "z.md", b: "b.md" });
  });

  it("passes to the duplicate when its holder is gone", async () => {
    expect(pathsByKey(await load({ "b.md": agent("k") }, { k: "a.md", b: "b.md" }))).toEqual({ k: "b.md" });
  });

  it("leaves a duplicate its path key against a newcomer", async () => {
    const files = { "a.md": agent("z"), "k.md": agent("k"), "z.md": agent("k") };
    const catalog = await load(files, { k: "k.md", z: "z.md" });
    expect(pathsByKey(catalog)).toEqual({ k: "k.md", z: "z.md", a: "a.md" });
  });

  it("is an error for a duplicate whose path is too long to be a key", async () => {
    const path = `${"z".repeat(201)}.md`;
    expect(codes(await load({ "a.md": agent("k"), [path]: agent("k") }))).toEqual([`${path} BAD_KEY`]);
  });

  it("matches its holder by path alone only when the holder's folder is no longer configured", async () => {
    const [folder, other] = [scratch({ "a.md": agent("k"), "z.md": agent("k") }), scratch()];
    const holders = new Map([["k", { folder: other, path: "z.md" }]]);
    expect(pathsByKey(await readerOf(folder).load(holders)).k).toBe("z.md");
    expect(pathsByKey(await readerOf(folder, other).load(holders)).k).toBe("a.md");
  });
});

it("a built-in gives way to a file in silence, and comes back", async () => {
  const folder = scratch({ "mine.md": agent("worker") });
  const reader = new CatalogReader({ folders: [folder], builtIns: true });
  const replaced = await reader.load(new Map([["worker", { folder: null, path: "worker.md" }]]));
  expect(replaced.agents.filter(({ definition }) => definition.key === "worker")).toMatchObject([{ folder }]);
  expect(replaced.problems).toEqual([]);

  rmSync(join(folder, "mine.md"));
  const restored = await reader.load(new Map([["worker", { folder, path: "mine.md" }]]));
  expect(restored.agents.find(({ definition }) => definition.key === "worker")?.folder).toBeNull();
});
