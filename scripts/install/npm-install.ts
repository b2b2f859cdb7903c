import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdir, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { run, userEnvironment } from "./run.ts";

/** Runs `npm install` in a new, empty project, and fails if npm asks a registry for one of our names. */
export async function npmInstall(folder: string, args: string[]): Promise<void> {
  await mkdir(folder, { recursive: true });
  await writeFile(path.join(folder, "package.json"), JSON.stringify({ private: true, type: "module" }));

  const asked: (string | undefined)[] = [];
  const registry = createServer((request, response) => {
    asked.push(request.url);
    response.writeHead(404).end();
  });
  await once(registry.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(registry.address() as AddressInfo).port}`;
  try {
    await run(["npm", "install", "--no-audit", "--no-fund", "--prefer-offline", ...args], {
      cwd: folder,
      env: { ...userEnvironment(), "npm_config_@reins:registry": url },
    });
  } finally {
    registry.close();
  }
  assert.deepEqual(asked, [], "npm asked a registry for a package of ours.");
}
