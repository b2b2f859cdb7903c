import { describe, expect, it } from "vitest";
import { agentFile, sharedScene } from "../../../test/scene.ts";

const scene = sharedScene({
  agents: {
    "worker.md": agentFile("worker", "You write code."),
    "critic.md": agentFile(
      "critic",
      "You review {language}.",
      "model: sonnet\ntools: Read, Grep\ndisallowedTools: Bash\nvariables: [language]",
    ),
  },
});

describe("effectiveConfig", () => {
  it("follows a task through every layer", async () => {
    const project = await scene.project();
    const task = { project, task: "t1" };
    await scene.setGlobal({ model: "sonnet", instructions: "Be brief." });
    await scene.write("saveProfile", { project, blueprint: "worker", instructions: "Use pnpm." });
    const list = { project, list: "inbox" };
    await scene.write("setListOverride", {
      ...list,
      agent: { blueprint: "worker" },
      model: "opus",
      instructions: "Never touch migrations.",
    });
    await scene.write("setTaskOverride", { ...task, model: "haiku" });

    expect(
      await scene.config(
        task,
        "agent { blueprintKey profileKey } model basePrompt instructions systemPrompt",
      ),
    ).toEqual({
      agent: { blueprintKey: "worker", profileKey: "default" },
      model: "haiku",
      basePrompt: "You write code.",
      instructions: "Use pnpm.\n\nNever touch migrations.",
      systemPrompt: "You write code.\n\nUse pnpm.\n\nNever touch migrations.",
    });

    await scene.write("setTaskOverride", { ...task, model: null });
    expect(await scene.config(task)).toEqual({ model: "opus" });

    await scene.write("setListOverride", { ...list, keepInherited: true });
    expect((await scene.config(task, "promptParts { text layer { kind key } }")).promptParts).toEqual([
      { text: "You write code.", layer: { kind: "BLUEPRINT", key: "worker" } },
      { text: "Use pnpm.", layer: { kind: "PROJECT_PROFILE", key: "default" } },
      { text: "Be brief.", layer: { kind: "GLOBAL", key: null } },
      { text: "Never touch migrations.", layer: { kind: "LIST", key: "inbox" } },
    ]);
  });

  it("says where each value came from, and what it hides", async () => {
    const project = await scene.project();
    const far = await scene.write("setProjectOverride", {
      project,
      model: "haiku",
      agent: { blueprint: "worker" },
    });
    const near = await scene.write("setTaskOverride", { project, task: "t1", model: "opus" });

    const fields = "revision origins { path candidates { value used layer { kind key revision } } }";
    const layer = { kind: "PROJECT", key: project, revision: far.revision };
    expect(await scene.config({ project, task: "t1", blueprint: "critic" }, fields)).toEqual({
      revision: near.revision,
      origins: [
        {
          path: "/agent",
          candidates: [
            {
              value: { blueprintKey: "critic", profileKey: null },
              used: true,
              layer: { kind: "REQUEST", key: null, revision: 0 },
            },
            { value: { blueprintKey: "worker", profileKey: null }, used: false, layer },
          ],
        },
        {
          path: "/model",
          candidates: [
            { value: "opus", used: true, layer: { kind: "TASK", key: "t1", revision: near.revision } },
            { value: "sonnet", used: false, layer: { kind: "BLUEPRINT", key: "critic", revision: 1 } },
            { value: "haiku", used: false, layer },
          ],
        },
      ],
    });
  });

  it("has a model and instructions with no agent, and nothing when nothing is set", async () => {
    const fields = "agent { name } enabled model systemPrompt tools commitType origins { path }";
    const empty = {
      agent: null,
      enabled: true,
      model: null,
      systemPrompt: null,
      tools: null,
      commitType: null,
      origins: [],
    };
    expect(await scene.config({}, fields)).toEqual(empty);
    await scene.setGlobal({ model: "opus", instructions: "Be brief." });
    expect(await scene.config({}, fields)).toMatchObject({
      agent: null,
      model: "opus",
      systemPrompt: "Be brief.",
    });
  });

  it("uses the list it is given over the task's own, and needs no stored task", async () => {
    const project = await scene.project();
    await scene.write("saveList", {
      project,
      key: "later",
      workingDir: "/srv/shop",
      defaultCommitType: "fix",
    });
    const fields = "workingDir commitType";
    expect(await scene.config({ project, task: "t1" }, fields)).toEqual({
      workingDir: null,
      commitType: "chore",
    });
    for (const task of ["t1", "never-stored"]) {
      expect(await scene.config({ project, list: "later", task }, fields)).toEqual({
        workingDir: "/srv/shop",
        commitType: "fix",
      });
    }
  });

  it("shows an editor what its layer inherits", async () => {
    const project = await scene.project();
    await scene.setGlobal({ model: "global" });
    await scene.write("setProjectOverride", { project, model: "project" });
    await scene.write("saveProfile", { project, blueprint: "critic", model: "profile" });
    await scene.write("setListOverride", { project, list: "inbox", model: "list" });
    await scene.write("setTaskOverride", { project, task: "t1", model: "task" });

    const inherited = {
      REQUEST: "task",
      TASK: "list",
      LIST: "profile",
      PROJECT_PROFILE: "sonnet",
      BLUEPRINT: "project",
      PROJECT: "global",
      GLOBAL: null,
    };
    for (const [beneath, model] of Object.entries(inherited)) {
      expect(await scene.config({ project, task: "t1", blueprint: "critic", beneath }), beneath).toEqual({
        model,
      });
    }
  });

  it("fills variables, and warns of a declared one that is missing", async () => {
    await scene.setGlobal({ instructions: "At most {{lines}} lines of ${language}." });
    const fields = "systemPrompt tools disallowedTools problems { severity code path }";
    expect(
      await scene.config({ blueprint: "critic", variables: { language: "Rust", lines: 5 } }, fields),
    ).toEqual({
      systemPrompt: "You review Rust.\n\nAt most 5 lines of ${language}.",
      tools: ["Read", "Grep"],
      disallowedTools: ["Bash"],
      problems: [],
    });
    expect((await scene.config({ blueprint: "critic" }, fields)).problems).toEqual([
      { severity: "WARNING", code: "MISSING_VARIABLE", path: "/variables/language" },
    ]);
    expect(await scene.configError({ variables: { language: ["Rust"] } })).toMatchObject({
      code: "BAD_USER_INPUT",
      message: expect.stringContaining("variables/language"),
    });
  });

  it("keeps its hash when a value only moves to another layer, and gets it back when an edit is undone", async () => {
    const project = await scene.project();
    const task = { project, task: "t1" };
    const hash = async () => (await scene.config(task, "hash")).hash;
    await scene.write("setListOverride", { project, list: "inbox", model: "opus" });
    const first = await hash();
    await scene.write("setTaskOverride", { ...task, model: "opus" });
    expect(await hash()).toBe(first);
    await scene.write("setTaskOverride", { ...task, instructions: "Hurry." });
    expect(await hash()).not.toBe(first);
    await scene.write("setTaskOverride", { ...task, instructions: " \n" });
    expect(await hash()).toBe(first);
    await scene.write("saveList", { project, key: "inbox", workingDir: "/srv" });
    expect(await hash()).not.toBe(first);
  });

  it("keeps apart the scopes that one request asks for together", async () => {
    const [a, b] = [await scene.project(), await scene.project()];
    await scene.write("saveProfile", { project: a, blueprint: "worker", model: "opus" });
    await scene.write("setListOverride", { project: b, list: "inbox", agent: { blueprint: "critic" } });
    const { data, errors } = await scene.reins.request(
      `query ($a: ID!, $b: ID!) {
        a: effectiveConfig(project: $a, blueprint: "worker") { model }
        b: effectiveConfig(project: $b, blueprint: "worker") { model }
        none: effectiveConfig(project: "nowhere") { model }
        project(key: $b) { task(key: "t1") { effectiveConfig { model } list { effectiveConfig(blueprint: "worker") { model } } } }
      }`,
      { a, b },
    );
    expect(data).toEqual({
      a: { model: "opus" },
      b: { model: null },
      none: null,
      project: { task: { effectiveConfig: { model: "sonnet" }, list: { effectiveConfig: { model: null } } } },
    });
    expect(errors.map((error) => error.path)).toEqual([["none"]]);
  });

  it("names what doesn't exist", async () => {
    const project = await scene.project();
    for (const [args, named] of [
      [{ project: "nowhere" }, 'Project "nowhere"'],
      [{ project, list: "nowhere" }, 'List "nowhere"'],
      [{ blueprint: "nobody" }, 'Blueprint "nobody"'],
      [{ blueprint: "worker", profile: "none" }, 'Profile "none"'],
      [{ profile: "none" }, 'Profile "none"'],
    ]) {
      expect(await scene.configError(args)).toEqual({
        code: "NOT_FOUND",
        message: expect.stringContaining(named),
      });
    }
    expect(await scene.configError({ task: "t1" })).toMatchObject({ code: "BAD_USER_INPUT" });
  });

  it("waits for `atLeast`, and gives up on a revision that never comes", async () => {
    const project = await scene.project();
    const next = (await scene.revision()) + 1;
    const waiting = scene.config({ project, atLeast: next }, "model revision");
    await scene.revision();
    await scene.write("setProjectOverride", { project, model: "opus" });
    expect(await waiting).toEqual({ model: "opus", revision: next });
    expect(await scene.configError({ project, atLeast: next + 1000 })).toMatchObject({
      code: "UNKNOWN_REVISION",
    });
  });
});
