import { isLong, startReins } from "@reins/testkit";
import { expect, it, onTestFinished } from "vitest";
import { command, folderWith, sharedServer, write } from "../../../test/command.ts";

const production = sharedServer();

const promoteFrom = ({ url }) =>
  production.command(["promote", "--from", url, "--from-token", production.server.token]);

it("refuses another replica of the target's database", async () => {
  expect(await promoteFrom(await production.server.replica())).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("is the target itself"),
  });
});

if (isLong)
  it("promotes from a server that was restored from the target's backup", async () => {
    const staging = await startReins({ env: { REINS_ADMIN_TOKEN: production.server.token } });
    onTestFinished(() => staging.stop());
    const cwd = folderWith();
    await production.write("saveSnippet", { key: "tone", text: "Be brief." });
    await command(["backup", "production.gz"], { cwd, env: production.server.env });
    await staging.kill();
    await command(["restore", "production.gz", "--replace"], { cwd, env: staging.env });
    await staging.restart();
    expect((await promoteFrom(staging)).stdout).toBe("Nothing to promote: the two servers are level.\n");

    await write(staging, "saveSnippet", { key: "tone", text: "Be warm." });
    expect((await promoteFrom(staging)).stdout).toMatch(/~ snippet tone\n\nMade proposal 1/);
  });
