import { randomUUID } from "node:crypto";
import { describe, expect, it } from "vitest";
import { sharedScene } from "../../../test/scene.ts";

const scene = sharedScene();
const fresh = (name = "policy") => `${name}-${randomUUID().slice(0, 8)}`;
const include = (key) => `{{> ${key}}}`;

async function snippet(text, more = {}) {
  const key = fresh();
  await scene.write("saveSnippet", { key, text, ...more });
  return key;
}

const promptOf = async (args, as = scene) => (await as.config(args, "systemPrompt")).systemPrompt;
const codes = (problems) => problems.map(({ code }) => code);
const SEGMENTS = "segments { text snippetKey isProjectText }";
const own = (text) => ({ text, snippetKey: null, isProjectText: false });

describe("an include", () => {
  it("is expanded in prompts, messages, instructions and snippets, before variables", async () => {
    const inner = await snippet("30 days, {name}");
    const outer = await snippet(`Refund within {{>${inner} }}.`);
    const project = await scene.project();
    const { key: blueprint } = await scene.register({
      prompt: `Hello {name}. ${include(outer)}`,
      messages: [{ role: "USER", content: `Is it ${include(inner)}?` }],
      variables: ["name"],
    });
    await scene.write("setTaskOverride", { project, task: "t1", instructions: include(inner) });

    const name = `Ada ${include(inner)}`;
    const config = await scene.config(
      { project, task: "t1", blueprint, variables: { name } },
      `systemPrompt problems { code } promptParts { ${SEGMENTS} } messages { role content ${SEGMENTS} }`,
    );
    const filled = { text: `30 days, ${name}`, snippetKey: inner, isProjectText: false };
    const ofOuter = (text) => ({ text, snippetKey: outer, isProjectText: false });
    expect(config).toEqual({
      systemPrompt: `Hello ${name}. Refund within 30 days, ${name}.\n\n30 days, ${name}`,
      problems: [],
      promptParts: [
        { segments: [own(`Hello ${name}. `), ofOuter("Refund within "), filled, ofOuter(".")] },
        { segments: [filled] },
      ],
      messages: [
        { role: "USER", content: `Is it 30 days, ${name}?`, segments: [own("Is it "), filled, own("?")] },
      ],
    });
  });

  it("keeps its segments adding up where a placeholder runs over their edge", async () => {
    const key = await snippet("name");
    const { key: blueprint } = await scene.register({ prompt: `a { ${include(key)}} {${include(key)}} z` });
    const { promptParts } = await scene.config(
      { blueprint, variables: { name: "Ada" } },
      `promptParts { text ${SEGMENTS} }`,
    );
    expect(promptParts[0].text).toBe("a { name} Ada z");
    expect(promptParts[0].segments.map(({ text }) => text).join("")).toBe("a { name} Ada z");
  });

  it("stays as written, with a warning, until its snippet exists", async () => {
    const key = fresh();
    const prompt = `${include(key)} {{\\> ${key}}} {{#each rows}}`;
    const { warnings } = await scene.write("registerBlueprint", { key, name: "Sample", prompt });
    expect(warnings).toMatchObject([{ code: "UNKNOWN_SNIPPET", path: "/prompt" }]);
    const configs = scene.watchConfig({ blueprint: key }, "systemPrompt problems { code severity }");
    expect(await configs.next()).toEqual({
      systemPrompt: prompt,
      problems: [{ code: "UNKNOWN_SNIPPET", severity: "WARNING" }],
    });
    await scene.write("startRun", { blueprint: key });

    await scene.write("saveSnippet", { key, text: "$& here" });
    expect(await configs.next()).toEqual({
      systemPrompt: `$& here ${include(key)} {{#each rows}}`,
      problems: [],
    });
    await configs.close();
  });

  it("of an empty snippet leaves no blank line", async () => {
    const [key, project] = [await snippet(""), await scene.project()];
    const { key: blueprint } = await scene.register({ prompt: "Help." });
    await scene.write("setProjectOverride", { project, instructions: include(key) });
    expect(await promptOf({ project, blueprint })).toBe("Help.");
  });
});

