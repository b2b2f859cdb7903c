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
  expect(await printed(["set", "tone", "tone.md", "--overridable"], { cwd })).toMatchInlineSnapshot(`
    "text: Be kind.
    overridable: true
    Saved snippet tone as revision 5, reaching 1 task and 1 agent in projects.
    "
  `);
  const own = ["set", "tone", "-", "--project", "shop"];
  expect(await printed([...own, "--dry-run"], { input: "Be bold.\n" })).toMatchInlineSnapshot(`
    "text: Be bold.
    Would save snippet tone in shop, reaching 1 task and 1 agent in projects.
    "
  `);
  expect(await prompt()).toBe("You help. Be kind. Always.");
  await snippet(own, { input: "Be bold.\n" });
  expect(await prompt()).toBe("You help. Be bold. Always.");
});

it("lists snippets, and shows where one is used", async () => {
  expect(await printed(["list", "--project", "shop"])).toMatchInlineSnapshot(`
    "KEY       SCOPE         USES  TEXT
    greeting  global        2     Hello.
    tone      project shop  1     Be bold.
    "
  `);
  expect(await printed(["show", "greeting", "--project", "shop"])).toMatchInlineSnapshot(`
    "greeting (global)  revision 4  TIME
      Hello.

    Included in 2 places:
      messages of blueprint helper
      instructions of task t1 in shop
    "
  `);
});

it("resolve says which words are a snippet's, and history who set them", async () => {
  expect((await reins.command(["resolve", "--project", "shop", "--task", "t1"])).stdout)
    .toMatchInlineSnapshot(`
    "Agent          helper
    Version        v1
    Model          not set
    Fallbacks      haiku
    Parameters     temperature 0.2
    Output schema  {"type":"string"}
    Tools          all
    Revision       6

    FIELD                   LAYER             STATE       SET IN        VALUE
    agent                   task t1           used        3 by admin    helper
    fallbackModels          blueprint helper  used        1 by catalog  haiku
    parameters.seed         task t1           used        3 by admin    (dropped)
                            blueprint helper  overridden  1 by catalog  1
    parameters.temperature  blueprint helper  used        1 by catalog  0.2
    prompt                  blueprint helper  used        1 by catalog  You help. Be bold. Always.
    instructions            task t1           used        3 by admin    {{> greeting}}

    TEXT          FROM                    SET IN        WORDS
    prompt        blueprint helper        1 by catalog  You help.
                  project's snippet tone  6 by admin    Be bold.
                  blueprint helper        1 by catalog  Always.
    instructions  snippet greeting        4 by admin    Hello.
    user          blueprint helper        1 by catalog  Hi.
    assistant     snippet greeting        4 by admin    Hello.
    "
  `);
  const { stdout } = await reins.command(["history", "--snippet", "tone"]);
  expect(stdout.replace(/^revision.*\n/gm, "")).toMatchInlineSnapshot(`
    "  + snippet tone in shop
          text: Be bold.

      + snippet tone
          overridable: true
          text: Be kind.
    "
  `);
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
