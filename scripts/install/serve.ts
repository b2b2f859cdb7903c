import assert from "node:assert/strict";
import type { SpawnOptions } from "node:child_process";
import { Program, READY_LINE } from "@reins/testkit";
import { doMainJob, type Server } from "./main-job.ts";
import { run, userEnvironment } from "./run.ts";

/** A first start with no settings but the port: does the main job and `more`, then stops as a supervisor would. */
async function serve(
  [file = "", ...args]: string[],
  options: Pick<SpawnOptions, "cwd" | "env" | "uid" | "gid">,
  more: (server: Server) => Promise<void>,
): Promise<void> {
  const program = new Program(file, args, {
    name: "Reins",
    ...options,
    env: { ...options.env, REINS_PORT: "0" },
  });
  try {
    const [, url = ""] = await program.waitForOutput(READY_LINE);
    const [, token = ""] = await program.waitForOutput(/#token=(\S+)\s/);
    const server = { url: `http://127.0.0.1:${new URL(url).port}`, token };
    await doMainJob(server);
    await more(server);
    assert.equal(await program.kill("SIGTERM"), 0, "SIGTERM didn't stop the server cleanly.");
  } finally {
    await program.kill("SIGKILL");
  }
}

/** Serves from an installed command, and asks the server with that same command. */
export async function serveInstalled(
  reins: string,
  cwd: string,
  more?: (server: Server) => Promise<void>,
): Promise<void> {
  await serve([reins, "serve"], { cwd, env: userEnvironment() }, async (server) => {
    const printed = await run([reins, "resolve", "--url", server.url, "--project=shop", "--task=t1"], {
      cwd,
    });
    assert.match(printed, /haiku/);
    await more?.(server);
  });
}
