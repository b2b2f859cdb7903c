import { beforeAll, expect, it } from "vitest";
import { sharedServer } from "../../../test/command.ts";

const reins = sharedServer();
const settingsSchema = { type: "object", properties: { apiKey: { type: "string", writeOnly: true } } };
const TRIAL = ["--project", "shop", "--project", "blog"];

beforeAll(async () => {
  for (const key of ["shop", "blog", "wiki"]) await reins.write("saveProject", { key });
});

const deploy = (key, prompt) =>
  reins.write("registerBlueprint", { key, name: key, prompt, settingsSchema, path: `${key}.md` });

async function config(blueprint, project, profile) {
  const query = `query ($blueprint: ID, $project: ID, $profile: ID) {
    effectiveConfig(blueprint: $blueprint, project: $project, profile: $profile) {
      basePrompt instructions model valuesWithSecrets agent { blueprintVersion }
    }
  }`;
  return (await reins.query(query, { blueprint, project, profile })).effectiveConfig;
}

const prompts = (blueprint, profile) =>
  Promise.all(["shop", "blog", "wiki"].map(async (it) => (await config(blueprint, it, profile)).basePrompt));

async function succeed(...args) {
  const { status, stdout, stderr } = await reins.command(args);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return stdout;
}

it("tries a new prompt on two projects, and then releases it", async () => {
  await deploy("coder", "Old.");
  await reins.write("saveProfile", { blueprint: "coder", key: "quick", model: "haiku" });
  await succeed("pin", "coder");
  await deploy("coder", "New.");
  expect(await prompts("coder")).toEqual(["Old.", "Old.", "Old."]);
  expect(await prompts("coder", "quick")).toEqual(["Old.", "Old.", "Old."]);

  expect(await succeed("pin", "coder", "--to", "current", ...TRIAL)).toContain("Made 2 changes as revision");
  expect(await prompts("coder")).toEqual(["New.", "New.", "Old."]);

  // A pipeline that starts again mustn't release the trial.
  expect(await succeed("pin", "coder")).toBe("Nothing to change.\n");

  await succeed("unpin", "coder");
  await deploy("coder", "Newer.");
  expect(await prompts("coder")).toEqual(["New.", "New.", "Newer."]);
  await succeed("unpin", "coder", ...TRIAL);
  expect(await prompts("coder")).toEqual(["Newer.", "Newer.", "Newer."]);
});

it("changes nothing else, also for a token that can't read the global instructions", async () => {
  const blueprint = "tuned";
  await deploy(blueprint, "Old.");
  const values = { set: { apiKey: "hunter2" } };
  await reins.write("saveProfile", {
    blueprint,
    key: "main",
    isDefault: true,
    instructions: "Be brief.",
    values,
  });
  await reins.write("saveProfile", {
    blueprint,
    project: "shop",
    key: "main",
    isDefault: false,
    model: "opus",
  });
  const configs = () => Promise.all([config(blueprint, "shop"), config(blueprint, "blog")]);
  const before = await configs();
  expect(before[0]).toMatchObject({ model: "opus", valuesWithSecrets: { apiKey: "hunter2" } });
  const { createToken } = await reins.query(
    `mutation { createToken(input: { name: "blind", role: EDITOR, hidePrompts: true }) { secret } }`,
  );

  await succeed("pin", blueprint, "--token", createToken.secret);
  await deploy(blueprint, "New.");
  await succeed("pin", blueprint, ...TRIAL);
  await succeed("unpin", blueprint);

  expect(await configs()).toEqual(before);
  expect((await config(blueprint, "wiki")).basePrompt).toBe("New.");
});

it("goes back to a version that is named by its start, but not on a dry run", async () => {
  await deploy("undone", "Old.");
  const start = (await config("undone")).agent.blueprintVersion.slice(0, 8);
  await deploy("undone", "New.");

  expect(await succeed("pin", "undone", "--to", start, "--dry-run")).toContain("Would make 1 change");
  expect(await prompts("undone")).toEqual(["New.", "New.", "New."]);
  await succeed("pin", "undone", "--to", start);
  expect(await prompts("undone")).toEqual(["Old.", "Old.", "Old."]);
});

it.each([
  [["unpin", "wroker"], 'no agent "wroker"'],
  [["pin", "worker", "--project", "shop", "--project", "shpo"], '"shpo"'],
  [["pin", "worker", "--to", "latest"], 'no version "latest"'],
  [["pin", "worker", "--to", ""], "needs a version"],
])("refuses %j, and stores nothing", async (args, cause) => {
  const before = await reins.query("{ exportConfig }");
  const { status, stdout, stderr } = await reins.command(args);
  expect(stdout + stderr).toContain(cause);
  expect(status).toBe(1);
  expect(await reins.query("{ exportConfig }")).toEqual(before);
});

it("refuses to pin a code agent, whose workers it wouldn't hold", async () => {
  await reins.write("registerBlueprint", { key: "coded", name: "Coded" });
  expect(await reins.command(["pin", "coded"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("code agent"),
  });
});
