import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdir, symlink, writeFile } from "node:fs/promises";
import path from "node:path";
import { createTempFolder, entryOf, Program, type Reins } from "@reins/testkit";
import { root } from "../pack/workspace.js";

export const MANUAL_ORIGIN = "http://127.0.0.1:4000";

/** A reader's folder and shell, which has only the programs below and knows only the test's server. */
export interface Terminal {
  folder: string;
  env: Record<string, string | undefined>;
  /** Writes files into the folder: text by relative path. */
  save(files: Record<string, string>, mode?: number): Promise<void>;
  /** Stops at the first command that fails. */
  run(script: string): Promise<{ status: number | null; output: string }>;
}

export async function openTerminal(reins: Reins): Promise<Terminal & { remove: () => Promise<void> }> {
  const { path: folder, remove } = await createTempFolder("reins-manual-");
  const bin = path.join(folder, "bin");
  const env = {
    PATH: bin,
    HOME: folder,
    REINS_URL: reins.url,
    REINS_TOKEN: reins.token,
    BRANCH: "shorter-triage",
    COMMIT_SHA: "4f2a9c1",
  };

  async function save(files: Record<string, string>, mode?: number): Promise<void> {
    for (const [name, text] of Object.entries(files)) {
      await mkdir(path.dirname(path.join(folder, name)), { recursive: true });
      await writeFile(path.join(folder, name), text, { mode });
    }
  }

  async function run(script: string): ReturnType<Terminal["run"]> {
    const local = script.replaceAll(MANUAL_ORIGIN, reins.url);
    for (const [url] of local.matchAll(/\w+:\/\/\S+/g)) {
      assert(url.startsWith(reins.url), `An example may reach only ${MANUAL_ORIGIN}, not ${url}.`);
    }
    const args = ["-euo", "pipefail", "-c", local];
    const shell = new Program(path.join(bin, "bash"), args, { name: "The example", cwd: folder, env });
    return { status: await shell.waitForExit(), output: shell.output };
  }

  await save({ ".reins/admin-token": reins.token });
  await save(programsFor(reins), 0o755);
  await symlink(path.join(root, "node_modules"), path.join(folder, "node_modules"));
  return { folder, env, save, run, remove };
}

function programsFor(server: Reins): Record<string, string> {
  const reins = `"${process.execPath}" "${entryOf("command")}" "$@"`;
  const [bash, cat, curl] = execFileSync("bash", ["-c", "type -P bash cat curl"]).toString().split("\n");
  assert(curl, "The manual's examples need curl.");
  const programs = {
    bash: `exec "${bash}" "$@"`,
    cat: `exec "${cat}" "$@"`,
    curl: `exec "${curl}" --silent --show-error --fail --connect-to "::${new URL(server.url).host}" "$@"`,
    // 1 is how `diff` says that it found a difference.
    reins: `if [ "$1" = diff ]; then ${reins} || [ $? = 1 ]; else exec ${reins}; fi`,
    claude: "exit 0",
  };
  return Object.fromEntries(
    Object.entries(programs).map(([name, script]) => [`bin/${name}`, `#!/bin/sh\n${script}\n`]),
  );
}
