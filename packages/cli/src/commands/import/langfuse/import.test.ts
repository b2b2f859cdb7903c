import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { command, folderWith, sharedServer } from "../../../../test/command.ts";
import { KEYS, refer, startLangfuse } from "../../../../test/langfuse.ts";

const reins = sharedServer();

const importInto = (cwd, env, ...args) => command(["import", "langfuse", "out", ...args], { cwd, env });
const limited = (seconds) => [429, { "retry-after": String(seconds) }];

it("imports a project, whose agents then say what Langfuse's prompts did", async () => {
  const outputSchema = { type: "object", properties: { why: { type: "string" }, ok: { type: "boolean" } } };
  const langfuse = await startLangfuse(
    [
      { name: "base/Tone", prompt: "Be curt.", labels: [] },
      { name: "base/Tone", version: 2, prompt: " Be kind to {{customer}}. Ticket #1\n" },
      { name: "base/policy", prompt: `No refunds.${refer("base/Tone")}` },
      { name: "draft", prompt: "Not yet.", labels: ["latest"] },
      {
        name: "support/chat",
        tags: ["shop"],
        prompt: [
          {
            role: "system",
            content: `${refer("base/policy")}Write {customer} and {{> base/tone}} as they are.`,
          },
          { role: "user", content: `Once you said "${refer("base/Tone", "version=1")}"` },
          { role: "assistant", content: "```json\n{}\n```" },
          { type: "placeholder", name: "history" },
        ],
        config: {
          model: "gpt-5",
          temperature: 0.2,
          response_format: { type: "json_schema", json_schema: { schema: outputSchema } },
        },
      },
    ],
    { maxPageSize: 3, interruptions: [limited(0), [503, { "retry-after": "0" }]] },
  );
  const cwd = folderWith();
  const { status, stdout, stderr } = await importInto(cwd, langfuse.env);
  expect(stdout).toMatchInlineSnapshot(`
    "added      out/agents/base/tone.md
    added      out/agents/base/policy.md
    added      out/agents/support/chat.md
    added      out/snippets.yaml

    Not carried over as it was:
      support/chat
        The placeholder "history" is left out. Have your code put those messages after the agent's.

    No version has the label "production", so these gave no agent:
      draft (latest)

    3 agents and 3 snippets.
    To see whether they would replace snippets of yours: reins diff out/snippets.yaml
    To store them in Reins, run:
      reins apply out/snippets.yaml
      reins push out/agents
    "
  `);
  expect(stderr).toMatch(/is limiting requests.*\n.*status 503/);
  expect(status).toBe(0);

  for (const [, next] of stdout.matchAll(/^ {2}reins (.+)$/gm))
    expect(await reins.command(next.split(" "), { cwd })).toMatchObject({ status: 0 });
  const resolved = await reins.command([
    "resolve",
    "--agent",
    "support/chat",
    "--var",
    "customer=Ann",
    "--json",
  ]);
  const config = JSON.parse(resolved.stdout);
  expect([config.systemPrompt, ...config.messages.map(({ content }) => content)]).toEqual(
    langfuse.resolved("support/chat").flatMap(({ content }) => content?.replace("{{customer}}", "Ann") ?? []),
  );
  expect(config).toMatchObject({ model: "gpt-5", parameters: { temperature: 0.2 }, problems: [] });
  expect(JSON.stringify(config.outputSchema)).toBe(JSON.stringify(outputSchema));
});

it("updates its own files on a later import, and keeps a person's edits unless told", async () => {
  const prompts = ["both", "deleted", "dropped", "mine", "their"].map((name) => ({ name, prompt: "One." }));
  const { env } = await startLangfuse(prompts);
  const cwd = folderWith();
  const file = (name) => join(cwd, "out/agents", `${name}.md`);
  await importInto(cwd, env);

  for (const name of ["both", "mine"]) writeFileSync(file(name), "Edited.");
  writeFileSync(file("their"), readFileSync(file("their"), "utf8").replaceAll("\n", "\r\n"));
  rmSync(file("deleted"));
  prompts[0].prompt = prompts[4].prompt = "Two.";
  prompts[2].labels = [];
  // It sorts first, and must not take the other's file.
  prompts.push({ name: "Their", prompt: "New." });
  const second = await importInto(cwd, env);
  expect(second.stdout.match(/^\w+ +out\S+/gm)).toEqual([
    "added      out/agents/their-2.md",
    "conflict   out/agents/both.md",
    "edited     out/agents/deleted.md",
    "edited     out/agents/mine.md",
    "updated    out/agents/their.md",
  ]);
  expect(second).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/earlier import.*\n +out\/agents\/dropped/),
  });
  expect(["both", "mine"].map((name) => readFileSync(file(name), "utf8"))).toEqual(["Edited.", "Edited."]);

  expect(await importInto(cwd, env, "--overwrite")).toMatchObject({ status: 0 });
  expect(readFileSync(file("both"), "utf8")).toContain("Two.");
});

it("takes another label, and writes nothing on a dry run", async () => {
  const { env } = await startLangfuse([
    { name: "a", prompt: "One." },
    { name: "b", prompt: "Two.", labels: ["staging"] },
  ]);
  const cwd = folderWith();
  const { stdout } = await importInto(cwd, env, "--label", "staging", "--dry-run");
  expect(stdout).toMatch(/^added +out\/agents\/b\.md\n[^]*Nothing was written\.\n$/);
  expect(readdirSync(cwd)).toEqual([]);
});

it.each([
  ["no address", { env: { LANGFUSE_BASE_URL: "" } }, /LANGFUSE_BASE_URL or --host/, 0],
  ["a wrong key", { env: { LANGFUSE_PUBLIC_KEY: "pk-lf-other" } }, /refused the keys/, 1],
  ["a limit that doesn't end", { interruptions: Array(9).fill(limited(0)) }, /6 times in a row/, 6],
  ["a long wait", { interruptions: [limited(3600)] }, /a wait of 3600 s/, 1],
  ["another service", { interruptions: [[200]] }, /Check that this is Langfuse's address/, 1],
  ["an unused label", { args: ["--label", "prod"] }, /with --label: production/, 1],
])(
  "explains %s, shows no key and writes nothing",
  async (_name, { env, interruptions, args = [] }, message, requests) => {
    const langfuse = await startLangfuse([{ name: "a", prompt: "Hi." }], { interruptions });
    const cwd = folderWith();
    const { status, stdout, stderr } = await importInto(cwd, { ...langfuse.env, ...env }, ...args);
    expect(stderr).toMatch(message);
    expect(stderr).not.toContain(KEYS.LANGFUSE_SECRET_KEY);
    expect([status, stdout, readdirSync(cwd), langfuse.requests.length]).toEqual([1, "", [], requests]);
  },
);
