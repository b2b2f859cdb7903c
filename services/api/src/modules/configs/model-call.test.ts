import { randomUUID } from "node:crypto";
import { describe, expect, it } from "vitest";
import { sharedScene } from "../../../test/scene.ts";

const scene = sharedScene();
const CALL = "model fallbackModels parameters";

async function world(definition = {}) {
  const project = await scene.project();
  const { key: blueprint } = await scene.register({ model: "sonnet", ...definition });
  await scene.write("setProjectOverride", { project, agent: { blueprint } });
  const [list, task] = [
    { project, list: "inbox" },
    { project, task: "t1" },
  ];
  return { project, blueprint, list, task };
}

const parametersOf = async (scope) => (await scene.config(scope, "parameters")).parameters;
const set = (parameters) => ({ parameters: { set: parameters } });

describe("parameters", () => {
  it("are merged name by name, and null drops an inherited one", async () => {
    const { project, blueprint, list, task } = await world({
      parameters: {
        topP: 0.9,
        temperature: 1,
        providerOptions: { anthropic: { thinking: { type: "enabled", budget: 1 }, a: 1 } },
      },
    });
    await scene.write("setProjectOverride", { project, ...set({ seed: 7, temperature: 0.1 }) });
    await scene.write("saveProfile", { blueprint, ...set({ maxTurns: 3 }) });
    await scene.write("setListOverride", {
      ...list,
      ...set({ topP: null, providerOptions: { anthropic: { thinking: { type: "off" } } } }),
    });
    const { revision } = await scene.write("setTaskOverride", { ...task, ...set({ temperature: 0 }) });
    await scene.write("setTaskOverride", { ...task, ...set({ stopSequences: ["END"] }) });

    const config = await scene.config(
      task,
      "parameters origins { path candidates { value used layer { kind } setIn { revision } } }",
    );
    expect(config.parameters).toEqual({
      temperature: 0,
      stopSequences: ["END"],
      seed: 7,
      maxTurns: 3,
      providerOptions: { anthropic: { a: 1, thinking: { type: "off" } } },
    });
    expect(config.origins.find(({ path }) => path === "/parameters/temperature").candidates).toMatchObject([
      { layer: { kind: "TASK" }, value: 0, used: true, setIn: { revision } },
      { layer: { kind: "BLUEPRINT" }, value: 1, used: false },
      { layer: { kind: "PROJECT" }, value: 0.1, used: false },
    ]);
    expect((await parametersOf({ ...task, beneath: "TASK" })).temperature).toBe(1);

    await scene.write("setTaskOverride", {
      ...task,
      parameters: { unset: ["/temperature"], set: { providerOptions: null } },
    });
    expect(await parametersOf(task)).toEqual({
      temperature: 1,
      stopSequences: ["END"],
      seed: 7,
      maxTurns: 3,
    });
    const { override } = await scene.write(
      "setTaskOverride",
      { ...task, parameters: null },
      "override { revision }",
    );
    expect(override).toBeNull();
  });

  it.each([
    [set({ temprature: 1 }), "/parameters/temprature", 'The nearest is "temperature"'],
    [set({ max_tokens: 1 }), "/parameters/max_tokens", 'The nearest is "maxOutputTokens"'],
    [set({ temperature: "0.5" }), "/parameters/temperature", "a number from 0 to 2"],
    [set({ maxTurns: 1.5 }), "/parameters/maxTurns", "a whole number of at least 1"],
    [
      set({ providerOptions: { store: true } }),
      "/parameters/providerOptions/store",
      "an object for each provider",
    ],
    [set({ providerOptions: { a: { key: { $secret: "x" } } } }), "/parameters", "can't hold a secret"],
    [
      set({ providerOptions: { openai: { api_base: "x" } } }),
      "/parameters/providerOptions/openai/api_base",
      "or where to",
    ],
    [
      set({ providerOptions: { ["p".repeat(201)]: { a: 1 } } }),
      "/parameters/providerOptions",
      "up to 200 characters",
    ],
    [{ parameters: { unset: ["/top_p"] } }, "/parameters/top_p", 'The nearest is "topP"'],
    [{ parameters: { unset: ["/stopSequences/0"] } }, "/parameters/unset/0", "must point to a parameter"],
    [{ fallbackModels: ["a", " "] }, "/fallbackModels/1", "can't be blank"],
  ])("are checked on every write: %#", async (input, path, words) => {
    const refusal = { code: "BAD_USER_INPUT", path, message: expect.stringContaining(words) };
    expect(await scene.refusal("setGlobalOverride", input)).toEqual(refusal);
    if (input.parameters?.unset) return;
    const whole = { ...input, parameters: input.parameters?.set };
    expect(await scene.refusal("registerBlueprint", { key: "a", name: "A", ...whole })).toEqual(refusal);
    expect(
      await scene.refusal("applyConfig", { document: { format: 1, global: { override: whole } } }),
    ).toEqual({
      ...refusal,
      path: `/document/global/override${path}`,
    });
  });

  it("are locked one by one, also where the lock says that there is none", async () => {
    const { project, list, task } = await world({ parameters: { temperature: 1, topK: 5 } });
    await scene.write("setTaskOverride", {
      ...task,
      ...set({ seed: 1, providerOptions: { openai: { store: true } } }),
    });
    const locks = ["/parameters/temperature", "/parameters/seed", "/parameters/providerOptions"];
    const parameters = { temperature: 0.2, seed: null, providerOptions: { openai: { user: "shop" } } };
    await scene.write("setProjectOverride", { project, ...set(parameters), locks });
    expect(await parametersOf(task)).toEqual({
      temperature: 0.2,
      topK: 5,
      providerOptions: parameters.providerOptions,
    });

    for (const [sent, path] of [
      [{ temperature: null }, "/parameters/temperature"],
      [{ providerOptions: { google: { a: 1 } } }, "/parameters/providerOptions/google/a"],
    ])
      expect(await scene.refusal("setListOverride", { ...list, ...set(sent) })).toMatchObject({
        code: "LOCKED",
        path,
      });
    await scene.write("setTaskOverride", { ...task, parameters: { set: { topK: 9 }, unset: ["/seed"] } });
    const editor = await scene.as({ role: "EDITOR" });
    expect((await editor.refusal("setProjectOverride", { project, ...set({ seed: 2 }) })).code).toBe(
      "LOCKED",
    );
    await editor.write("setProjectOverride", { project, ...set({ topP: 1 }) });
  });

  it("are held by their lock in a provider's spelling too", async () => {
    const { project, list, task } = await world();
    const longer = set({ providerOptions: { openai: { max_completion_tokens: 99_999 } } });
    await scene.write("setTaskOverride", { ...task, ...longer });
    await scene.write("setProjectOverride", {
      project,
      ...set({ maxOutputTokens: 10 }),
      locks: ["/parameters/maxOutputTokens"],
    });
    expect(await parametersOf(task)).toEqual({ maxOutputTokens: 10 });
    expect((await scene.refusal("setListOverride", { ...list, ...longer })).code).toBe("LOCKED");
  });

  it("are each a field of their own in the history, the impact and a revert", async () => {
    const { list, task } = await world({ parameters: { topP: 0.5 } });
    const DIFFERENCES = "differences { path before after setToNull }";
    const input = { ...list, ...set({ temperature: 0.3, topP: null }), fallbackModels: [] };
    const { revision, impact } = await scene.write(
      "setListOverride",
      input,
      `impact { changedTasks targets { ${DIFFERENCES} } }`,
    );
    const temperature = { path: "/parameters/temperature", before: null, after: 0.3, setToNull: null };
    expect(impact.changedTasks).toBe(1);
    expect(impact.targets[0].differences).toEqual([
      temperature,
      { path: "/parameters/topP", before: 0.5, after: null, setToNull: null },
    ]);
    const { commit } = await scene.query(
      `{ commit(revision: ${revision}) { changes { nodes { ${DIFFERENCES} } } } }`,
    );
    expect(commit.changes.nodes[0].differences).toEqual([
      { path: "/fallbackModels", before: null, after: [], setToNull: null },
      temperature,
      { path: "/parameters/topP", before: null, after: null, setToNull: "AFTER" },
    ]);

    await scene.write("setListOverride", { ...list, ...set({ seed: 4 }) });
    await scene.write("revert", { revision });
    expect(await parametersOf(task)).toEqual({ topP: 0.5, seed: 4 });
  });

  it("tell projects and tasks apart in an impact", async () => {
    const { project, blueprint, list } = await world();
    await scene.write("setTaskOverride", { ...list, task: "a", ...set({ seed: 1 }) });
    await scene.write("setTaskOverride", { ...list, task: "b", ...set({ topK: 1 }) });
    const { impact } = await scene.write(
      "saveProfile",
      { project, blueprint, ...set({ seed: 2 }) },
      "impact { changedTasks shieldedTasks }",
    );
    expect(impact).toEqual({ changedTasks: 2, shieldedTasks: 1 });
  });
});

