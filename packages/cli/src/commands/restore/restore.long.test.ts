import { expect, it } from "vitest";
import { command, folderWith, sharedServer } from "../../../test/command.ts";

const reins = sharedServer();

it("says how many erasures it carried out again", async () => {
  const options = { cwd: folderWith(), env: reins.server.env };
  await reins.write("saveProject", { key: "shop" });
  await reins.server.kill();
  await command(["backup", "before.gz"], options);

  await reins.server.restart();
  await reins.write("eraseProject", { key: "shop", confirm: "shop" });
  await reins.server.kill();
  expect(await command(["restore", "before.gz", "--replace"], options)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Carried out again 1 erasure that the backup predates."),
  });
});