describe("one edit", () => {
  it("shows its impact, reaches every worker that includes it, and is taken back by one revert", async () => {
    const key = await snippet("Be brief.", { overridable: true });
    const outer = await snippet(`Rules: ${include(key)}`);
    const [shop, shielded] = [await scene.project(), await scene.project()];
    const agents = [
      await scene.register({ prompt: include(key) }),
      await scene.register({ prompt: include(outer) }),
    ];
    const bystander = await scene.register({ prompt: "Other." });
    await scene.write("saveSnippet", { key, project: shielded, text: "Be warm." });
    await scene.write("setListOverride", {
      project: shop,
      list: "inbox",
      agent: { blueprint: agents[0].key },
    });
    const workers = agents.map((it) =>
      scene.watchConfig({ project: shop, blueprint: it.key }, "systemPrompt hash"),
    );
    const before = await Promise.all(workers.map((it) => it.next()));
    const { hash } = await scene.config({ project: shop, blueprint: bystander.key }, "hash");

    const editor = await scene.as({ role: "EDITOR" });
    const IMPACT =
      "impact { shielded changedTasks changedAgents targets(first: 500) { projectKey taskKey blueprintKey differences { path before after } } }";
    const { impact } = await editor.write("saveSnippet", { key, text: "Be exact.", dryRun: true }, IMPACT);
    const projects = (await scene.query("{ projects { totalCount } }")).projects.totalCount;
    expect(impact).toMatchObject({ changedTasks: 1, shielded: 2, changedAgents: 2 * (projects - 1) });
    expect(impact.targets.map(({ projectKey }) => projectKey)).not.toContain(shielded);
    expect(impact.targets).toContainEqual({
      projectKey: shop,
      taskKey: null,
      blueprintKey: agents[1].key,
      differences: [{ path: "/basePrompt", before: "Rules: Be brief.", after: "Rules: Be exact." }],
    });

    const { revision } = await editor.write("saveSnippet", { key, text: "Be exact." });
    const after = await Promise.all(workers.map((it) => it.next()));
    expect(after.map(({ systemPrompt }) => systemPrompt)).toEqual(["Be exact.", "Rules: Be exact."]);
    expect(await promptOf({ project: shielded, blueprint: agents[1].key })).toBe("Rules: Be warm.");
    expect((await scene.config({ project: shop, blueprint: bystander.key }, "hash")).hash).toBe(hash);

    await editor.write("revert", { revision });
    expect(await Promise.all(workers.map((it) => it.next()))).toEqual(before);
    await Promise.all(workers.map((it) => it.close()));
  });

  it("counts the tasks whose own instructions include it, and no others", async () => {
    const [key, project] = [await snippet("One."), await scene.project()];
    await scene.write("setTaskOverride", { project, task: "a", list: "inbox", instructions: "Plain." });
    await scene.write("setTaskOverride", { project, task: "b", list: "inbox", instructions: include(key) });
    await scene.write("setTaskOverride", { project, task: "c", list: "inbox", instructions: "Plain too." });
    const { impact } = await scene.write(
      "saveSnippet",
      { key, text: "Two." },
      "impact { targets { taskKey } }",
    );
    expect(impact.targets).toEqual([{ taskKey: "b" }]);
  });

  it("is in the history, the past and a run's drift, and no pin holds it back", async () => {
    const [key, project] = [await snippet("One."), await scene.project()];
    const { key: blueprint } = await scene.register({ path: "a.md", prompt: `Say ${include(key)}` });
    await scene.write("saveProfile", { blueprint, blueprintVersion: "v1" });
    const { run } = await scene.write("startRun", { project, blueprint }, "run { id }");
    const { revision } = await scene.write("saveSnippet", { key, text: "Two." });
    await scene.write("saveSnippet", { key, overridable: true });
    await snippet("Unrelated.");

    expect(await promptOf({ project, blueprint, asOf: revision - 1 })).toBe("Say One.");
    const { promptParts } = await scene.config(
      { project, blueprint },
      "promptParts { segments { text setIn { revision } } }",
    );
    expect(promptParts[0].segments[1]).toEqual({ text: "Two.", setIn: { revision } });
    const read = await scene.query(`{
      run(id: "${run.id}") { config { promptParts { ${SEGMENTS} } } drift { path after } }
      configChange(project: "${project}", blueprint: "${blueprint}") { previous }
      history(snippet: "${key}") { nodes { changes { nodes { kind snippetKey differences { path before after } } } } }
    }`);
    expect(read.run).toEqual({
      config: {
        promptParts: [{ segments: [own("Say "), { text: "One.", snippetKey: key, isProjectText: false }] }],
      },
      drift: [{ path: "/basePrompt", after: "Say Two." }],
    });
    expect(read.configChange).toEqual({ previous: revision });
    expect(read.history.nodes.map(({ changes }) => changes.nodes)).toEqual(
      [
        { path: "/overridable", before: false, after: true },
        { path: "/text", before: "One.", after: "Two." },
        { path: "/text", before: null, after: "One." },
      ].map((difference) => [{ kind: "SNIPPET", snippetKey: key, differences: [difference] }]),
    );
  });
});

