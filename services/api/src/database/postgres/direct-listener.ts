import type pg from "pg";
import type { Logger } from "pino";
import { describeFailure } from "../failures.ts";
import { pause } from "../ticks.ts";
import { Connections, PROMPT } from "./connections.ts";
import { makeFirstContact } from "./first-contact.ts";
import { keepListening, readCounter } from "./listener.ts";

const VARIABLE = "REINS_DATABASE_DIRECT_URL";
const RETRY_MS = 5000;

/**
 * Listens for commits on a connection that goes past the pooler. That connection only says when to look: the
 * revision comes from `follower`, so a direct URL that is down or wrong costs nothing but speed.
 */
export async function listenDirectly(
  { url, follower }: { url: string; follower: pg.Pool },
  report: (revision: number) => void,
  signal: AbortSignal,
  log: Logger,
): Promise<void> {
  const config = await waitForContact(url, signal, log);
  if (!config) return;
  const connections = new Connections(`the connection of ${VARIABLE}`, log);
  const listener = connections.probe({
    ...config,
    ...PROMPT,
    application_name: "reins listener",
    lock_timeout: PROMPT.silenceMs,
  });
  connections.watch();
  signal.addEventListener("abort", () => void connections.close());

  let seen: number | undefined;
  async function look(revision: number): Promise<void> {
    if (revision !== seen) report(await readCounter(follower));
    seen = revision;
  }
  await keepListening(listener, look, signal);
}

/** Resolves to null as soon as `signal` aborts. */
async function waitForContact(
  url: string,
  signal: AbortSignal,
  log: Logger,
): Promise<pg.ClientConfig | null> {
  let hasWarned = false;
  do {
    try {
      const { config } = await makeFirstContact(url, VARIABLE);
      return signal.aborted ? null : config;
    } catch (error) {
      if (!hasWarned)
        log.warn(`${describeFailure(error)} Until then, other servers' commits arrive more slowly.`);
      hasWarned = true;
    }
  } while (await pause(RETRY_MS, signal));
  return null;
}