describe("fallback models", () => {
  it("come whole from the nearest layer, and an empty list means none", async () => {
    const { list, task } = await world({ fallbackModels: ["opus", "haiku"] });
    expect((await scene.config(task, CALL)).fallbackModels).toEqual(["opus", "haiku"]);
    const { warnings } = await scene.write("setListOverride", {
      ...list,
      fallbackModels: [" haiku", "haiku", "hayku"],
    });
    expect(warnings).toMatchObject([{ code: "UNKNOWN_MODEL", path: "/fallbackModels/1" }]);
    expect((await scene.config(task, CALL)).fallbackModels).toEqual(["haiku", "hayku"]);
    await scene.write("setTaskOverride", { ...task, fallbackModels: [] });
    expect((await scene.config(task, CALL)).fallbackModels).toEqual([]);
  });

  it("are replaced once retired, and count as a use of the model", async () => {
    const old = `old-${randomUUID()}`;
    const { blueprint, list, task } = await world({ fallbackModels: [old, "opus", "haiku"] });
    await scene.write("replaceModel", { from: old, to: "haiku" });
    expect((await scene.config(task, CALL)).fallbackModels).toEqual(["haiku", "opus"]);
    const { warnings } = await scene.write("setListOverride", { ...list, fallbackModels: ["opus", old] });
    expect(warnings).toMatchObject([{ code: "RETIRED_MODEL", path: "/fallbackModels/1" }]);
    const { modelUsage } = await scene.query(
      `{ modelUsage(model: "${old}") { places { layer blueprintKey path } } }`,
    );
    expect(modelUsage[0].places).toEqual([
      { layer: "BLUEPRINT", blueprintKey: blueprint, path: "/fallbackModels/0" },
      { layer: "LIST", blueprintKey: null, path: "/fallbackModels/1" },
    ]);
  });

  it("are held by a lock on the model, in its own layer too", async () => {
    const { project, list, task } = await world({ fallbackModels: ["opus"] });
    await scene.write("setListOverride", { ...list, fallbackModels: ["opus"] });
    await scene.write("setProjectOverride", { project, model: "haiku", locks: ["/model"] });
    expect(await scene.config(task, CALL)).toMatchObject({ model: "haiku", fallbackModels: [] });
    expect(await scene.refusal("setTaskOverride", { ...task, fallbackModels: ["opus"] })).toMatchObject({
      code: "LOCKED",
      path: "/fallbackModels",
    });
    const editor = await scene.as({ role: "EDITOR", projects: [project] });
    expect((await editor.refusal("setProjectOverride", { project, fallbackModels: ["opus"] })).code).toBe(
      "LOCKED",
    );
    await editor.write("setListOverride", { ...list, fallbackModels: null });
  });
});

