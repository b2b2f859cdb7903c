import { describe, expect, it } from "vitest";
import { sharedServer } from "../../../test/command.ts";

const reins = sharedServer();
const viewerOf = (token) =>
  reins.server.request("{ viewer { name role projects hidePrompts } }", {}, { token });

describe("reins token", () => {
  it("makes a token whose secret a script can capture, lists it and revokes it", async () => {
    await reins.write("saveProject", { key: "shop" });
    const flags = ["--name", "Shop portal", "--role", "editor", "--project", "shop"];
    const created = await reins.command([
      "token",
      "create",
      ...flags,
      "--hide-prompts",
      "--expires-in",
      "2h",
    ]);
    const secret = created.stdout.trim();
    expect(await viewerOf(secret)).toEqual({
      data: { viewer: { name: "Shop portal", role: "EDITOR", projects: ["shop"], hidePrompts: true } },
    });

    const [token] = JSON.parse((await reins.command(["token", "list", "--json"])).stdout);
    expect((new Date(token.expiresAt) - new Date(token.createdAt)) / 60_000).toBeCloseTo(120, 0);
    expect(created.stderr).toContain(token.id);
    expect(await reins.command(["token", "list"], { env: { REINS_TOKEN: secret } })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("That takes ADMIN"),
    });

    expect(await reins.command(["token", "revoke", token.id])).toMatchObject({ status: 0 });
    expect((await viewerOf(secret)).errors).toMatchObject([{ extensions: { code: "UNAUTHENTICATED" } }]);
    const { stdout } = await reins.command(["token", "list"]);
    expect(stdout).toMatch(/Shop portal +EDITOR +revoked +shop \(prompts hidden\)/);
    expect(stdout).not.toContain(secret);
  });

  it("makes a token for a person, and lists that person's", async () => {
    for (const person of ["u-1", "u-12"])
      await reins.command(["token", "create", "--name", "Ann", "--role", "viewer", "--person", person]);
    const { stdout } = await reins.command(["token", "list", "--person", "u-1"]);
    expect(stdout.trim().split("\n").slice(1)).toEqual([expect.stringMatching(/Ann +u-1 +VIEWER/)]);
  });

  it.each([
    [["create", "--name", "x", "--role", "boss"], "viewer, runner, editor or admin"],
    [["create", "--name", "x", "--role", "viewer", "--expires-in", "soon"], "15m, 12h or 90d"],
    [
      ["create", "--name", "x", "--role", "viewer", "--project", "nowhere"],
      'Project "nowhere" doesn\'t exist',
    ],
    [["revoke", "nothing"], "No token has this id"],
  ])("refuses %j", async (args, words) => {
    expect(await reins.command(["token", ...args])).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining(words),
    });
  });
});
