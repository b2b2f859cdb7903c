import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { createToken, folderWith, packageFolder, sharedServer } from "../../../test/command.ts";

const reins = sharedServer();
const env = {};
beforeAll(async () => {
  env.REINS_TOKEN = (await createToken(reins, { name: "Worker", role: "RUNNER" })).secret;
});

const IMPORTS = 'import { defineAgent } from "@reins/agent-defs";\nimport { z } from "zod";\n';

/** Registers the first of a project's files. */
function register(files, ...args) {
  const cwd = folderWith(files);
  symlinkSync(join(packageFolder, "node_modules"), join(cwd, "node_modules"));
  return reins.command(["register", Object.keys(files)[0], ...args], { cwd, env });
}

it.each(["module", "commonjs"])("registers the agents of a TypeScript file in a %s package", async (type) => {
  const { status, stdout, stderr } = await register({
    "agents.ts": `${IMPORTS} import { limit } from "./limit.ts";
      export const support = defineAgent({
        key: "support-${type}",
        name: "Support",
        messages: [{ role: "user", content: "Hi." }],
        parameters: { maxTurns: 3 },
        outputSchema: z.string(),
        settings: z.object({ limit: z.number().default(limit) }),
        deployment: z.object({ webhook: z.string() }),
      });
      export default defineAgent({ key: "sales-${type}", name: "Sales" });`,
    "limit.ts": "export const limit: number = 7;",
    "package.json": JSON.stringify({ type }),
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout.trim().split("\n").sort()).toEqual([
    `added      sales-${type} v1`,
    `added      support-${type} v1`,
  ]);

  const { blueprint } = await reins.query(
    `{ blueprint(key: "support-${type}") { source settingsSchema messages { role } parameters outputSchema } }`,
  );
  expect(blueprint).toMatchObject({
    source: "CODE",
    messages: [{ role: "USER" }],
    parameters: { maxTurns: 3 },
    outputSchema: { type: "string" },
  });
  expect(blueprint.settingsSchema.properties).toEqual({ limit: { type: "number", default: 7 } });
});

it("registers a JavaScript module's list, and ends though the module leaves a timer", async () => {
  const files = {
    "all.mjs": `${IMPORTS} setInterval(() => {}, 1000);
      export const all = [defineAgent({ key: "listed", name: "Listed" })];`,
  };
  expect(await register(files)).toMatchObject({ status: 0, stdout: "added      listed v1\n" });
  expect(await register(files)).toMatchObject({ status: 0, stdout: "unchanged  listed v1\n" });
});

it("fails a dry run whose schema a stored value no longer fits, and stores nothing", async () => {
  const withSettings = (shape) => ({
    "agent.mjs": `${IMPORTS} export default defineAgent({ key: "tuned", name: "Tuned", settings: z.object(${shape}) });`,
  });
  await register(withSettings("{ limit: z.number(), note: z.string() }"));
  await reins.write("saveProfile", { blueprint: "tuned", values: { set: { limit: 50, note: "Hi" } } });
  const before = await reins.query("{ revision }");

  const narrower = await register(
    withSettings("{ limit: z.number().max(10), note: z.string() }"),
    "--dry-run",
  );
  expect(narrower.status).toBe(1);
  expect(narrower.stdout).toMatch(
    /^failed +tuned.*\n +tuned at \/values\/limit: error: In the global profile "default".*\[INVALID_VALUE\]\n$/,
  );

  const fewer = await register(withSettings("{ limit: z.number() }"), "--dry-run");
  expect(fewer.status).toBe(0);
  expect(fewer.stdout).toMatch(/^passed +tuned.*\n.*warning: .*\[STALE_VALUE\]\n$/);
  expect(await reins.query("{ revision }")).toEqual(before);
});

it.each([
  ["exports no agent", "export const agent = { key: 'a' };", "exports no agent"],
  ["throws", "throw new Error('No database.');", "Can't load agents.mjs: No database."],
])("explains a module that %s", async (_name, source, message) => {
  expect(await register({ "agents.mjs": source })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
});
