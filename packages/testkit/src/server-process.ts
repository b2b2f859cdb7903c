import { entryOf } from "./bundles.ts";
import { Program } from "./program.ts";

/** Environment variables. An `undefined` removes one. */
export type Env = Record<string, string | undefined>;

export const READY_LINE = /Reins is ready at (http:\/\/\S+)\s/;

export function spawnServer(cwd: string, env: Env): Program {
  return new Program(process.execPath, [entryOf("server")], {
    name: "Reins",
    cwd,
    env: { ...inheritedEnv(), ...env },
  });
}

// Test runners set NODE_ENV=test, under which libraries behave as they never do for a user.
function inheritedEnv(): Env {
  return Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !name.startsWith("REINS_") && name !== "NODE_ENV"),
  );
}
