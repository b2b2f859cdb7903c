import { describe, expect, it } from "vitest";
import { loadFile } from "../../test/scratch.ts";

/** The fields start on line 4. */
const load = (fields: string, body = "You help.") =>
  loadFile(`---\nname: helper\ndescription: Helps.\n${fields}\n---\n${body}\n`);
const problem = (severity, line, cause) => [{ severity, line, message: expect.stringContaining(cause) }];
const UNUSED = { messages: null, parameters: null, fallbackModels: null, outputSchema: null };

describe("parameters", () => {
  it("have YAML's types and one order, while the front matter stays as typed", async () => {
    const { definition, codes } = await load(
      "parameters:\n  providerOptions: {openai: {store: True, bias: 1.0, user: '007'}}\n  stopSequences: [END, 1.0]\n  topK: null\n  temperature: 0.20",
    );
    expect(JSON.stringify(definition.parameters)).toBe(
      '{"temperature":0.2,"topK":null,"stopSequences":["END","1.0"],"providerOptions":{"openai":{"store":true,"bias":1,"user":"007"}}}',
    );
    expect([definition.frontMatter.parameters.temperature, codes]).toEqual(["0.20", []]);
  });

  it.each([
    ["maxTurns: 8\neffort: xhigh", { reasoningEffort: "xhigh", maxTurns: 8 }],
    ["reasoning-effort: High", { reasoningEffort: "high" }],
    [
      "temperature: 0.0\ntop_p: .9\nsteps: 5\nreasoningEffort: low",
      { temperature: 0, topP: 0.9, reasoningEffort: "low", maxTurns: 5 },
    ],
    ["maxSteps: 5\nmax_tokens: 100", { maxOutputTokens: 100, maxTurns: 5 }],
    ['temperature: "1"\nmax_turns: 30', { temperature: 1, maxTurns: 30 }],
  ])("are read in other tools' spellings: %j", async (fields, parameters) => {
    const { definition, codes } = await load(fields);
    expect([definition.parameters, codes]).toEqual([parameters, []]);
  });

  it.each([
    ["temperature: 1\nparameters: {temperature: 0}", { temperature: 0 }],
    ["maxSteps: 1\nsteps: 2", { maxTurns: 2 }],
  ])("that are set twice warn of the loser: %j", async (fields, parameters) => {
    expect(await load(fields)).toMatchObject({
      definition: { parameters },
      problems: problem("WARNING", 4, "Another field"),
    });
  });

  it.each([
    ["parameters:\n  topP: 1\n  temprature: 1", 6, 'nearest is "temperature"'],
    ["parameters: {top_p: 0.5}", 4, 'nearest is "topP"'],
    ["parameters: {max_tokens: 5}", 4, 'nearest is "maxOutputTokens"'],
    ["parameters:\n  temperature: 0,7", 5, "a number from 0 to 2"],
    ["parameters: {providerOptions: {a: {id: 12345678901234567890}}}", 4, "Write it as text"],
    ['parameters: {topP: "0.5"}', 4, "without quotes"],
    ["outputSchema: {type: object, required: a}", 4, "must be a list"],
    ["parameters: {topP: 5}", 4, "a number from 0 to 1"],
    ["parameters:\n  temperature: 1\n   topP: 1", 5, "can't be read"],
  ])("refuse a slip in Reins's own field: %j", async (fields, line, cause) => {
    expect((await load(fields)).problems).toMatchObject(problem("ERROR", line, cause));
  });
});

it.each([
  "temperature: warm",
  "temperature: 7",
  "effort: 3",
  "steps: [plan, build]",
  "parameters: [city, topic]",
  "parameters: {topic: The subject, speed: fast, steps: What to do}",
  "parameters: {temperature: {type: number}}",
  "paramters: {temperature: 1}",
  "fallbackModel: haiku",
  "fallbackModels: [{name: haiku}]",
  "outputSchema: answer.json",
  "output_schema: {verdict: string}",
  "messages: [{role: user, content: Hi}]",
  "messages: true",
])("a file with %j loads without it, and with a warning", async (fields) => {
  expect(await load(fields)).toMatchObject({
    definition: { ...UNUSED, prompt: "You help." },
    problems: [{ code: "IGNORED_FIELD", line: 4 }],
  });
});

it.each(["parameters: {}", "temperature:", "model: [a, b]", "stop: when done", "messages: false"])(
  "%j sets none of the request's fields",
  async (fields) => {
    expect(await load(fields)).toMatchObject({ definition: UNUSED, codes: [] });
  },
);

it.each([
  ["fallbackModels: [sonnet, 4.10]", ["sonnet", "4.10"]],
  ["fallback_models: sonnet, haiku", ["sonnet", "haiku"]],
  ["fallbackModels: []", []],
])("reads %j", async (fields, models) => {
  expect((await load(fields)).definition.fallbackModels).toEqual(models);
});

