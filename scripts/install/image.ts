import assert from "node:assert/strict";
import { chmod, readdir, rm } from "node:fs/promises";
import path from "node:path";
import { root } from "../pack/workspace.js";
import { followDockerfile, processOptions } from "./dockerfile.ts";
import { run } from "./run.ts";
import { serve } from "./serve.ts";

/** Runs the Dockerfile's steps, and then its command and its health check. It builds no image. */
export async function checkImage(folder: string): Promise<void> {
  await chmod(folder, 0o755);
  const image = await followDockerfile(root, folder);
  assert.match(image.user, /^[1-9]/, "The image must run as a user other than root, given by number.");

  // An image has nothing of the earlier stages, so a link into one must break here too.
  for (const name of await readdir(folder)) {
    if (name !== path.basename(image.top)) await rm(path.join(folder, name), { recursive: true });
  }

  const options = processOptions(image);
  let checkHealth = (): Promise<unknown> => Promise.resolve();
  await serve([...image.entrypoint, ...image.command], options, async ({ url }) => {
    const env = { ...options.env, REINS_PORT: new URL(url).port };
    checkHealth = () => run(image.healthcheck, { ...options, env });
    await checkHealth();
  });
  await assert.rejects(checkHealth, "The health check passes with no server.");
}
