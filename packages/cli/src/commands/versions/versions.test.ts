import { beforeAll, expect, it } from "vitest";
import { agentFile, folderWith, sharedServer } from "../../../test/command.ts";

const reins = sharedServer();
const printed = async (...args) =>
  (await reins.command(args)).stdout.replace(/\d{4}-\d\d-\d\d [\d:]{8}/g, "TIME");

beforeAll(async () => {
  const deploy = (fields) =>
    reins.write("registerBlueprint", { key: "a", name: "A", path: "a.md", prompt: "One.", ...fields });
  const messages = [
    { role: "USER", content: "Two\nlines." },
    { role: "ASSISTANT", content: "Yes." },
  ];
  const second = { parameters: { temperature: 0.5 } };
  await deploy({});
  await deploy(second);
  await deploy({
    prompt: "Three.",
    messages,
    fallbackModels: ["haiku", "opus"],
    outputSchema: { type: "object" },
  });
  await deploy(second);
});

it("lists the versions, and says which is current", async () => {
  expect(await printed("versions", "a")).toMatchInlineSnapshot(`
    "VERSION  FIRST STORED
    v3       TIME
    v2       TIME  current
    v1       TIME
    "
  `);
  expect(JSON.parse(await printed("versions", "a", "--json"))[1]).toMatchObject({
    number: 2,
    version: expect.stringMatching(/^[\da-f]{32}$/),
    isCurrent: true,
  });
});

it("compares any two, or one with the current one", async () => {
  expect(await printed("versions", "a", "v1", "v3")).toMatchInlineSnapshot(`
    "a v1 → v3
      fallbackModels: (not set) → haiku, opus
      messages:
        + user: Two
        + lines.
        + assistant: Yes.
      outputSchema: (not set) → {"type":"object"}
      prompt: One. → Three.
    "
  `);
  expect(await printed("versions", "a", "v1")).toMatchInlineSnapshot(`
    "a v1 → v2
      parameters.temperature: (not set) → 0.5
    "
  `);
});

it("takes and shows numbers in pins, the history and a config", async () => {
  expect(await printed("pin", "a", "--to", "v3")).toContain("blueprintVersion: v3\n");
  expect(await printed("resolve", "--agent", "a")).toMatch(/^Version +v3$/m);
  expect(await printed("resolve", "--agent", "a", "--blueprint-version", "v1")).toMatch(/^Version +v1$/m);
  const history = await printed("history", "--agent", "a");
  expect(history).toContain("version: v3 → v2\n");
  expect(history).not.toMatch(/[\da-f]{32}/);
});

it("previews a file's parameters, and an agent that has no number yet", async () => {
  const cwd = folderWith({
    "agents/a.md": agentFile("a"),
    "reins.yaml": "format: 1\nglobal: { override: { parameters: { seed: null }, fallbackModels: [] } }",
  });
  const { stdout } = await reins.command(["diff", "reins.yaml", "--agents", "agents"], { cwd });
  expect(stdout).toContain("version: v2 → (a new one)\n");
  expect(stdout).toContain("fallbackModels: (none)\n    parameters.seed: (dropped)\n");
});

it.each([
  ["v9", 'no version "v9"'],
  ["2", "as v2"],
])("explains the version %s", async (version, cause) => {
  expect(await reins.command(["versions", "a", version])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(cause),
  });
});
