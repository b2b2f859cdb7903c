import { beforeAll, describe, expect, it } from "vitest";
import { ask, furnish, ROOT_FIELDS } from "../../../test/every-field.ts";
import { agentFile, endsWith, objectOf, sharedScene } from "../../../test/scene.ts";
import { isThorough } from "../../../test/short-form.ts";

const scene = sharedScene({
  agents: { "coder.md": agentFile("coder", "You code.") },
  env: {
    REINS_BUILTIN_AGENTS: "false",
    REINS_SECRET_KEY: "a key for this test",
    REINS_RUN_RETENTION_DAYS: "30",
  },
});
const ROLES = ["VIEWER", "RUNNER", "EDITOR"];
const callers = [];
/** Rights are the same on both databases, so the embedded one only has to answer every field. */
const isSmoke = !isThorough;
let world;

beforeAll(async () => {
  world = await furnish(scene, "shop", "ours");
  callers.push({ who: "ADMIN", role: "ADMIN", ...(await scene.token({ role: "ADMIN" })) });
  for (const role of ROLES) {
    callers.push({ who: role, role, ...(await scene.token({ role })) });
    const limited = await scene.token({ role, projects: ["shop"] });
    callers.push({ who: `limited ${role}`, role, isLimited: true, ...limited });
  }
  callers.push({ who: "DEPLOYER", role: "DEPLOYER", ...(await scene.token({ role: "DEPLOYER" })) });
  const provisioner = await scene.token({ role: "PROVISIONER", projects: ["shop"] });
  callers.push({ who: "PROVISIONER", role: "PROVISIONER", ...provisioner });
  world.maker = provisioner.scene;
  callers.push({ who: "no token", secret: null });
});

const as = (who) => callers.find((caller) => caller.who === who).scene;

function verdictOf({ data, errors }, name) {
  const [error] = errors ?? data[name]?.errors ?? [];
  return error ? (error.extensions ?? error).code : data[name] === null ? "null" : "allowed";
}

describe("every root field", () => {
  it("has an entry in the table in every-field.ts", () => {
    expect(ROOT_FIELDS.length).toBeGreaterThan(40);
    expect(ROOT_FIELDS.filter(({ entry }) => !entry).map(({ name }) => name)).toEqual([]);
  });

  it.each(ROOT_FIELDS)("$kind $name is open to its roles and no others", async (root) => {
    if (root.name === "globalOverride") await scene.write("setGlobalOverride", { model: "opus" });
    const { roles, isGlobal, args, forProvisioner } = root.entry;
    const [verdicts, expected] = [{}, {}];
    for (const { who, role, isLimited, secret } of callers) {
      if (isSmoke && who !== "ADMIN") continue;
      const given = await args(world);
      const before = await scene.revision();
      const selection = role === "PROVISIONER" ? forProvisioner : undefined;
      verdicts[who] = verdictOf(await ask(scene, root, given, secret, selection), root.name);
      const may = role === "ADMIN" || (roles.includes(role) && !(isGlobal && isLimited));
      expected[who] = may ? "allowed" : role ? "FORBIDDEN" : "UNAUTHENTICATED";
      if (may) continue;
      const { history } = await scene.query("{ history(first: 1) { nodes { revision actor } } }");
      expect(history.nodes.filter((it) => it.revision > before && it.actor === "someone")).toEqual([]);
    }
    expect(verdicts).toEqual(expected);
  });
});

describe("a token limited to projects", () => {
  it("writes nothing global", async () => {
    const profile = { blueprint: "coder", key: "shared" };
    await as("EDITOR").write("saveProfile", profile);
    for (const [who, name, input] of [
      ["limited EDITOR", "saveProfile", { ...profile, model: "opus" }],
      ["limited EDITOR", "saveProfile", { ...profile, expectedRevision: 0 }],
      ["limited EDITOR", "deleteProfile", profile],
      ["limited RUNNER", "startRun", { blueprint: "coder" }],
    ]) {
      expect(await as(who).refusal(name, input)).toMatchObject({
        code: "FORBIDDEN",
        message: expect.stringContaining("limited to projects"),
      });
    }
  });
});

describe("secrets", () => {
  it("are opened for RUNNER and ADMIN only, on every way to a configuration", async () => {
    const settingsSchema = objectOf({ apiKey: { type: "string", writeOnly: true } });
    const { key: blueprint } = await scene.register({ settingsSchema });
    await scene.write("saveProfile", { project: "shop", blueprint, values: { set: { apiKey: "hunter2" } } });
    const { run } = await scene.write("startRun", { project: "shop", blueprint }, "run { id }");
    const fields = "{ valuesWithSecrets }";
    for (const query of [
      `{ effectiveConfig(project: "shop", blueprint: "${blueprint}") ${fields} }`,
      `{ run(id: "${run.id}") { config ${fields} } }`,
      `{ project(key: "shop") { agent(blueprint: "${blueprint}") { effectiveConfig ${fields} } } }`,
    ]) {
      for (const { role, secret } of callers.filter(({ role }) => role)) {
        const answer = await scene.reins.request(query, {}, { token: secret });
        const may = role === "ADMIN" || role === "RUNNER";
        expect(JSON.stringify(answer).includes("hunter2"), role).toBe(may);
        if (!may) expect(answer).toMatchObject(endsWith("FORBIDDEN"));
      }
    }
  });
});
