import assert from "node:assert/strict";
import { cp, readdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { root } from "../pack/workspace.js";
import manifest from "../../package.json" with { type: "json" };
import { PYTHON } from "../python/environment.ts";
import { followTutorial } from "../tutorial/follow.ts";
import { followInstalled } from "./follow-installed.ts";
import { npmInstall } from "./npm-install.ts";
import { run, userEnvironment } from "./run.ts";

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
  const tarball = await pack(folder);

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
  const program = path.join(import.meta.dirname, "worker.ts");
  await cp(program, path.join(worker, "main.ts"));
  await compile(tools, worker);
  const installed = await readdir(worker, { recursive: true });
  const zods = installed.filter((file) => file.endsWith("node_modules/zod"));
  assert.deepEqual(zods, ["node_modules/zod"]);

  const home = path.join(folder, "server");
  // The client's own dependencies bring the newest `graphql`, and the server must use that same copy.
  await npmInstall(home, [tarball("reins"), tarball("reins-client")]);
  // The same program, with the libraries that the package `reins` offers. They bring their types and Zod.
  await writeFile(
    path.join(home, "main.ts"),
    (await readFile(program, "utf8")).replaceAll('"@reins/', '"reins/'),
  );
  await compile(tools, home);

  await followInstalled(home, async (server) => {
    const env = { ...userEnvironment(), ...server };
    for (const cwd of [worker, home]) {
      assert.equal(await run([process.execPath, "main.js"], { cwd, env }), "5 articles on sonnet\n");
    }

    // The command compiles TypeScript itself, and must know an agent from another copy of its library.
    const example = await readFile(path.join(root, "examples/worker/agent.ts"), "utf8");
    // The tutorial's own agent has the key `support`.
    await writeFile(path.join(worker, "agent.ts"), example.replace('key: "support"', 'key: "helper"'));
    const reins = path.join(home, "node_modules/.bin/reins");
    assert.match(await run([reins, "register", "agent.ts"], { cwd: worker, env }), /helper/);
  });
}

/** The wheel's worker takes the place of the tutorial's own. */
export async function checkWheel(folder: string): Promise<void> {
  await run(["npm", "run", "pack:python"], { cwd: root });
  const wheel = path.join(root, `dist/reins_sdk-${manifest.version}-py3-none-any.whl`);
  await run([PYTHON, "-m", "venv", path.join(folder, "venv")]);
  await run([path.join(folder, "venv/bin/pip"), "install", wheel]);

  const tarball = await pack(folder);
  await npmInstall(folder, [tarball("reins")]);
  await cp(path.join(root, "examples/python/tutorial_worker.py"), path.join(folder, "worker.py"));
  await followTutorial({ folder, env: userEnvironment(), worker: "venv/bin/python worker.py" });
}

/** Resolves with a function that gives a tarball's path. */
async function pack(folder: string): Promise<(prefix: string) => string> {
  await run([process.execPath, path.join(root, "scripts/pack.js"), folder]);
  return (prefix) => path.join(folder, `${prefix}-${manifest.version}.tgz`);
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
