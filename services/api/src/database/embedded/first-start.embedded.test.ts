import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Program, READY_LINE } from "@reins/testkit";
import { expect, it, onTestFinished } from "vitest";
import { folderWith } from "../../../../../packages/cli/test/command.ts";

/** The tests' own bundle copies an empty database, so this takes the built server. */
const BUILT = join(import.meta.dirname, "../../../dist/main.js");

it("makes its database with less than 512 MB, for all its processes together", async () => {
  const folder = folderWith({
    "peak.cjs": `process.on("exit", () => fs.appendFileSync(__dirname + "/peaks", process.resourceUsage().maxRSS + "\\n"));
      const fs = require("node:fs");
      process.on("SIGUSR2", () => console.log("Peak so far:", process.resourceUsage().maxRSS));`,
  });
  const env = { REINS_PORT: "0", NODE_OPTIONS: `--require="${join(folder, "peak.cjs")}"` };
  const server = new Program(process.execPath, [BUILT], { name: "Reins", cwd: folder, env });
  onTestFinished(() => server.kill("SIGKILL"));

  // The server only waits while its child makes the database, so what it has taken by then is all that counts.
  await expect.poll(() => existsSync(join(folder, ".reins/db.new")), { timeout: 30_000 }).toBe(true);
  server.signal("SIGUSR2");
  const [, whileWaiting] = await server.waitForOutput(/Peak so far: (\d+)/);
  await server.waitForOutput(READY_LINE);
  expect(await server.kill("SIGTERM")).toBe(0);

  const [first, ...others] = readFileSync(join(folder, "peaks"), "utf8").trim().split("\n").map(Number);
  const peakKb = Math.max(first + Number(whileWaiting), ...others);
  expect(peakKb * 1024).toBeLessThan(512e6);
});
