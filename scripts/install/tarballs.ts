import assert from "node:assert/strict";
import { cp, readdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { root } from "../pack/workspace.js";
import manifest from "../../package.json" with { type: "json" };
import type { Server } from "./main-job.ts";
import { npmInstall } from "./npm-install.ts";
import { run, userEnvironment } from "./run.ts";
import { serveInstalled } from "./serve.ts";

const { typescript, "@types/node": nodeTypes } = manifest.devDependencies;

/** What a user of each library might write first. It is compiled, and then run. */
const FIRST_USES = {
  client: `import { createClient } from "@reins/client";
    await createClient({ url: "http://127.0.0.1", token: "unused" }).close();`,
  "agent-defs": `import { defineAgent } from "@reins/agent-defs";
    defineAgent({ key: "a", name: "A" });`,
  schema: `import type { Role } from "@reins/schema";
    import { createRequire } from "node:module";
    export const role: Role = "ADMIN";
    createRequire(import.meta.url).resolve("@reins/schema/schema.graphql");`,
  "admin-ui": `import "@reins/admin-ui";
    export const project = (): string | undefined => document.createElement("reins-agent-profiles").project;`,
};

export async function checkTarballs(folder: string): Promise<void> {
  await run([process.execPath, path.join(root, "scripts/pack.js"), folder]);
  const tarball = (prefix: string): string => path.join(folder, `${prefix}-${manifest.version}.tgz`);

  const tools = path.join(folder, "tools");
  await npmInstall(tools, [`typescript@${typescript}`, `@types/node@${nodeTypes}`]);

  for (const [name, source] of Object.entries(FIRST_USES)) {
    const project = path.join(folder, name);
    await npmInstall(project, [tarball(`reins-${name}`)]);
    await writeFile(path.join(project, "main.ts"), source);
    await compile(tools, project);
    await run([process.execPath, "main.js"], { cwd: project });
  }

  const worker = path.join(folder, "worker");
  await npmInstall(worker, [tarball("reins-client"), tarball("reins-agent-defs"), "zod@4"]);
  await cp(path.join(import.meta.dirname, "worker.ts"), path.join(worker, "main.ts"));
  await compile(tools, worker);
  const installed = await readdir(worker, { recursive: true });
  const zods = installed.filter((file) => file.endsWith("node_modules/zod"));
  assert.deepEqual(zods, ["node_modules/zod"]);

  const home = path.join(folder, "server");
  await npmInstall(home, [tarball("reins")]);
  const reins = path.join(home, "node_modules/.bin/reins");
  await serveInstalled(reins, home, async (server) => {
    const options = { cwd: worker, env: workerEnvironment(server) };
    assert.equal(await run([process.execPath, "main.js"], options), "5 articles on sonnet\n");

    // The command compiles TypeScript itself, and must know an agent from another copy of its library.
    await cp(path.join(root, "examples/worker/agent.ts"), path.join(worker, "agent.ts"));
    assert.match(await run([reins, "register", "agent.ts"], options), /support/);
  });
}

/** Checks the libraries' own typings too, where a type that is missing would quietly become `any`. */
async function compile(tools: string, project: string): Promise<void> {
  const modules = path.join(tools, "node_modules");
  const flags = [
    "--strict",
    "--module",
    "nodenext",
    "--types",
    "node",
    "--typeRoots",
    path.join(modules, "@types"),
  ];
  await run([path.join(modules, ".bin/tsc"), ...flags, "main.ts"], { cwd: project });
}

function workerEnvironment({ url, token }: Server): NodeJS.ProcessEnv {
  return { ...userEnvironment(), REINS_URL: url, REINS_TOKEN: token };
}
