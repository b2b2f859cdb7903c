// The manual's recipe for CI, with the roles that CI may be given.
import { expect, it } from "vitest";
import { agentFile, createToken, folderWith, sharedServer } from "../../../test/command.ts";

const reins = sharedServer();

const CONFIG = `format: 1
projects:
  shop:
    name: Shop
    override: { agent: { blueprint: reviewer }, model: haiku }
`;

/** The command in a checkout with these files, with no token but one of this role. */
async function pipeline(role, files) {
  const { secret } = await createToken(reins, { name: "CI", role });
  const cwd = folderWith(files);
  return { secret, run: (...args) => reins.command(args, { cwd, env: { REINS_TOKEN: secret } }) };
}

it("previews, pushes, creates a project and deletes an agent with a DEPLOYER, but lifts no limit", async () => {
  const { secret, run } = await pipeline("DEPLOYER", {
    "agents/reviewer.md": agentFile("reviewer"),
    "agents/former.md": agentFile("former"),
    "reins.yaml": CONFIG,
    "limited.yaml": CONFIG.replace("model:", "allowedModels: [haiku, opus], model:"),
  });
  expect(await run("diff", "reins.yaml", "--agents", "agents")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("+ project shop"),
  });
  expect(await run("push", "agents")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("2 added"),
  });
  expect(await run("apply", "reins.yaml", "--prune")).toMatchObject({ status: 0 });
  expect(await reins.query(`{ effectiveConfig(project: "shop") { model agent { blueprintKey } } }`)).toEqual({
    effectiveConfig: { model: "haiku", agent: { blueprintKey: "reviewer" } },
  });

  const deletion = `mutation { deleteBlueprint(input: { key: "former" }) { deleted } }`;
  expect(await reins.server.request(deletion, {}, { token: secret })).toEqual({
    data: { deleteBlueprint: { deleted: true } },
  });

  const refused = await run("apply", "limited.yaml");
  expect(refused.status).toBe(1);
  expect(refused.stdout).toMatch(/ADMIN.*allowedModels/);
  expect(await reins.query(`{ project(key: "shop") { allowedModels } }`)).toEqual({
    project: { allowedModels: null },
  });
});

it("tells a RUNNER that pushing takes a DEPLOYER", async () => {
  const { run } = await pipeline("RUNNER", { "agents/helper.md": agentFile("helper") });
  const { status, stdout } = await run("push", "agents");
  expect(status).toBe(1);
  expect(stdout).toMatch(/^refused +helper\n.*Give CI a token with the role DEPLOYER\. \[FORBIDDEN\]/);
  expect(await reins.query(`{ blueprint(key: "helper") { key } }`)).toEqual({ blueprint: null });
});