describe("a project's own text", () => {
  it("needs an overridable snippet, and is kept unused while that isn't", async () => {
    const [key, project] = [await snippet("Global."), await scene.project()];
    const { key: blueprint } = await scene.register({ prompt: include(key) });
    const text = { key, project, text: "Ours." };
    expect((await scene.refusal("saveSnippet", text)).code).toBe("LOCKED");
    expect((await scene.refusal("saveSnippet", { ...text, key: fresh() })).code).toBe("NOT_FOUND");

    const listed = async () =>
      (
        await scene.query(
          `{ snippets(project: "${project}", search: "${key}") { nodes { text project { key } } } }`,
        )
      ).snippets.nodes;
    await scene.write("saveSnippet", { key, overridable: true });
    await scene.write("saveSnippet", text);
    expect([await promptOf({ project, blueprint }), await promptOf({ blueprint })]).toEqual([
      "Ours.",
      "Global.",
    ]);
    expect(await listed()).toEqual([{ text: "Ours.", project: { key: project } }]);

    const { warnings, revision } = await scene.write("saveSnippet", { key, overridable: false });
    expect(codes(warnings)).toEqual(["UNUSED_PROJECT_TEXT"]);
    expect(await promptOf({ project, blueprint })).toBe("Global.");
    expect(await listed()).toEqual([{ text: "Global.", project: null }]);
    await scene.write("revert", { revision });
    expect(await promptOf({ project, blueprint })).toBe("Ours.");

    await scene.write("saveSnippet", { key, project, text: null });
    expect(await promptOf({ project, blueprint })).toBe("Global.");
  });

  it("goes and comes back with its project", async () => {
    const [key, project] = [await snippet("Global.", { overridable: true }), await scene.project()];
    await scene.write("saveSnippet", { key, project, text: "Ours." });
    await scene.write("saveSnippet", { key, overridable: false });
    const { revision } = await scene.write("deleteProject", { key: project, force: true });
    await scene.write("revert", { revision });
    expect(
      (await scene.query(`{ snippet(key: "${key}", project: "${project}") { text } }`)).snippet.text,
    ).toBe("Ours.");
  });
});

