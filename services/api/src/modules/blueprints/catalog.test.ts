import { readFileSync } from "node:fs";
import { hasShared, sharedPath } from "@reins/testkit";
import { describe, expect, it } from "vitest";
import { agentFile, ownScene, sharedScene } from "../../../test/scene.ts";

const scene = sharedScene();

async function keys(args, from = scene) {
  return (await from.query(`{ blueprints(first: 500, ${args}) { nodes { key } } }`)).blueprints.nodes.map(
    (it) => it.key,
  );
}

async function add(key, prompt, frontMatter) {
  await scene.reins.writeAgent(`${key}.md`, agentFile(key, prompt, frontMatter));
  await expect.poll(() => scene.blueprint(key, "prompt")).toEqual({ prompt });
}

describe("the catalog", () => {
  it("starts with seven built-in agents, each with an icon that exists", async () => {
    const { blueprints, catalogProblems } = await scene.query(
      "{ blueprints { nodes { key icon } } catalogProblems { code } }",
    );
    expect(blueprints.nodes.map((it) => it.key)).toEqual([
      "architect",
      "custom",
      "intake",
      "judge",
      "planner",
      "researcher",
      "worker",
    ]);
    const names = blueprints.nodes.map((it) => it.icon);
    expect(
      (await scene.query("query ($names: [String!]) { icons(names: $names) { name } }", { names })).icons,
    ).toHaveLength(7);
    expect(catalogProblems).toEqual([]);
  });

  it("pushes an edit to open subscriptions, and keeps the last good version when the file breaks or goes", async () => {
    await add("baker", "You bake rye.");
    await scene.write("saveProfile", { blueprint: "baker", model: "opus" });
    const config = scene.watchConfig({ blueprint: "baker" }, "basePrompt model problems { severity code }");
    await config.next();
    const spelt = { basePrompt: "You bake spelt.", model: "opus" };

    await scene.reins.writeAgent("baker.md", agentFile("baker", "You bake spelt."));
    expect(await config.next()).toEqual({ ...spelt, problems: [] });

    await scene.reins.writeAgent("baker.md", "---\nname: baker\n");
    expect(await config.next()).toEqual({
      ...spelt,
      problems: [{ severity: "WARNING", code: "BLUEPRINT_BROKEN" }],
    });
    const problems = [{ code: "BAD_FRONT_MATTER", path: "baker.md" }];
    expect(await scene.blueprint("baker", "online removed problems { code path }")).toEqual({
      online: false,
      removed: false,
      problems,
    });
    expect(await scene.query("{ catalogProblems { code path } }")).toEqual({ catalogProblems: problems });

    await scene.reins.removeAgent("baker.md");
    expect(await config.next()).toEqual({
      ...spelt,
      problems: [{ severity: "WARNING", code: "BLUEPRINT_REMOVED" }],
    });
    expect([await keys('search: "baker"'), await keys('search: "baker", includeRemoved: true')]).toEqual([
      [],
      ["baker"],
    ]);

    await scene.reins.writeAgent("moved/baker.md", agentFile("baker", "You bake spelt."));
    expect(await config.next()).toEqual({ ...spelt, problems: [] });
  });

  it("lets a file take a built-in agent's place, and gives it back", async () => {
    const builtIn = await scene.blueprint("judge", "prompt version removed");
    await add("judge", "You are strict.");
    await scene.reins.removeAgent("judge.md");
    await expect.poll(() => scene.blueprint("judge", "prompt version removed")).toEqual(builtIn);
  });

  it("is filtered by search, category, tag and the project's switches", async () => {
    await add("florist", "You arrange.", "category: Creative\ntags: [Blüten, shop]\nzebra: 1\napple: 2");
    const project = await scene.project();
    await scene.write("setAgentEnabled", { project, blueprint: "florist", enabled: false });
    expect(await keys('search: "BLÜTEN flor"')).toEqual(["florist"]);
    expect(await keys('category: "creative", tag: "shop", source: FILE')).toEqual(["florist"]);
    expect(await keys('tag: "sho"')).toEqual([]);
    expect(Object.keys((await scene.blueprint("florist", "frontMatter")).frontMatter).slice(-2)).toEqual([
      "zebra",
      "apple",
    ]);

    const agents = (args) =>
      `agents(${args}) { totalCount nodes { blueprint { key } effectiveConfig { enabled } } }`;
    expect(
      await scene.query(
        `{ project(key: "${project}") { off: ${agents("enabled: false")} on: ${agents('keys: ["florist", "worker"], enabled: true')} } }`,
      ),
    ).toEqual({
      project: {
        off: {
          totalCount: 1,
          nodes: [{ blueprint: { key: "florist" }, effectiveConfig: { enabled: false } }],
        },
        on: { totalCount: 1, nodes: [{ blueprint: { key: "worker" }, effectiveConfig: { enabled: true } }] },
      },
    });
  });

  it("remembers over a restart which file holds a key, and writes nothing when no file changed", async () => {
    const own = await ownScene({
      agents: { "z.md": agentFile("twin", "First.") },
      env: { REINS_BUILTIN_AGENTS: "false" },
    });
    await own.reins.writeAgent("a.md", agentFile("twin", "Second."));
    await expect.poll(() => keys("", own)).toEqual(["a", "twin"]);
    const revision = await own.revision();
    await own.reins.kill("SIGKILL");
    await own.reins.restart();
    expect(await own.blueprint("twin", "prompt path")).toEqual({ prompt: "First.", path: "z.md" });
    expect(await own.revision()).toBe(revision);
  });

  it.skipIf(!hasShared)("serves every shared case as the reader gives it", async () => {
    const folder = sharedPath("data/agent-files/cases");
    const own = await ownScene({ env: { REINS_AGENTS: folder, REINS_BUILTIN_AGENTS: "false" } });
    const fields =
      "path key name description icon color category tags model tools disallowedTools variables prompt";
    const { blueprints, catalogProblems } = await own.query(
      `{ blueprints { nodes { ${fields} } } catalogProblems { code path } }`,
    );
    const files = Object.entries(JSON.parse(readFileSync(`${folder}/expected.json`, "utf8")).files);
    expect(files).toHaveLength(39);
    for (const [path, { status, problems, ...expected }] of files) {
      expect(blueprints.nodes.find((it) => it.path === path)).toEqual(
        status === "loaded" ? { path, ...expected } : undefined,
      );
      expect(
        catalogProblems
          .filter((it) => it.path === path)
          .map((it) => it.code)
          .sort(),
      ).toEqual(problems);
    }
  });
});
