import { isLong } from "@reins/testkit";
import { beforeAll, expect, it } from "vitest";
import { agentFile, folderWith, sharedServer } from "../../../test/command.ts";
import { bearer, readProposal } from "../../../test/proposals.ts";

const reins = sharedServer();
let ci, ann;

const branch = (files) => ({
  cwd: folderWith({ "agents/triage.md": agentFile("triage", "Explain at length."), ...files }),
});
const withModel = (model) => `format: 1\nglobal: { override: { model: ${model} } }\n`;
const SHORTER = { "agents/triage.md": agentFile("triage", "Be short.") };
const ofKey = async (key) =>
  (await reins.query(`{ proposals(key: "${key}") { nodes { status } } }`)).proposals.nodes;

beforeAll(async () => {
  ci = await bearer(reins, { name: "CI", role: "DEPLOYER" });
  ann = await bearer(reins, { name: "Ann", role: "EDITOR" });
  await reins.write("saveProject", { key: "shop" });
  await reins.write("setTaskOverride", { project: "shop", task: "T-1", instructions: "Hurry." });
  await reins.write("registerBlueprint", { key: "held", name: "Held", prompt: "Old.", path: "held.md" });
});

it("keeps one proposal level with a branch, through review and a trial to its release", async () => {
  await ci.succeed(["push", "agents"], branch());
  await reins.write("setReviewRule", { approvals: 1 });
  const propose = ["propose", "agents/", "reins.yaml", "--key", "shorter", "--title", "Shorter triage"];
  const first = branch({
    ...SHORTER,
    "agents/extra.md": agentFile("extra"),
    "reins.yaml": withModel("haiku"),
  });
  expect(await ci.succeed(propose, first)).toContain(
    "Made proposal 1: 3 changes, reaching 1 project and 1 task.",
  );

  const second = branch({ ...SHORTER, "reins.yaml": withModel("haiku") });
  const { outcome, proposal } = await ci.json(propose, second);
  expect([outcome, proposal.number]).toEqual(["updated", 1]);
  expect(proposal.changes.nodes.map(({ blueprintKey }) => blueprintKey)).toEqual(["triage", null]);

  expect(await ann.succeed(["approve", "1"])).toMatch(
    /Explain at length\. → Be short\.[^]*Approved proposal 1/,
  );
  await ci.succeed(["try", "--key", "shorter", "--percent", "10"]);
  expect(await ci.json(propose, second)).toMatchObject({
    outcome: "unchanged",
    proposal: { status: "ON_TRIAL", approvalsNeeded: 0 },
  });

  expect(await ci.succeed(["release", "--key", "shorter"])).toMatch(/as revision (\d+).*\n.*reins revert \1/);
  expect(await ci.json(propose, second)).toEqual({ outcome: "none", proposal: null });
  expect(await ofKey("shorter")).toEqual([{ status: "RELEASED" }]);
});

it("leaves no proposal behind after a refusal", async () => {
  const propose = ["propose", "reins.yaml", "--key", "refused"];
  const misspelt = branch({ "reins.yaml": "format: 1\nglobal:\n  override: { modle: opus }\n" });
  expect(await ci.fail(propose, misspelt)).toContain("reins.yaml:3: error");
  expect(await ofKey("refused")).toEqual([]);

  // Only the write into a proposal finds that this one is outside its project.
  const global = branch({ "reins.yaml": withModel("opus") });
  expect(await ci.fail([...propose, "--project", "shop"], global)).toContain('belongs to project "shop"');
  expect(await ofKey("refused")).toEqual([]);
});

it("names the command to use under a rule, and still compares", async () => {
  await reins.write("setReviewRule", { approvals: 1 });
  const files = branch({ "it's.yaml": withModel("opus") });
  const [applied, compared, pushed, tried] = await Promise.all([
    ci.fail(["apply", "it's.yaml", "--prune"], files),
    ci.run(["diff", "it's.yaml", "--overwrite"], files),
    ci.fail(["push", "agents"], branch({ "agents/other.md": agentFile("other") })),
    ci.succeed(["snippet", "set", "tone", "-", "--dry-run"], { input: "Be kind." }),
  ]);
  expect(applied).toContain(String.raw`reins propose 'it'\''s.yaml' --prune --title`);
  expect(applied).not.toContain("saveProposal");
  expect(compared).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/opus[^]*Would make 1 change.*\nIt needs a review/),
  });
  expect(pushed).toContain("reins propose agents --title");
  expect(tried).toMatch(/Would save snippet tone\.\n.*--proposal <number>/);
});

