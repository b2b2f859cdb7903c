import { once } from "node:events";
import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { defineAgent } from "@reins/agent-defs";
import { createClient } from "@reins/client";
import { beforeAll, expect, it, onTestFinished } from "vitest";
import { agentFile, folderWith, packageFolder, sharedServer } from "../../../test/command.ts";

const reins = sharedServer({ agents: { "coder.md": agentFile("coder", "Help {name}.") } });
beforeAll(async () => {
  for (const key of ["shop", "blog"]) await reins.write("saveProject", { key });
  await reins.write("saveList", { project: "shop", key: "inbox" });
  await reins.write("setProjectOverride", { project: "shop", model: "opus" });
});

const scopesIn = (cwd) =>
  JSON.parse(readFileSync(join(cwd, "cache.json"), "utf8")).configs.map(({ scope }) => scope);
const snapshot = (cwd, ...flags) => reins.command(["snapshot", "cache.json", ...flags], { cwd });

it("writes a file from which a worker starts without ever reaching the server", async () => {
  const away = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  onTestFinished(() => void away.close());
  await once(away, "listening");
  const url = `http://127.0.0.1:${away.address().port}`;
  const definition = { key: "greeter", name: "Greeter", prompt: "Greet {name}." };
  const cwd = folderWith({
    "agent.mjs": `import { defineAgent } from "@reins/agent-defs";
      export default defineAgent(${JSON.stringify(definition)});`,
  });
  symlinkSync(join(packageFolder, "node_modules"), join(cwd, "node_modules"));

  const { status, stdout } = await snapshot(
    cwd,
    "--all-projects",
    "--agent",
    "coder",
    "--module",
    "agent.mjs",
    "--worker-url",
    url,
  );
  expect({ status, stdout }).toEqual({ status: 0, stdout: "Saved 6 configurations in cache.json.\n" });

  const client = createClient({ url, cacheFile: join(cwd, "cache.json"), onError: () => {} });
  onTestFinished(() => client.close());
  const scope = { project: "shop", variables: { name: "Ada" } };
  const worker = await client.register(defineAgent(definition));
  expect(await worker.config(scope)).toMatchObject({
    systemPrompt: "Greet Ada.",
    model: "opus",
    stale: true,
  });
  expect(await client.config({ ...scope, blueprint: "coder" })).toMatchObject({ systemPrompt: "Help Ada." });
});

it("replaces the file, unless it is told to add", async () => {
  const cwd = folderWith();
  await snapshot(cwd);
  await snapshot(cwd, "--project", "shop", "--list", "inbox");
  await snapshot(cwd, "--project", "blog", "--add");
  expect(scopesIn(cwd)).toEqual([
    { project: "shop" },
    { project: "shop", list: "inbox" },
    { project: "blog" },
  ]);
});

it("writes nothing if a scope can't be read", async () => {
  const cwd = folderWith();
  const { status, stderr } = await snapshot(cwd, "--project", "shop", "--project", "gone");
  expect(status).toBe(1);
  expect(stderr).toMatch(/Nothing was saved.*"gone" doesn't exist/);
  expect(existsSync(join(cwd, "cache.json"))).toBe(false);
});

it("leaves a file that is something else", async () => {
  const cwd = folderWith({ "cache.json": "{}" });
  expect(await snapshot(cwd)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("something other"),
  });
  expect(readFileSync(join(cwd, "cache.json"), "utf8")).toBe("{}");
});
