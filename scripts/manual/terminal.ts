import assert from "node:assert/strict";
import { chmod, symlink } from "node:fs/promises";
import path from "node:path";
import { createTempFolder, entryOf, Program, READY_LINE, type Reins } from "@reins/testkit";
import { run } from "../install/run.ts";
import { root } from "../pack/workspace.js";
import { furnish, writeFiles } from "./shop.ts";

export const MANUAL_ORIGIN = "http://127.0.0.1:4000";

/** A reader's folder and shell, which has only the programs below and knows only the test's server. */
export interface Terminal {
  folder: string;
  env: Record<string, string>;
  /** Stops at the first command that fails. */
  run(script: string): Promise<{ status: number | null; output: string }>;
  /** Rejects if a command fails. */
  succeed(script: string): Promise<string>;
}

export async function withTerminal(reins: Reins, use: (terminal: Terminal) => Promise<void>): Promise<void> {
  const { path: folder, remove } = await createTempFolder("reins-manual-");
  const bin = path.join(folder, "bin");
  const env = {
    PATH: bin,
    HOME: folder,
    REINS_URL: reins.url,
    REINS_PORT: "0",
    PRODUCTION: reins.url,
    BRANCH: "shorter-triage",
    COMMIT_SHA: "4f2a9c1",
  };

  async function runScript(script: string): ReturnType<Terminal["run"]> {
    const local = script.replaceAll(MANUAL_ORIGIN, reins.url).replace(/--port \d+/, "--port 0");
    for (const [url] of local.matchAll(/\w+:\/\/\S+/g)) {
      assert(url.startsWith(reins.url), `An example may reach only ${MANUAL_ORIGIN}, not ${url}.`);
    }
    const isServer = local.startsWith("reins serve");
    const args = ["-euo", "pipefail", "-c", isServer ? `exec ${local}` : local];
    const shell = new Program(path.join(bin, "bash"), args, { name: "The example", cwd: folder, env });
    if (isServer) await shell.waitForOutput(READY_LINE);
    return { status: await (isServer ? shell.kill("SIGTERM") : shell.waitForExit()), output: shell.output };
  }

  try {
    await furnish(folder, reins);
    await symlink(path.join(root, "node_modules"), path.join(folder, "node_modules"));
    await installPrograms(bin, reins);
    await use({
      folder,
      env,
      run: runScript,
      async succeed(script) {
        const { status, output } = await runScript(script);
        assert.equal(status, 0, `The example failed:\n${output}`);
        return output;
      },
    });
  } finally {
    await remove();
  }
}

async function installPrograms(bin: string, server: Reins): Promise<void> {
  const reins = `"${process.execPath}" "${entryOf("command")}" "$@"`;
  const [bash, cat, curl] = (await run(["bash", "-c", "type -P bash cat curl"])).split("\n");
  assert(curl, "The manual's examples need curl.");
  const programs = {
    bash: `exec "${bash}" "$@"`,
    cat: `exec "${cat}" "$@"`,
    curl: `exec "${curl}" --silent --show-error --fail --connect-to "::${new URL(server.url).host}" "$@"`,
    // 1 is how `diff` says that it found a difference.
    reins: `if [ "$1" = diff ]; then ${reins} || [ $? = 1 ]; else exec ${reins}; fi`,
    claude: "exit 0",
  };
  for (const [name, script] of Object.entries(programs)) {
    await writeFiles(bin, { [name]: `#!/bin/sh\n${script}\n` });
    await chmod(path.join(bin, name), 0o755);
  }
}