it("gathers the writes of other commands, and changes nothing that is live", async () => {
  const number = String((await ci.json(["propose", "--title", "By hand"])).proposal.number);
  const into = ["--proposal", number];
  const files = { cwd: folderWith({ "agents/held.md": agentFile("held", "New. {{> polite}}") }) };
  await ci.succeed(["snippet", "set", "polite", "-", ...into], { input: "Say please." });
  expect(await ci.succeed(["push", "agents", ...into], files)).toContain("proposed   held");
  expect(await ci.succeed(["pin", "held", "--project", "shop", ...into])).toContain(`in proposal ${number}`);

  const [live, proposed, pinned] = await Promise.all([
    ci.json(["resolve", "--agent", "held"]),
    ci.succeed(["resolve", "--agent", "held", ...into]),
    ci.json(["resolve", "--agent", "held", "--project", "shop", ...into]),
  ]);
  expect([live.basePrompt, pinned.basePrompt]).toEqual(["Old.", "Old."]);
  expect(proposed).toMatch(new RegExp(`Version +proposed[^]*snippet polite +proposal ${number} +Say please`));

  await ci.succeed(["unpin", "held", "--project", "shop", ...into]);
  const { changes } = await readProposal(reins, number, "changes { nodes { differences { path } } }");
  expect(changes.nodes.at(-1).differences).toEqual([{ path: "/isDefault" }]);
  await reins.write("saveProfile", {
    project: "shop",
    blueprint: "held",
    key: "default",
    model: "opus",
    proposal: Number(number),
  });
  expect(await ci.fail(["pin", "held", "--project", "shop", ...into])).toContain("would write over");
});

if (isLong)
  it("closes a branch's proposal once its files change nothing", async () => {
    const propose = ["propose", "reins.yaml", "--key", "undone"];
    await ci.succeed(propose, branch({ "reins.yaml": "format: 1\nprojects: { wiki: {} }\n" }));
    expect(await ci.json(propose, branch({ "reins.yaml": "format: 1\n" }))).toMatchObject({
      outcome: "closed",
    });
    expect(await ci.fail(["release", "--key", "undone"])).toContain("--if-exists");
    expect(await ci.json(["release", "--key", "undone", "--if-exists"])).toBe(null);
    expect(await ci.json(["status", "--key", "undone"])).toMatchObject({ status: "CLOSED" });
  });

if (isLong)
  it("sends only the agents that differ, of a folder that no request could hold", async () => {
    await reins.write("setReviewRule", { approvals: 0 });
    const folder = (word) =>
      Object.fromEntries(
        Array.from({ length: 12 }, (_, index) => [
          `big/a${index}.md`,
          agentFile(`a${index}`, `${word} `.repeat(100_000)),
        ]),
      );
    await ci.succeed(["push", "big"], branch(folder("old")));
    const { "big/a3.md": moved, ...rest } = folder("old");
    const edited = branch({ ...rest, "big/team/a3.md": moved, "big/a7.md": agentFile("a7") });
    const { proposal } = await ci.json(["propose", "big", "--key", "big"], edited);
    expect(proposal.changes.nodes.map(({ blueprintKey }) => blueprintKey)).toEqual(["a3", "a7"]);

    expect(await ci.fail(["propose", "big", "--key", "huge"], branch(folder("new")))).toContain(
      "over the 4 MiB",
    );
    expect(await ofKey("huge")).toEqual([]);
  });

if (isLong)
  it("proposes in its own project with a token that is limited to it, and undoes through a proposal", async () => {
    const team = await bearer(reins, { name: "Team", role: "EDITOR", projects: ["shop"] });
    const files = branch({ "shop.yaml": "format: 1\nprojects: { shop: { override: { model: opus } } }\n" });
    const { proposal } = await team.json(
      ["propose", "shop.yaml", "--project", "shop", "--title", "Opus"],
      files,
    );
    const { revision } = await team.json(["release", String(proposal.number)]);

    const undo = String(
      (await team.json(["propose", "--project", "shop", "--title", "Undo"])).proposal.number,
    );
    expect(await team.succeed(["revert", String(revision), "--proposal", undo])).toContain("opus");
    expect(await team.json(["resolve", "--project", "shop"])).toMatchObject({ model: "opus" });
    await team.succeed(["close", undo]);
    expect(await readProposal(reins, undo, "status")).toEqual({ status: "CLOSED" });
  });