describe("a write is refused", () => {
  it("that closes a circle, in the global texts or in one project's", async () => {
    const [a, b, project] = [
      await snippet("A"),
      await snippet("B", { overridable: true }),
      await scene.project(),
    ];
    expect((await scene.refusal("saveSnippet", { key: a, text: include(a) })).message).toContain(
      `"${a}" → "${a}"`,
    );
    await scene.write("saveSnippet", { key: b, project, text: include(a) });
    expect(await scene.refusal("saveSnippet", { key: a, text: include(b) })).toMatchObject({
      code: "BAD_USER_INPUT",
      path: "/text",
      message: expect.stringContaining(
        `With the texts of project "${project}": Snippets can't include each other`,
      ),
    });
  });

  it("that uncovers a circle by deleting a project's text, or by making it count again", async () => {
    const [a, b] = [await snippet("A", { overridable: true }), await snippet("B", { overridable: true })];
    const project = await scene.project();
    await scene.write("saveSnippet", { key: a, project, text: "Own A" });
    await scene.write("saveSnippet", { key: b, project, text: include(a) });
    await scene.write("saveSnippet", { key: a, text: include(b) });
    expect((await scene.refusal("deleteSnippet", { key: a, project })).message).toContain("circle");
    expect((await scene.refusal("saveSnippet", { key: a, overridable: false })).message).toContain("circle");
  });

  it("that makes a sixth level, from either end", async () => {
    const chain = [await snippet("End.")];
    while (chain.length < 5) chain.push(await snippet(include(chain.at(-1))));
    const { key: blueprint } = await scene.register({ prompt: include(chain[4]) });
    expect(await promptOf({ blueprint })).toBe("End.");
    for (const input of [
      { key: fresh(), text: include(chain[4]) },
      { key: chain[0], text: include(await snippet("Deeper.")) },
    ])
      expect((await scene.refusal("saveSnippet", input)).message).toContain("nested 5 levels deep");
  });

  it("whose snippets would multiply to a vast size", async () => {
    const leaf = await snippet("x");
    const ten = await snippet(include(leaf).repeat(10));
    const tooMany = await scene.refusal("saveSnippet", { key: fresh(), text: include(ten).repeat(900) });
    expect(tooMany).toMatchObject({
      code: "LIMIT_EXCEEDED",
      message: expect.stringContaining("1,000 includes"),
    });

    const prompt = include(ten).repeat(50);
    const { key: blueprint } = await scene.register({ prompt });
    const grown = await scene.refusal("saveSnippet", { key: leaf, text: "x".repeat(10_000) });
    expect(grown.message).toMatch(new RegExp(`would break blueprint "${blueprint}".*2 MiB`));
    const project = await scene.project();
    expect(
      (await scene.refusal("setProjectOverride", { project, instructions: prompt.repeat(3) })).path,
    ).toBe("/instructions");
    expect(
      (await scene.refusal("registerBlueprint", { key: fresh(), name: "Vast", prompt: prompt.repeat(3) }))
        .path,
    ).toBe("/prompt");
  });

  it("but not for one project's instructions, whose config then has an error that refuses runs", async () => {
    const [key, project] = [await snippet("x"), await scene.project()];
    const instructions = include(key).repeat(500);
    await scene.write("setProjectOverride", { project, instructions });
    const { revision } = await scene.write("saveSnippet", { key, text: "x".repeat(10_000) });
    expect(await scene.config({ project }, "instructions problems { code severity }")).toEqual({
      instructions,
      problems: [{ code: "PROMPT_TOO_LARGE", severity: "ERROR" }],
    });
    expect((await scene.refusal("startRun", { project })).code).toBe("PROMPT_TOO_LARGE");
    await scene.write("revert", { revision });
  });

  it("by an editor, of a global text that locked instructions include", async () => {
    const [inner, project] = [await snippet("Inner.", { overridable: true }), await scene.project()];
    const outer = await snippet(include(inner));
    await scene.write("setProjectOverride", {
      project,
      instructions: include(outer),
      locks: ["/instructions"],
    });
    const editor = await scene.as({ role: "EDITOR" });
    for (const [name, input] of [
      ["saveSnippet", { key: inner, text: "Other." }],
      ["saveSnippet", { key: outer, overridable: true }],
      ["deleteSnippet", { key: outer, force: true }],
    ])
      expect((await editor.refusal(name, input)).code).toBe("LOCKED");
    await editor.write("saveSnippet", { key: inner, project, text: "Ours." });
    await scene.write("saveSnippet", { key: inner, text: "Other." });
  });

  it.each([
    [{ key: "two words" }, "/key"],
    [{ key: "k", text: "x".repeat(300_000) }, "/text"],
    [{ key: "k", text: include("unknown").repeat(1001) }, "/text"],
    [{ key: "k", text: Array.from({ length: 101 }, (_, index) => include(`s${index}`)).join() }, "/text"],
  ])("with a bad key or too much text: %#", async (input, path) => {
    expect((await scene.refusal("saveSnippet", input)).path).toBe(path);
  });
});