it("keeps an output schema's order, and reads its values as their types say", async () => {
  const { definition } = await load(
    "outputSchema:\n  type: object\n  properties:\n    why: {type: [string, null], enum: [1.10]}\n    score: {maximum: 1.0, anyOf: [{type: null}]}\n  additionalProperties: False",
  );
  expect(JSON.stringify(definition.outputSchema)).toBe(
    '{"type":"object","properties":{"why":{"type":["string","null"],"enum":["1.10"]},"score":{"maximum":1,"anyOf":[{"type":"null"}]}},"additionalProperties":false}',
  );
});

it("ends a description that isn't YAML at these fields, but not at such words", async () => {
  const loose = (rest) =>
    loadFile(`---\nname: a\ndescription: Use when: asked\n${rest}\n---\nHi.\n## User\nHello.`);
  for (const [rest, field] of [
    ["parameters:\n  topP: 1", "parameters"],
    ["reasoning-effort: low", "parameters"],
    ["outputSchema: {type: object}", "outputSchema"],
    ["fallbackModels: [a]", "fallbackModels"],
    ["messages: true", "messages"],
  ]) {
    expect((await loose(rest)).definition, rest).toMatchObject({
      description: "Use when: asked",
      [field]: expect.anything(),
    });
  }
  const words = "parameters: none\nmessages: are short\nseed: a word";
  expect((await loose(words)).definition).toMatchObject({
    ...UNUSED,
    description: `Use when: asked\n${words}`,
  });
});

describe("messages", () => {
  const CHAT =
    "You sort.\n\n## User\n\nA {thing}.\n\n### Detail\nMore\n---\n\n## assistant\n```json\n{}\n```";

  it("are read only where the front matter asks for them", async () => {
    expect((await load("", CHAT)).definition).toMatchObject({ prompt: CHAT, messages: null });
    expect(await load("messages: true\nvariables: [thing]", CHAT)).toMatchObject({
      definition: {
        prompt: "You sort.",
        messages: [
          { role: "USER", content: "A {thing}.\n\n### Detail\nMore\n---" },
          { role: "ASSISTANT", content: "```json\n{}\n```" },
        ],
      },
      codes: [],
    });
  });

  it("hold any text inside a plain fence, and may be followed by notes", async () => {
    const content = "\n## Assistant\n```\n\topen \n";
    const body = `# Title\n## System Prompt\n~~~\n## User\n~~~\n## User\n\`\`\`\`\n${content}\n\`\`\`\`\n## History\nFor people.`;
    expect(await load("id: a\nmessages: true", body)).toMatchObject({
      definition: { prompt: "## User", messages: [{ role: "USER", content }] },
      codes: [],
    });
  });

  it("need no prompt", async () => {
    expect((await load("messages: true", "## User\nHi.\n## Notes\nFor people.")).definition).toMatchObject({
      prompt: null,
      messages: [{ role: "USER", content: "Hi." }],
    });
  });

  it.each([
    ["## User\nHi.\n## Assistent\nHello.", 9, "isn't quite"],
    ["## Human\nHi.\n## Assistant\nHello.", 7, "isn't quite"],
    ["### User\nHi.", 7, "isn't quite"],
    ["## User:\nHi.", 7, "isn't quite"],
    ["## User\n\n## Assistant\nHello.", 7, "is empty"],
    ["## User\nHi.\n## Summary\nMore.", 9, "could be part of the message"],
    ["## User\n```\nHi.\n## Assistant\nHello.", 8, "never closed"],
    ["## User\n```\nHi.\n```\n## System\nBe kind.", 11, "before the first message"],
    ["## User\nHi, ${who}.", 4, "never filled"],
  ])("refuse %j", async (body, line, cause) => {
    const { problems } = await loadFile(
      `---\nname: a\nmessages: true\nvariables: [who]\n---\nYou help.\n${body}\n`,
    );
    expect(problems).toMatchObject(problem("ERROR", line, cause));
  });
});

it.each([
  "output_schema: {type: bug, summary: text}",
  "parameters: {seed: the first page to crawl, depth: how far to go}",
])("leaves a field that means something else unused, with a warning: %j", async (fields) => {
  expect(await load(fields)).toMatchObject({ definition: UNUSED, codes: ["IGNORED_FIELD"] });
});

it("keeps a sentence about fallbacks in a description that isn't YAML", async () => {
  const { definition } = await loadFile(
    "---\nname: a\ndescription: Routes: by cost\nfallback_models: are chosen by cost\n---\nYou help.\n",
  );
  expect(definition).toMatchObject({
    fallbackModels: null,
    description: expect.stringContaining("are chosen"),
  });
});
