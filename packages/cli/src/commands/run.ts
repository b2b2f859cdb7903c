import { basename } from "node:path";
import { claudeCodeArgs, type Run } from "@reins/client";
import type { ConnectionFlags } from "../connection.ts";
import { runChild, statusAfter } from "../run/child.ts";
import { SignalRelay } from "../run/signal-relay.ts";
import { scopeOf, type ScopeFlags } from "../scope.ts";
import { withClient } from "../with-client.ts";

export interface RunFlags extends ScopeFlags, ConnectionFlags {
  title?: string;
  lease?: number;
}

/** With any of these, an agent could read secrets or change its own configuration. */
const CREDENTIALS = [
  "REINS_TOKEN",
  "REINS_ADMIN_TOKEN",
  "REINS_SECRET_KEY",
  "REINS_DATABASE_URL",
  "REINS_LITELLM_KEY",
];

export async function run(file: string, args: string[], flags: RunFlags): Promise<number> {
  const relay = new SignalRelay();
  const scope = {
    ...scopeOf(flags),
    title: flags.title,
    leaseSeconds: flags.lease,
    metadata: { program: basename(file) },
    signal: relay.earlyStop,
  };
  try {
    return await withClient(flags, (client) => client.run(scope, (it) => launch(it, file, args, relay)));
  } catch (error) {
    if (relay.stoppedBy && relay.earlyStop.aborted) return statusAfter(relay.stoppedBy);
    throw error;
  }
}

async function launch(run: Run, file: string, ownArgs: string[], relay: SignalRelay): Promise<number> {
  const { args, cleanUp } = await claudeCodeArgs(run.config);
  try {
    const exitStatus = await runChild(file, withFlags(ownArgs, args), {
      env: { ...withoutCredentials(process.env), REINS_RUN_ID: run.id },
      workingDir: run.config.workingDir,
      stop: run.signal,
      onSpawn: (child) => (relay.child = child),
    });
    run.addMetadata({ exitStatus });
    // A program that lost its lease didn't do its task, however calmly it stopped.
    run.signal.throwIfAborted();
    if (exitStatus !== 0) run.setOutcome(relay.stoppedBy ? "CANCELLED" : "FAILED");
    return exitStatus;
  } finally {
    await cleanUp();
  }
}

/** Last, so that a launcher such as npx hands them on; but before a `--`, after which nothing is a flag. */
function withFlags(ownArgs: string[], flags: string[]): string[] {
  const end = ownArgs.lastIndexOf("--");
  return ownArgs.toSpliced(end === -1 ? ownArgs.length : end, 0, ...flags);
}

function withoutCredentials(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !CREDENTIALS.includes(name)));
}
