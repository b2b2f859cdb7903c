import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { failToStart, sized } from "@reins/testkit";
import { describe, expect, it, onTestFinished } from "vitest";
import { ownScene } from "./scene.ts";

async function listeningPort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close());
  return { server, port: String(server.address().port) };
}

async function refusal(env) {
  const { code, output } = await failToStart({ env });
  expect(code).toBe(1);
  expect(output).not.toMatch(/^\s+at /m);
  return output;
}

describe("a start", () => {
  it("shows the console's link with a new token once, and keeps that token to its owner", async () => {
    const { reins } = await ownScene({
      ownProcess: true,
      freshData: true,
      env: { REINS_ADMIN_TOKEN: undefined },
    });
    await expect.poll(() => reins.output()).toContain(`${reins.url}/#token=`);
    const [, token] = /#token=(\S+)/.exec(reins.output());
    const file = join(reins.dataDir, "admin-token");
    expect([readFileSync(file, "utf8").trim(), statSync(file).mode & 0o777]).toEqual([token, 0o600]);

    await reins.restart();
    expect((await reins.request("{ viewer { role } }", {}, { token })).data).toEqual({
      viewer: { role: "ADMIN" },
    });
    expect(reins.output().split(token)).toHaveLength(2);
  });

  it("is refused on a data folder that a server is using, which goes on working", async () => {
    const scene = await ownScene();
    expect(await refusal({ REINS_DATA_DIR: scene.reins.dataDir })).toMatch(
      /data folder .* is in use by another Reins server \(process \d+\)/,
    );
    await scene.project();
  });

  it("ends cleanly on SIGTERM, closing its sockets", async () => {
    const scene = await ownScene({ ownProcess: true });
    const config = scene.watchConfig({});
    await config.next();
    expect(await scene.reins.kill("SIGTERM")).toBe(0);
    await expect(config.next()).rejects.toMatchObject({ code: 1001 });
  });

  it("names a port that is in use", async () => {
    const { port } = await listeningPort();
    expect(await refusal({ REINS_PORT: port })).toContain(`Port ${port} on 127.0.0.1 is already in use`);
  });

  it("names a database that it can't reach, without the password", async () => {
    const { server, port } = await listeningPort();
    server.close();
    const output = await refusal({ REINS_DATABASE_URL: `postgres://reins:hunter2@127.0.0.1:${port}/agents` });
    expect(output).toContain(`database "agents" at 127.0.0.1:${port}`);
    expect(output).toContain("ECONNREFUSED");
    expect(output).not.toContain("hunter2");
  });

  const BAD_VALUES = [
    ["REINS_PORT", "http"],
    ["REINS_AGENTS", "no-such-folder"],
    ["REINS_BUILTIN_AGENTS", "maybe"],
    ["REINS_DATABASE_URL", "mysql://127.0.0.1/reins"],
    ["REINS_CORS_ORIGINS", "app.example.com"],
    ["REINS_ADMIN_TOKEN", "schlüssel"],
  ];

  it.each(sized(BAD_VALUES.slice(0, 2), BAD_VALUES))("names %s when it is %j", async (name, value) => {
    expect(await refusal({ [name]: value })).toContain(name);
  });
});
