import { basename } from "node:path";
import { claudeCodeArgs, type Run } from "@reins/client";
import { withClient } from "../../client/with-client.ts";
import { scopeOf } from "../../options/scope.ts";
import { SECRET_VARIABLES } from "../../options/server.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import type { RunError } from "../../output/results.ts";
import { exitStatusFor, runChild } from "./child.ts";
import { addUsage, asksForJson, errorIn, resultsIn } from "./claude-output.ts";
import type { run } from "./command.ts";
import { SignalRelay } from "./signal-relay.ts";

/** Variables that the program doesn't get: with one, an agent could read secrets or reconfigure itself. */
const CREDENTIALS: string[] = ["REINS_TOKEN", "REINS_FROM_TOKEN", ...SECRET_VARIABLES];

export async function action(file: string, args: string[], flags: FlagsOf<typeof run>): Promise<number> {
  const relay = new SignalRelay();
  const options = {
    ...scopeOf(flags),
    title: flags.title,
    subject: flags.subject,
    storeVariables: flags.storeVariables,
    leaseSeconds: flags.lease,
    metadata: { program: basename(file) },
    signal: relay.stoppedBeforeSpawn,
  };
  try {
    return await withClient(flags, (client) =>
      client.run(options, (it) => launch(it, file, args, relay, flags.ownHooks)),
    );
  } catch (error) {
    if (relay.stoppedBy && relay.stoppedBeforeSpawn.aborted) return exitStatusFor(relay.stoppedBy);
    throw error;
  }
}

async function launch(
  run: Run,
  file: string,
  userArgs: string[],
  relay: SignalRelay,
  ownHooks?: boolean,
): Promise<number> {
  const { args, cleanUp } = await claudeCodeArgs(run.config, {
    ownHooks,
    interactive: isInteractive(userArgs),
    onWarning: console.error,
  });
  let reportedError: RunError | null = null;
  function onLine(line: string): void {
    for (const result of resultsIn(line)) {
      addUsage(run, result, userArgs);
      reportedError = errorIn(result);
    }
  }
  try {
    const { exitStatus, reason } = await runChild(file, insertFlags(userArgs, args), {
      env: { ...withoutCredentials(process.env), REINS_RUN_ID: run.id },
      workingDir: run.config.workingDir,
      stop: run.signal,
      onSpawn: (child) => (relay.child = child),
      onLine: asksForJson(userArgs) ? onLine : undefined,
    });
    run.addMetadata({ exitStatus });
    // A program that was stopped for a lost lease didn't finish its task, even if it exited with 0.
    run.signal.throwIfAborted();
    if (exitStatus !== 0 && relay.stoppedBy) run.setOutcome("CANCELLED");
    else if (exitStatus !== 0) run.setOutcome("FAILED", reportedError ?? reason);
    return exitStatus;
  } finally {
    await cleanUp();
  }
}

/** Claude Code also prints and exits when its output isn't a terminal. */
function isInteractive(userArgs: string[]): boolean {
  return process.stdout.isTTY && !userArgs.includes("-p") && !userArgs.includes("--print");
}

/**
 * Puts `flags` after the user's arguments, so that a launcher such as npx passes them on.
 * They go before the user's last `--`, since nothing after that is read as a flag.
 */
function insertFlags(userArgs: string[], flags: string[]): string[] {
  const end = userArgs.lastIndexOf("--");
  return userArgs.toSpliced(end === -1 ? userArgs.length : end, 0, ...flags);
}

function withoutCredentials(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !CREDENTIALS.includes(name)));
}
