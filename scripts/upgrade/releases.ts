import { existsSync } from "node:fs";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Reins, ReinsOptions } from "@reins/testkit";
import { run, userEnvironment } from "../install/run.ts";
import { root } from "../pack/workspace.js";

const PREVIOUS = { version: "0.1.0", commit: "f0a2bccac51337b0469e7f8b7594be0426165158" };

export type Env = NonNullable<ReinsOptions["env"]>;

/** A built checkout. */
export class Release {
  constructor(readonly folder: string) {}

  /** Imports one of its source files. */
  load<Module>(file: string): Promise<Module> {
    return import(pathToFileURL(path.join(this.folder, file)).href) as Promise<Module>;
  }

  schema(): Promise<string> {
    return readFile(path.join(this.folder, "packages/schema/schema.graphql"), "utf8");
  }

  /** Starts its server through its own test kit, on the data that the variables name. */
  async start(env: Env): Promise<Reins> {
    const kit = await this.load<typeof import("@reins/testkit")>("packages/testkit/src/index.ts");
    return kit.startReins({ env, database: "embedded", freshData: true });
  }

  /** Runs its command, and resolves with what that prints. */
  command(args: string[], env: Env): Promise<string> {
    const bin = path.join(this.folder, "packages/cli/bin/reins.js");
    return run([process.execPath, bin, ...args], { env: { ...userEnvironment(), ...env } });
  }
}

export const current = new Release(root);

/** Builds the previous release from the git history, unless an earlier run has left it in `parent`. */
export async function buildPrevious(parent: string): Promise<Release> {
  const folder = path.resolve(parent, `reins-release-${PREVIOUS.commit.slice(0, 7)}`);
  const mark = path.join(folder, ".built");
  if (!existsSync(mark)) {
    console.log(`Building Reins ${PREVIOUS.version} in ${folder}…`);
    await rm(folder, { recursive: true, force: true });
    await mkdir(folder, { recursive: true });
    await run(["git", "archive", "--output", path.join(folder, "source.tar"), PREVIOUS.commit], {
      cwd: root,
    });
    await run(["tar", "-xf", "source.tar"], { cwd: folder });
    await run(["npm", "run", "build"], { cwd: folder });
    await writeFile(mark, "");
  }
  return new Release(folder);
}