describe("deleting a snippet", () => {
  it("that is included is IN_USE, and usedBy says where", async () => {
    const [key, project] = [await snippet("Text.", { overridable: true }), await scene.project()];
    const outer = await snippet(include(key));
    const { key: blueprint } = await scene.register({
      prompt: `{{\\> ${key}}}`,
      messages: [
        { role: "USER", content: "Hi" },
        { role: "ASSISTANT", content: `\n${include(key)}` },
      ],
    });
    await scene.write("saveProfile", { project, blueprint, instructions: include(key) });
    await scene.write("setTaskOverride", { project, task: "t1", instructions: `{{>${key}}}` });
    await scene.write("setListOverride", { project, list: "inbox", instructions: include(`${key}x`) });

    const query = `{ snippet(key: "${key}") { usedByCount usedBy { layer projectKey taskKey blueprintKey snippetKey path } } }`;
    const nowhere = { projectKey: null, taskKey: null, blueprintKey: null, snippetKey: null };
    expect((await scene.query(query)).snippet).toEqual({
      usedByCount: 4,
      usedBy: [
        { ...nowhere, layer: "GLOBAL", snippetKey: outer, path: "/text" },
        { ...nowhere, layer: "BLUEPRINT", blueprintKey: blueprint, path: "/messages/1" },
        {
          ...nowhere,
          layer: "PROJECT_PROFILE",
          projectKey: project,
          blueprintKey: blueprint,
          path: "/instructions",
        },
        { ...nowhere, layer: "TASK", projectKey: project, taskKey: "t1", path: "/instructions" },
      ],
    });
    const stranger = await scene.as({ role: "VIEWER", projects: [await scene.project()] });
    expect((await stranger.query(query)).snippet.usedByCount).toBe(2);
    expect(await scene.refusal("deleteSnippet", { key })).toMatchObject({
      code: "IN_USE",
      message: expect.stringContaining("included by 4 texts"),
    });
  });

  it("by a revert is refused only for the texts that have included it since", async () => {
    const [key, project] = [fresh(), await scene.project()];
    await scene.write("setProjectOverride", { project, instructions: include(key) });
    const { revision } = await scene.write("saveSnippet", { key, text: "Oops." });
    const later = await scene.write("setListOverride", {
      project,
      list: "inbox",
      instructions: include(key),
    });
    expect((await scene.refusal("revert", { revision })).code).toBe("IN_USE");
    await scene.write("revert", { revision: later.revision });
    await scene.write("revert", { revision });
    expect(await promptOf({ project })).toBe(include(key));
  });

  it("with force takes the projects' texts along, and a revert brings all back", async () => {
    const [key, project] = [await snippet("Global.", { overridable: true }), await scene.project()];
    await scene.write("saveSnippet", { key, project, text: "Ours." });
    expect((await scene.refusal("deleteSnippet", { key })).message).toContain(
      "a text of its own in 1 project",
    );
    await scene.write("setProjectOverride", { project, instructions: include(key) });
    const { revision, warnings } = await scene.write("deleteSnippet", { key, force: true });
    expect([codes(warnings), await promptOf({ project })]).toEqual([["UNKNOWN_SNIPPET"], include(key)]);
    await scene.write("revert", { revision });
    expect(await promptOf({ project })).toBe("Ours.");
  });
});

