import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { endsWith, sharedScene } from "../../../test/scene.ts";

const scene = sharedScene();

describe("the effectiveConfig subscription", () => {
  it("gives the configuration at once, then follows every layer", async () => {
    const project = await scene.project();
    const config = scene.watchConfig({ project, task: "t1" }, "model enabled agent { blueprintKey }");
    expect(await config.next()).toEqual({ model: null, enabled: true, agent: null });

    await scene.setGlobal({ model: "global" });
    expect(await config.next()).toMatchObject({ model: "global" });
    await scene.write("saveList", { project, key: "other" });
    await scene.write("setListOverride", { project, list: "other", model: "other" });
    for (const [name, input, expected] of [
      ["setProjectOverride", { agent: { blueprint: "judge" } }, { agent: { blueprintKey: "judge" } }],
      ["saveProfile", { blueprint: "judge", model: "profile" }, { model: "profile" }],
      ["setAgentEnabled", { blueprint: "judge", enabled: false }, { enabled: false }],
      ["setListOverride", { list: "inbox", model: "list" }, { model: "list" }],
      ["saveTask", { key: "t1", list: "other" }, { model: "other" }],
      ["setTaskOverride", { task: "t1", model: "task" }, { model: "task" }],
      ["deleteTask", { key: "t1" }, { model: "profile" }],
    ]) {
      await scene.write(name, { project, ...input });
      expect(await config.next(), name).toMatchObject(expected);
    }
  });

  it("stays quiet unless a selected field other than `revision` changes", async () => {
    const list = { project: await scene.project(), list: "inbox" };
    const models = scene.watchConfig(list, "at: revision ... on EffectiveConfig { model }");
    const prompts = scene.watchConfig(list, "instructions");
    await Promise.all([models.next(), prompts.next()]);

    await scene.write("setListOverride", { ...list, instructions: "Hurry." });
    expect(await prompts.next()).toEqual({ instructions: "Hurry." });
    const { revision } = await scene.write("setListOverride", { ...list, model: "opus" });
    expect(await models.next()).toEqual({ at: revision, model: "opus" });
  });

  it("ends with NOT_FOUND when its list or project is deleted, or was never there", async () => {
    const project = await scene.project();
    const [ofList, ofProject] = [
      scene.watchConfig({ project, list: "inbox" }),
      scene.watchConfig({ project }),
    ];
    await Promise.all([ofList.next(), ofProject.next()]);
    await scene.write("deleteList", { project, key: "inbox", force: true });
    await expect(ofList.next()).rejects.toMatchObject(endsWith("NOT_FOUND"));
    await scene.query(
      `mutation { deleteProject(input: { key: "${project}" }) { deleted } saveProject(input: { key: "${project}" }) { revision } }`,
    );
    await expect(ofProject.next()).rejects.toMatchObject(endsWith("NOT_FOUND"));
    await expect(scene.watchConfig({ project: "nowhere" }).next()).rejects.toMatchObject(
      endsWith("NOT_FOUND"),
    );
  });

  it("catches up with the query after each of many random writes", async () => {
    const project = await scene.project();
    await scene.write("saveList", { project, key: "other" });
    const maybe = (...values) => fc.constantFrom(undefined, null, ...values);
    const [blueprint, list, task] = [
      fc.constantFrom("planner", "intake"),
      fc.constantFrom("inbox", "other"),
      fc.constantFrom("t1", "t2"),
    ];
    const fields = {
      model: maybe("opus", "haiku"),
      instructions: maybe("One.", "Two."),
      keepInherited: maybe(true),
    };
    const agent = fc.option(fc.record({ blueprint, profile: maybe("fast") }));
    const key = fc.constantFrom("default", "fast");
    const writes = Object.entries({
      setProjectOverride: { agent, ...fields },
      setListOverride: { list, agent, ...fields },
      setTaskOverride: { task, list, agent, ...fields },
      saveProfile: {
        blueprint,
        key,
        project: fc.constantFrom(project, null),
        isDefault: maybe(true),
        ...fields,
      },
      deleteProfile: { blueprint, key, force: fc.constant(true) },
      setAgentEnabled: { blueprint, enabled: maybe(false) },
      deleteTask: { key: task },
    }).map(([name, input]) => fc.tuple(fc.constant(name), fc.record(input)));

    const selection = "hash origins { path candidates { value used layer { kind key } } } problems { code }";
    const watched = [{ task: "t1" }, { task: "t2", blueprint: "planner" }, { list: "other" }].map((scope) => {
      const args = { project, ...scope };
      return { args, stream: scene.watchConfig(args, selection) };
    });
    for (const each of watched) each.latest = await each.stream.next();

    let pushes = 0;
    for (const [name, input] of fc.sample(fc.oneof(...writes), { seed: 1207, numRuns: 80 })) {
      await scene.attempt(name, { project, ...input });
      for (const each of watched) {
        const now = await scene.config(each.args, selection);
        if (JSON.stringify(now) === JSON.stringify(each.latest)) continue;
        each.latest = await each.stream.next();
        expect(each.latest).toEqual(now);
        pushes++;
      }
    }
    expect(pushes).toBeGreaterThan(30);
  });
});
