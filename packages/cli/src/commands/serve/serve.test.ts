import { startReins } from "@reins/testkit";
import { randomBytes } from "node:crypto";
import { expect, it, onTestFinished } from "vitest";
import { agentFile, command, folderWith, startCommand, write } from "../../../test/command.ts";

it("serves with flags over variables, and other commands find its token", async () => {
  const cwd = folderWith({ "one/a.md": agentFile("a"), "two/b.md": agentFile("b", "You are b.") });
  const flags = "--port 0 --data-dir state --agents one --agents two --builtin-agents false";
  const env = { REINS_PORT: "none", REINS_AGENTS: "missing" };
  const server = startCommand(["serve", ...flags.split(" ")], { cwd, env });
  await server.printed("2, from one and two");

  const [, url] = /Reins is ready at (\S+)/.exec(server.output.stdout);
  const resolved = await command(["resolve", "--url", url, "--data-dir", "state", "--agent", "b"], { cwd });
  expect(resolved.stdout).toContain("You are b.");

  server.child.kill("SIGTERM");
  expect((await server.ended).status).toBe(0);
  expect(await command(["resolve", "--url", url, "--token", "any"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(url),
  });
});

it("says why it can't serve", async () => {
  expect(await command(["serve", "--port", "eighty"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("must be a number"),
  });
});

it("rekeys secrets, so that the old key can be dropped", async () => {
  const [oldKey, newKey] = [1, 2].map(() => randomBytes(32).toString("base64"));
  const settings = "settings: { type: object, properties: { apiKey: { type: string, writeOnly: true } } }";
  const server = await startReins({
    env: { REINS_SECRET_KEY: oldKey },
    agents: { "a.md": agentFile("a", "You help.", settings) },
  });
  onTestFinished(() => server.stop());
  await write(server, "saveProfile", { blueprint: "a", values: { set: { apiKey: "hunter2" } } });
  await server.kill();

  const rekey = (keys) => command(["rekey"], { env: { ...server.env, REINS_SECRET_KEY: keys } });
  expect(await rekey(newKey)).toMatchObject({ status: 1, stderr: expect.stringMatching(/^reins: .*key/i) });
  expect(await rekey(`${newKey},${oldKey}`)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Re-encrypted 1 of 1 secret."),
  });

  await server.restart({ REINS_SECRET_KEY: newKey });
  expect(await server.query('{ effectiveConfig(blueprint: "a") { valuesWithSecrets } }')).toEqual({
    effectiveConfig: { valuesWithSecrets: { apiKey: "hunter2" } },
  });
});
