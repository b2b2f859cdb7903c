import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { repositoryRoot } from "./paths.ts";
import { Program } from "./program.ts";

/** Environment variables. An `undefined` removes one. */
export type Env = Record<string, string | undefined>;

export const READY_LINE = /Reins is ready at (http:\/\/\S+)\s/;

export function spawnServer(cwd: string, env: Env): Program {
  return new Program(process.execPath, serverArguments(), {
    name: "Reins",
    cwd,
    env: { ...inheritedEnv(), ...env },
  });
}

function serverArguments(): string[] {
  const api = path.join(repositoryRoot, "services/api");
  if (process.env.REINS_TEST_FROM_SOURCE === "1") {
    // The server runs in a temporary folder, from which the bare name "tsx" can't be resolved.
    const tsx = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;
    return ["--conditions=@reins/source", "--import", tsx, path.join(api, "src/main.ts")];
  }
  const entry = path.join(api, "dist/main.js");
  if (!existsSync(entry)) {
    throw new Error("The server isn't built. Run `npm run build`, or set REINS_TEST_FROM_SOURCE=1.");
  }
  return [entry];
}

// Test runners set NODE_ENV=test, under which libraries behave as they never do for a user.
function inheritedEnv(): Env {
  return Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !name.startsWith("REINS_") && name !== "NODE_ENV"),
  );
}