describe("the whole request", () => {
  const outputSchema = {
    type: "object",
    properties: { reasoning: { type: "string" }, answer: { type: "string" } },
  };
  const messages = [
    { role: "USER", content: "I am {name}." },
    { role: "ASSISTANT", content: "Hello." },
  ];
  const FIELDS = `hash templateHash variables ${CALL} messages { role content } outputSchema`;

  it("is filled, hashed and kept by a run, with the schema's keys in their order", async () => {
    const { task } = await world({
      messages,
      outputSchema,
      variables: ["name"],
      parameters: { seed: 1 },
      fallbackModels: ["opus"],
    });
    const [template, filled] = [
      await scene.config(task, FIELDS),
      await scene.config({ ...task, variables: { name: "Ada" } }, FIELDS),
    ];
    expect(template).toMatchObject({ messages, templateHash: template.hash, variables: ["name"] });
    expect([filled.messages[0].content, filled.templateHash]).toEqual(["I am Ada.", template.hash]);
    expect(filled.hash).not.toBe(template.hash);
    const { run } = await scene.write(
      "startRun",
      { ...task, variables: { name: "Ada" } },
      `run { config { ${FIELDS} } }`,
    );
    expect(JSON.stringify(run.config)).toBe(JSON.stringify(filled));
    expect(JSON.stringify(filled.outputSchema)).toBe(JSON.stringify(outputSchema));
  });

  it("leaves a definition that uses none of it at its version", async () => {
    const plain = await scene.register();
    expect(
      await scene.register({
        key: plain.key,
        messages: [],
        parameters: { providerOptions: {} },
        outputSchema: null,
      }),
    ).toEqual(plain);
    const ordered = await scene.register({ key: plain.key, parameters: { seed: 1, topK: 2 } });
    expect(await scene.register({ key: plain.key, parameters: { topK: 2, seed: 1 } })).toEqual(ordered);
    expect(ordered.version).not.toBe(plain.version);
  });

  it("is exported and applied, and a document that never named a field leaves it alone", async () => {
    const { project, list, task } = await world();
    const documentWith = (override) => ({
      format: 1,
      projects: { [project]: { lists: { inbox: { override } } } },
    });
    await scene.write("applyConfig", { document: documentWith({ model: "opus" }) });
    const call = { fallbackModels: [], parameters: { temperature: 0, topP: null } };
    await scene.write("setListOverride", { ...list, ...call, ...set(call.parameters) });
    await scene.write("applyConfig", { document: documentWith({ model: "haiku" }) });
    expect(await scene.exported({ project })).toMatchObject(documentWith({ model: "haiku", ...call }));

    await scene.write("applyConfig", {
      document: documentWith({ fallbackModels: [], parameters: { seed: 3 } }),
    });
    expect(await scene.config(task, CALL)).toEqual({
      model: "sonnet",
      fallbackModels: [],
      parameters: { temperature: 0, seed: 3 },
    });
  });

  it("has no provider's option that an apply pieced together from two", async () => {
    const { project } = await world();
    const parameters = (thinking) => ({ providerOptions: { anthropic: { thinking } } });
    const input = (thinking) => ({
      document: { format: 1, projects: { [project]: { override: { parameters: parameters(thinking) } } } },
    });
    await scene.write("applyConfig", input({ type: "enabled" }));
    await scene.write("setProjectOverride", { project, ...set(parameters({ type: "enabled", budget: 9 })) });
    expect(await scene.refusal("applyConfig", input({ type: "disabled" }))).toMatchObject({
      code: "CONFLICT",
      path: `/document/projects/${project}/override/parameters/providerOptions/anthropic/thinking`,
    });
  });

  it("is the same in a duplicated profile, though the copy lies over another", async () => {
    const { project, blueprint } = await world({ parameters: { topK: 1 }, fallbackModels: ["opus"] });
    await scene.write("saveProfile", { blueprint, ...set({ seed: 1, topK: 2 }), fallbackModels: ["haiku"] });
    await scene.write("saveProfile", { blueprint, key: "careful", ...set({ temperature: 0 }) });
    const { warnings } = await scene.write("duplicateProfile", {
      project,
      blueprint,
      key: "careful",
      newKey: "copy",
    });
    expect([warnings, await scene.config({ project, blueprint, profile: "copy" }, CALL)]).toEqual([
      [],
      { model: "sonnet", fallbackModels: ["opus"], parameters: { temperature: 0, topK: 1 } },
    ]);
  });
});
