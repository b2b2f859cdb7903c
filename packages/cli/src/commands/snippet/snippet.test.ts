import { beforeAll, expect, it } from "vitest";
import { agentFile, folderWith, sharedServer } from "../../../test/command.ts";

const BODY = "You help. {{> tone}} Always.\n\n## User\n\nHi.\n\n## Assistant\n\n{{> greeting}}";
const FIELDS = `messages: true
fallbackModels: [haiku]
parameters: { temperature: 0.2, seed: 1 }
outputSchema: { type: string }`;
const reins = sharedServer({ agents: { "helper.md": agentFile("helper", BODY, FIELDS) } });

const snippet = (args, options) => reins.command(["snippet", ...args], options);
const printed = async (args, options) =>
  (await snippet(args, options)).stdout.replace(/\d{4}-\d\d-\d\d [\d:]{8}/g, "TIME");
const prompt = async () =>
  (await reins.query(`{ effectiveConfig(project: "shop", task: "t1") { basePrompt } }`)).effectiveConfig
    .basePrompt;

beforeAll(async () => {
  await reins.write("saveProject", { key: "shop" });
  await reins.write("setTaskOverride", {
    project: "shop",
    task: "t1",
    agent: { blueprint: "helper" },
    instructions: "{{> greeting}}",
    parameters: { set: { seed: null } },
  });
  await reins.write("saveSnippet", { key: "greeting", text: "Hello." });
});

it("sets a text from a file or standard input, and shows its impact first", async () => {
  const cwd = folderWith({ "tone.md": "\uFEFFBe kind.\r\n" });
  expect(await printed(["set", "tone", "tone.md", "--overridable"], { cwd })).toMatchInlineSnapshot();
  const own = ["set", "tone", "-", "--project", "shop"];
  expect(await printed([...own, "--dry-run"], { input: "Be bold.\n" })).toMatchInlineSnapshot();
  expect(await prompt()).toBe("You help. Be kind. Always.");
  await snippet(own, { input: "Be bold.\n" });
  expect(await prompt()).toBe("You help. Be bold. Always.");
});

it("lists snippets, and shows where one is used", async () => {
  expect(await printed(["list", "--project", "shop"])).toMatchInlineSnapshot();
  expect(await printed(["show", "greeting", "--project", "shop"])).toMatchInlineSnapshot();
});

it("resolve says which words are a snippet's, and history who set them", async () => {
  expect(
    (await reins.command(["resolve", "--project", "shop", "--task", "t1"])).stdout,
  ).toMatchInlineSnapshot();
  const { stdout } = await reins.command(["history", "--snippet", "tone"]);
  expect(stdout.replace(/^revision.*\n/gm, "")).toMatchInlineSnapshot();
});

it("refuses a circle", async () => {
  expect(await snippet(["set", "greeting", "-"], { input: "{{> greeting}}" })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Nothing was changed"),
  });
});

it("deletes a project's text, and a snippet that is included only with --force", async () => {
  expect(await snippet(["delete", "tone", "--project", "shop"])).toMatchObject({ status: 0 });
  expect(await snippet(["delete", "tone"])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("IN_USE"),
  });
  expect(await prompt()).toBe("You help. Be kind. Always.");
  expect(await printed(["delete", "tone", "--force"])).toMatch(
    /Deleted snippet tone as revision \d+, reaching 1 task/,
  );
  expect(await snippet(["delete", "tone"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("no snippet"),
  });
});