describe("a token with hidePrompts", () => {
  async function world() {
    const [hidden, slot] = [await snippet("zebra"), await snippet("giraffe", { overridable: true })];
    const project = await scene.project();
    const customer = await scene.as({ role: "EDITOR", projects: [project], hidePrompts: true });
    return { hidden, slot, project, customer };
  }

  it("reads no global text, by any way", async () => {
    const { hidden, slot, project, customer } = await world();
    const { key: blueprint } = await scene.register({
      prompt: `${include(hidden)} ${include(slot)}`,
      messages: [{ role: "USER", content: include(hidden) }],
    });
    const IMPACT = "impact { targets { differences { path before after } } }";
    const written = [
      await customer.write("setProjectOverride", { project, instructions: `Mine. ${include(slot)}` }, IMPACT),
    ];
    const TEXTS = `instructions systemPrompt promptParts { text ${SEGMENTS} } messages { content ${SEGMENTS} } origins { candidates { value } }`;
    const before = await customer.config({ project, blueprint }, TEXTS);
    expect(before.promptParts[1]).toEqual({
      text: null,
      segments: [own("Mine. "), { text: null, snippetKey: slot, isProjectText: false }],
    });
    written.push(await customer.write("saveSnippet", { key: slot, project, text: "Ours." }, IMPACT));
    const after = await customer.config({ project, blueprint }, TEXTS);
    expect(after.instructions).toBe("Mine. Ours.");
    expect(after.promptParts[0].segments.at(-1)).toEqual({
      text: "Ours.",
      snippetKey: slot,
      isProjectText: true,
    });

    const read = await customer.query(`{
      snippets { nodes { key text } }
      guess: snippets(search: "zebra") { totalCount }
      own: snippets(project: "${project}", search: "ours") { totalCount }
      history(kinds: [SNIPPET, BLUEPRINT]) { nodes { changes { nodes { differences { before after } } } } }
      blueprint(key: "${blueprint}") { messages { content segments { text } } }
      exportConfig
    }`);
    expect([read.guess.totalCount, read.own.totalCount]).toEqual([0, 1]);
    expect(JSON.stringify([written, before, after, read])).not.toMatch(/zebra|giraffe/);
  });

  it("gets no hidden text into its own segments by putting braces around it", async () => {
    const { hidden, slot, project, customer } = await world();
    const end = await snippet("", { overridable: true });
    const { key: blueprint } = await scene.register({
      prompt: `${include(slot)} okapi ${include(hidden)} ${include(end)}`,
    });
    await customer.write("saveSnippet", { key: slot, project, text: "{" });
    await customer.write("saveSnippet", { key: end, project, text: "} {\\x}" });
    const { promptParts } = await customer.config(
      { project, blueprint, variables: { x: 1 } },
      "promptParts { segments { text } }",
    );
    expect(promptParts[0].segments.map(({ text }) => text)).toEqual(["{", null, null, null, "} {x}"]);
  });

  it("includes only overridable snippets, and may keep what another wrote", async () => {
    const { hidden, slot, project, customer } = await world();
    const wrapper = await snippet(include(hidden), { overridable: true });
    for (const key of [
      hidden,
      wrapper,
      fresh("not-yet"),
      await snippet(include("not-yet"), { overridable: true }),
    ]) {
      const document = { format: 1, projects: { [project]: { override: { instructions: include(key) } } } };
      for (const [name, input] of [
        ["setTaskOverride", { project, task: "t1", instructions: include(key) }],
        ["saveSnippet", { key: slot, project, text: include(key) }],
        ["applyConfig", { document }],
      ])
        expect((await customer.refusal(name, input)).code).toBe("FORBIDDEN");
    }
    const worker = await scene.as({ role: "RUNNER", hidePrompts: true });
    const agent = { key: fresh(), name: "Parrot", messages: [{ role: "USER", content: include(hidden) }] };
    expect((await worker.refusal("registerBlueprint", agent)).code).toBe("FORBIDDEN");

    await scene.write("setProjectOverride", { project, instructions: include(hidden) });
    await customer.write("setProjectOverride", { project, instructions: `${include(hidden)} And more.` });
  });

  it("can neither change a global snippet nor confirm a guess at it, and its export prunes none", async () => {
    const { hidden } = await world();
    const editor = await scene.as({ role: "EDITOR", hidePrompts: true });
    const document = { format: 1, global: { snippets: { [hidden]: { text: "zebra" } } } };
    for (const [name, input] of [
      ["saveSnippet", { key: hidden, text: "zebra" }],
      ["saveSnippet", { key: hidden, overridable: true }],
      ["deleteSnippet", { key: hidden }],
      ["applyConfig", { document }],
    ])
      expect((await editor.refusal(name, input)).code).toBe("FORBIDDEN");
    const input = { document: await editor.exported(), prune: true, overwrite: true, dryRun: true };
    expect((await scene.write("applyConfig", input, "changes { kind }")).changes).toEqual([]);
  });
});

describe("a document", () => {
  it("can bring thousands of them", async () => {
    const snippets = Object.fromEntries(
      Array.from({ length: 2000 }, () => [`policies/${randomUUID()}`, { text: "Text." }]),
    );
    const input = { document: { format: 1, global: { snippets } }, dryRun: true };
    expect((await scene.write("applyConfig", input, "changeCount impact { changed }")).changeCount).toBe(
      2000,
    );
  });

  it("holds the global and the projects' texts, and merges them three ways", async () => {
    const [key, project] = [fresh(), fresh("shop")];
    const documentWith = (text) => ({
      format: 1,
      global: { snippets: { [key]: { text, overridable: true } } },
      projects: {
        [project]: { snippets: { [key]: { text: "" } }, override: { instructions: `A${include(key)}` } },
      },
    });
    const { warnings } = await scene.write("applyConfig", { document: documentWith("One.") });
    expect([warnings, await promptOf({ project })]).toEqual([[], "A"]);
    expect(await scene.exported()).toMatchObject(documentWith("One."));

    await scene.write("saveSnippet", { key, project, text: " by hand" });
    const applied = await scene.write("applyConfig", { document: documentWith("Two.") });
    expect([codes(applied.warnings), await promptOf({ project })]).toEqual([["DRIFT"], "A by hand"]);
    const circle = await scene.refusal("applyConfig", { document: documentWith(include(key)) });
    expect(circle.path).toBe(`/document/global/snippets/${key}/text`);
  });
});
