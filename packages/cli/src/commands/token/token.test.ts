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
      stderr: expect.stringContaining("That takes PROVISIONER or ADMIN"),
    });

    expect(await reins.command(["token", "revoke", token.id])).toMatchObject({ status: 0 });
    expect((await viewerOf(secret)).errors).toMatchObject([{ extensions: { code: "UNAUTHENTICATED" } }]);
    const { stdout } = await reins.command(["token", "list"]);
    expect(stdout).toMatch(/Shop portal +token +EDITOR +revoked +shop \(prompts hidden\)/);
    expect(stdout).not.toContain(secret);
  });

  it("makes a token for a person, and lists that person's", async () => {
    for (const person of ["u-1", "u-12"])
      await reins.command(["token", "create", "--name", "Ann", "--role", "viewer", "--person", person]);
    const { stdout } = await reins.command(["token", "list", "--person", "u-1"]);
    expect(stdout.trim().split("\n").slice(1)).toEqual([
      expect.stringMatching(/Ann +person's token +u-1 +VIEWER/),
    ]);
  });

  it("rotates a provisioner, which keeps its projects, at once or after a deploy", async () => {
    const create = (...flags) =>
      reins.command(["token", "create", "--name", "Portal", "--role", "provisioner", ...flags]);
    const projectsOf = async (token) =>
      (await reins.server.request("{ projects { nodes { key } } }", {}, { token })).data?.projects.nodes;
    const first = JSON.parse((await create("--json")).stdout);
    const bakery = `mutation { saveProject(input: { key: "bakery" }) { revision } }`;
    await reins.server.request(bakery, {}, { token: first.secret });

    const second = await create("--replaces", first.id, "--keep-replaced");
    expect(second.stderr).toContain("PROVISIONER in the projects that it makes (prompts hidden)");
    expect(second.stderr).toContain(`reins token revoke ${first.id}`);
    expect(await projectsOf(first.secret)).toEqual([{ key: "bakery" }]);

    const [, secondId] = /Made (\S+):/.exec(second.stderr);
    const third = JSON.parse((await create("--replaces", secondId, "--expires-in", "1h", "--json")).stdout);
    expect(third.actor).toEqual(first.actor);
    expect(await projectsOf(second.stdout.trim())).toBeUndefined();
    expect(await projectsOf(third.secret)).toEqual([{ key: "bakery" }]);

    const flags = ["--name", "Bo", "--role", "editor", "--project", "bakery", "--expires-in", "9d", "--json"];
    const minted = await reins.command(["token", "create", ...flags], { env: { REINS_TOKEN: third.secret } });
    expect(minted.stderr).toMatch(/^warning: /);
    expect(JSON.parse(minted.stdout).expiresAt).toBe(third.expiresAt);
  });

  it.each([
    [["create", "--name", "x", "--role", "boss"], "viewer, runner, editor, deployer, provisioner or admin"],
    [["create", "--name", "x", "--role", "viewer", "--keep-replaced"], "needs --replaces"],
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
