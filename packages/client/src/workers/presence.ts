import type { Agent } from "@reins/agent-defs";
import type { Connection } from "../connection.ts";
import { explained, hasCode, throwIfRefused, type Problem } from "../errors.ts";
import { HeartbeatDocument } from "../generated/operations.ts";
import { isOutage, timedOut } from "../transport/failures.ts";
import { post } from "../transport/http.ts";
import { backoffMs, endsWithin, pause, retry } from "../transport/retry.ts";
import { definitionOf, register } from "./register.ts";
import type { RegisterOptions } from "./types.ts";

const DEFAULT_TTL_SECONDS = 60;
const HEARTBEATS_PER_TTL = 3;

export interface Presence {
  readonly key: string;
  version: string;
  warnings: readonly Problem[];
  stop: () => void;
}

/**
 * Registers the agent, and keeps its version alive until it is stopped or the client is closed. If the server is
 * away and the cache file has the version, it resolves all the same, and registers when the server is back.
 */
export async function announce(
  { endpoint, closing, report, writes, cacheFile }: Connection,
  agent: Agent,
  { makeCurrent, note, ttlSeconds = DEFAULT_TTL_SECONDS }: Omit<RegisterOptions, "deployment">,
): Promise<Presence> {
  const stopped = new AbortController();
  const definition = definitionOf(agent);
  const savedVersion = cacheFile?.findVersion(definition);
  const presence: Presence = { key: agent.key, version: savedVersion ?? "", warnings: [], stop };
  let isRegistered = false;

  async function registerNow(): Promise<void> {
    // Only the first time: makeCurrent was meant for the moment of the deploy, and others may have followed.
    const extra = isRegistered ? {} : { makeCurrent, note };
    Object.assign(presence, await register(endpoint, agent, extra, closing));
    isRegistered = true;
    writes.note();
    cacheFile?.saveVersion(definition, presence.version);
  }

  async function beat(): Promise<void> {
    const input = { blueprint: agent.key, version: presence.version, ttlSeconds };
    throwIfRefused((await post(endpoint, HeartbeatDocument, { input }, closing)).heartbeat.errors);
  }

  async function beatOrRegister(): Promise<void> {
    try {
      if (isRegistered) return await beat();
    } catch (error) {
      if (!hasCode(error, "NOT_FOUND")) throw error;
    }
    await registerNow();
    // Registering can't say how long it counts for.
    await beat();
  }

  async function keepBeating(lastFailure?: { code: string }): Promise<void> {
    const intervalMs = (ttlSeconds * 1000) / HEARTBEATS_PER_TTL;
    let failures = lastFailure ? 1 : 0;
    while (await pause(Math.min(intervalMs, failures > 0 ? backoffMs(failures) : Infinity), stopped.signal)) {
      try {
        await beatOrRegister();
        failures = 0;
      } catch (cause) {
        if (stopped.signal.aborted) return;
        const what = isRegistered ? "A heartbeat" : "The registration";
        const error = explained(`${what} of agent "${agent.key}" failed.`, cause);
        // A refusal that follows an outage is news.
        if (failures++ === 0 || error.code !== lastFailure?.code) report(error);
        lastFailure = error;
      }
    }
  }

  function stop(): void {
    stopped.abort();
    closing.removeEventListener("abort", stop);
  }

  /** Resolves with the outage, if the worker has to start without the server. */
  async function startOrUseFile(): Promise<{ code: string } | undefined> {
    try {
      if (await endsWithin(beatOrRegister(), endpoint.patienceMs)) return undefined;
      throw timedOut({ ...endpoint, timeoutMs: endpoint.patienceMs });
    } catch (error) {
      if (!isOutage(error)) throw error;
      report(explained(`Agent "${agent.key}" starts from the cache file, and registers later.`, error));
      return error;
    }
  }

  let outage;
  try {
    if (savedVersion === undefined) await retry(beatOrRegister, closing);
    else outage = await startOrUseFile();
  } catch (error) {
    if (hasCode(error, "UNAUTHENTICATED")) cacheFile?.noteRejectedToken();
    throw cacheFile?.explainMiss(error, `this definition of agent "${agent.key}"`) ?? error;
  }
  closing.throwIfAborted();
  closing.addEventListener("abort", stop);
  void keepBeating(outage);
  return presence;
}
