import { expect, test, vi } from "vitest";
import { z } from "zod";
import { defineAgent, isAgent } from "./define-agent.ts";
import { ui } from "./ui.ts";

const schemaOf = (shape) =>
  defineAgent({ key: "a", name: "A", settings: z.object(shape) }).registration.settingsSchema;

test("a registration holds only what was given", () => {
  expect(defineAgent({ key: "a", name: "A", tools: [] }).registration).toStrictEqual({
    key: "a",
    name: "A",
    tools: [],
  });
});

test("translations, events and steps become the API's lists, in plain JSON", () => {
  const { registration } = defineAgent({
    key: "a",
    name: "A",
    translations: { de: { name: "Ä" } },
    startEvents: { asked: z.object({ text: z.string() }).describe("A question.") },
    stopEvents: { answered: z.object({}) },
    steps: { answer: { accepts: ["asked"], emits: ["answered"] } },
  });
  expect(registration).toMatchObject({
    translations: [{ locale: "de", name: "Ä" }],
    startEvents: [{ name: "asked", description: "A question.", schema: { required: ["text"] } }],
    stopEvents: [{ name: "answered", schema: { type: "object" } }],
    steps: [{ name: "answer", accepts: ["asked"], emits: ["answered"] }],
  });
  expect(JSON.parse(JSON.stringify(registration))).toStrictEqual(registration);
});

test("messages, parameters and fallbacks take the API's form", () => {
  const { registration } = defineAgent({
    key: "a",
    name: "A",
    messages: [
      { role: "user", content: "2 + 2?" },
      { role: "ASSISTANT", content: "4" },
    ],
    parameters: { temperature: 0, seed: undefined, providerOptions: { openai: { store: true } } },
    fallbackModels: ["haiku"],
  });
  expect(registration).toStrictEqual({
    key: "a",
    name: "A",
    messages: [
      { role: "USER", content: "2 + 2?" },
      { role: "ASSISTANT", content: "4" },
    ],
    parameters: { temperature: 0, providerOptions: { openai: { store: true } } },
    fallbackModels: ["haiku"],
  });
});

test.each([
  [{ parameters: { max_tokens: 5 } }, /Agent "a".*"max_tokens".*nearest is "maxOutputTokens"/],
  [{ parameters: { temperature: Number.NaN } }, /"temperature" must be a number from 0 to 2/],
  [{ messages: [{ role: "system", content: "Hi." }] }, /role "system".*"prompt"/],
  [{ outputSchema: z.object({ at: z.date() }) }, /can't describe its output.*Date/],
  [{ outputSchema: { parse: () => 1 } }, /a Zod 4 schema or a JSON Schema/],
])("%o is refused where the agent is defined", (options, message) => {
  expect(() => defineAgent({ key: "a", name: "A", ...options })).toThrow(message);
});

test("an output schema is described as the answer, with its keys in order", () => {
  const described = (outputSchema) =>
    defineAgent({ key: "a", name: "A", outputSchema }).registration.outputSchema;
  const schema = described(z.object({ why: z.string(), score: z.int().default(1) }));
  expect(schema).toMatchObject({ required: ["why", "score"], additionalProperties: false });
  expect(Object.keys(schema.properties)).toEqual(["why", "score"]);
  expect(JSON.stringify(described(schema))).toBe(JSON.stringify(schema));
});

test("settings are described as what an administrator enters", () => {
  expect(schemaOf({ depth: z.int().default(2), port: z.string().transform(Number) })).toMatchObject({
    properties: { depth: { default: 2 }, port: { type: "string" } },
    required: ["port"],
  });
});

test("hints become keywords, beside a field's own", () => {
  const visibleWhen = { field: "rerank", equals: true };
  const { properties } = schemaOf({
    heat: z
      .number()
      .describe("How bold.")
      .meta(ui.slider({ step: 0.05 })),
    reranker: z
      .string()
      .optional()
      .meta(ui.model({ mode: "rerank", visibleWhen })),
    key: z.string().meta(ui.secret({ label: { en: "Key" } })),
    limit: z.number().meta(ui.field({ renamedFrom: "max" })),
  });
  expect(properties).toEqual({
    heat: { type: "number", description: "How bold.", "x-ui": { widget: "slider", step: 0.05 } },
    reranker: { type: "string", "x-ui": { widget: "model", mode: "rerank", visibleWhen } },
    key: { type: "string", writeOnly: true, "x-ui": { label: { en: "Key" } } },
    limit: { type: "number", "x-renamed-from": "max" },
  });
});

test("a secret stays one, whatever is chained after it", () => {
  const secret = z.string().meta(ui.secret());
  const chains = [
    secret.min(8),
    secret.optional(),
    secret.meta(ui.textarea()),
    secret.transform((text) => text.trim()),
  ];
  for (const key of chains) expect(schemaOf({ key }).properties.key.writeOnly).toBe(true);
});

test("deployment fields aren't in the registration", () => {
  const deployment = z.object({ webhook: z.url().default("https://hook.example") });
  expect(defineAgent({ key: "a", name: "A", deployment }).registration).toStrictEqual({
    key: "a",
    name: "A",
  });
});

test("a name can't be both a setting and a deployment field", () => {
  const fields = z.object({ region: z.string() });
  expect(() => defineAgent({ key: "a", name: "A", settings: fields, deployment: fields })).toThrow(
    /"region" both/,
  );
});

test("a type that JSON lacks is refused, with the agent's key", () => {
  expect(() => schemaOf({ since: z.date() })).toThrow(/Agent "a" can't describe its settings.*Date/);
});

test("an agent is recognised by another copy of the package, and nothing else is", async () => {
  vi.resetModules();
  const copy = await import("./define-agent.ts");
  const agent = copy.defineAgent({ key: "a", name: "A" });
  expect(copy.isAgent).not.toBe(isAgent);
  expect(isAgent(agent)).toBe(true);
  expect([null, "a", agent.registration, { key: "a", registration: {} }].filter(isAgent)).toEqual([]);
});
