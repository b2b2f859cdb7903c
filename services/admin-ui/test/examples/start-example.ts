import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Reins } from "@reins/testkit";
import { expect, onTestFinished } from "vitest";

const root = path.join(import.meta.dirname, "../../../..");
const vite = path.join(root, "node_modules/vite/bin/vite.js");

type Server = Pick<Reins, "url" | "token">;

function run(example: string, args: string[], reins: Server) {
  const program = spawn(process.execPath, args, {
    cwd: path.join(root, "examples", example),
    env: { REINS_URL: reins.url, REINS_TOKEN: reins.token, PORT: "0", NO_COLOR: "1" },
    stdio: ["pipe", "pipe", "inherit"],
  });
  onTestFinished(() => void program.kill("SIGKILL"));
  return program;
}

/** Runs Node.js in an example's folder until the test ends, and gives the address that it prints. */
export async function startExample(example: string, args: string[], reins: Server): Promise<string> {
  let output = "";
  run(example, args, reins).stdout.on("data", (text) => (output += text));
  const address = () => /http:\/\/127\.0\.0\.1:\d+/.exec(output)?.[0];
  await expect.poll(address, { timeout: 45_000 }).toBeDefined();
  return address() as string;
}

/** Builds an example for production, which bundles the elements again, and serves that. */
export async function startViteExample(example: string, reins: Reins): Promise<string> {
  const outDir = await mkdtemp(path.join(tmpdir(), "reins-example-"));
  onTestFinished(() => rm(outDir, { recursive: true }));
  const build = run(example, [vite, "build", "--outDir", outDir, "--logLevel", "error"], reins);
  expect(await once(build, "close")).toEqual([0, null]);
  return startExample(
    example,
    [vite, "preview", "--outDir", outDir, "--host", "127.0.0.1", "--port", "0"],
    reins,
  );
}
