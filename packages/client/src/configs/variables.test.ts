import { readFileSync } from "node:fs";
import { inspect } from "node:util";
import { sized } from "@reins/testkit";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { startNetwork } from "../../test/network.ts";
import { connectTo, newProject, newToken, startShared, write } from "../../test/scene.ts";
import { claudeAgentSdkOptions } from "../index.ts";

const reins = await startShared();

const FILLED = `hash templateHash basePrompt instructions systemPrompt messages { role content } variables
  parameters fallbackModels outputSchema problems { severity code message path }`;

/** Checks that the client and the server give the same fields, or the same refusal. */
async function expectSame(client, { project, blueprint, variables }) {
  const refusal = ({ code, message }) => ({ code, message });
  const query = `query ($project: ID, $blueprint: ID, $variables: JSONObject) {
    effectiveConfig(project: $project, blueprint: $blueprint, variables: $variables) { ${FILLED} } }`;
  const scope = { project, blueprint, variables };
  const theirs = await client.request(query, scope).then((it) => it.effectiveConfig, refusal);
  const ours = await client.config(scope).catch(refusal);
  expect(Object.fromEntries(Object.keys(theirs).map((name) => [name, ours[name]]))).toEqual(theirs);
  return theirs;
}

async function scene(options) {
  const network = await startNetwork(reins.url);
  const project = await newProject(reins);
  await write(reins, "setProjectOverride", { project, instructions: "Greet {name}." });
  return { network, project, ...connectTo(reins, { url: network.url, timeoutMs: 60_000, ...options }) };
}

test("text, hash and problems are the server's, with snippets and messages", async () => {
  const { client } = connectTo(reins);
  const project = await newProject(reins);
  const names = ["a", "b", "a/b", "7"];
  const words = [
    "{a}",
    "{{b}}",
    "{{ a }}",
    "${a}",
    "${{b}}",
    "{\\a}",
    "{a/b}",
    "{7}",
    "{",
    "}",
    '"',
    "\\",
    "\n",
    "😀",
  ];
  const textOf = (...more) =>
    fc.array(fc.constantFrom(...words, ...more), { size: "small" }).map((it) => `x${it.join("")}`);
  const text = textOf("{{> inner}}", "{{> gone}}", "{{\\> inner}}");
  const value = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom(...words, "{{> inner}}"),
    fc.float({ noNaN: true }),
    fc.boolean(),
  );
  const site = fc.record({
    snippet: textOf(),
    prompt: text,
    instructions: text,
    messages: fc.array(fc.record({ role: fc.constantFrom("USER", "ASSISTANT"), content: text }), {
      maxLength: 2,
    }),
    declared: fc.subarray(names),
    reads: fc.array(fc.dictionary(fc.constantFrom(...names, "other"), value), { minLength: 4, maxLength: 4 }),
  });
  const send = async (name, type, input) => {
    const data = await client.request(
      `mutation ($input: ${type}!) { ${name}(input: $input) { errors { message } } }`,
      { input },
    );
    expect(data[name].errors).toEqual([]);
  };
  let filled = 0;

  const property = fc.asyncProperty(
    site,
    async ({ snippet, prompt, instructions, messages, declared, reads }) => {
      await send("saveSnippet", "SaveSnippetInput", { key: "inner", text: snippet });
      await send("setProjectOverride", "SetProjectOverrideInput", { project, instructions });
      await send("registerBlueprint", "RegisterBlueprintInput", {
        key: "random",
        name: "Random",
        prompt: `${prompt} {{> inner}}`,
        messages,
        variables: declared,
        parameters: { temperature: 0.5, providerOptions: { openai: { b: 1, a: 2 } } },
        fallbackModels: ["haiku"],
        outputSchema: { properties: { z: {}, a: {} } },
        makeCurrent: true,
      });
      for (const variables of reads) {
        const { hash, templateHash } = await expectSame(client, { project, blueprint: "random", variables });
        if (hash !== templateHash) filled++;
      }
      // A client that left the filling to the server would pass too, with an entry for each set of variables.
      const [first, second] = await Promise.all(
        [1, 2].map((a) => client.config({ project, blueprint: "random", variables: { a } })),
      );
      expect(second.agent).toBe(first.agent);
    },
  );
  await fc.assert(property, { seed: 1515, numRuns: sized(15, 400) });
  expect(filled).toBeGreaterThan(15);
});

test("the variables of the shared cases are taken and refused as the server does", async () => {
  const { client, project } = await scene();
  await write(reins, "setProjectOverride", { project, instructions: "{a}{a}{a} {name} {n3} {n13} {yes}" });
  const { cases } = JSON.parse(readFileSync(new URL("../../../prompt/cases.json", import.meta.url), "utf8"));
  const codes = new Set();
  for (const variables of [
    ...cases.map((it) => it.variables),
    { a: NaN },
    { a: undefined },
    { a: "x".repeat(700_000) },
  ])
    codes.add((await expectSame(client, { project, variables })).code);
  expect(codes).toEqual(new Set([undefined, "BAD_USER_INPUT", "LIMIT_EXCEEDED"]));
});

test("new variables send nothing, and give a frozen config that shows no settings", async () => {
  const { client, network, project } = await scene();
  await client.config({ project });
  const { writes } = network;

  const config = await client.config({ project, variables: { name: "Ada" } });
  await reins.query("{ __typename }");
  expect(network.writes).toBe(writes);
  expect(config).toMatchObject({ instructions: "Greet Ada.", stale: false, settings: {} });
  expect([config, config.messages, config.problems].every(Object.isFrozen)).toBe(true);
  expect(inspect(config)).not.toMatch(/settings|valuesWithSecrets/);
});

test("a read that waits uses the variables as they were when it began", async () => {
  const { client, project } = await scene();
  const variables = { name: "Ada" };
  const read = client.config({ project, variables });
  variables.name = "Grace";
  expect((await read).instructions).toBe("Greet Ada.");
});

test("one edit to a snippet reaches a worker's filled text", async () => {
  const { client, project } = await scene();
  await write(reins, "saveSnippet", { key: "tone", text: "Be kind to {name}." });
  await write(reins, "setProjectOverride", { project, instructions: "{{> tone}}" });
  const read = async () => (await client.config({ project, variables: { name: "Ada" } })).instructions;
  expect(await read()).toBe("Be kind to Ada.");
  await write(reins, "saveSnippet", { key: "tone", text: "Be frank with {name}." });
  await expect.poll(read).toBe("Be frank with Ada.");
});

test("for a token that can't see the prompt, the server fills it and gives the hash", async () => {
  const { client, project } = await scene(await newToken(reins, { hidePrompts: true }));
  const messages = [{ role: "USER", content: "I am {name}." }];
  await write(reins, "registerBlueprint", {
    key: "veiled",
    name: "Veiled",
    prompt: "Help {name}.",
    messages,
  });
  const scope = { project, blueprint: "veiled", variables: { name: "Ada" } };

  const { hash } = await expectSame(client, scope);
  expect(hash).toBe((await connectTo(reins).client.config(scope)).hash);
  expect(await client.config(scope)).toMatchObject({
    promptHidden: true,
    systemPrompt: null,
    instructions: "Greet Ada.",
    messages: [{ content: null }],
  });
  const onWarning = vi.fn();
  claudeAgentSdkOptions(await client.config(scope), { onWarning });
  expect(onWarning).toHaveBeenCalledWith(expect.stringContaining("hidden from this token"));
});
