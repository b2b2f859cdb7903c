import type { Agent } from "@reins/agent-defs";
import type { Connection } from "../connection.ts";
import { explained, hasCode, ReinsError, throwIfRefused, type Problem } from "../errors.ts";
import { HeartbeatDocument, RegisterBlueprintDocument } from "../generated/operations.ts";
import { post } from "../transport/http.ts";
import { backoffMs, pause, retry } from "../transport/retry.ts";
import type { RegisterOptions } from "./types.ts";

const DEFAULT_TTL_SECONDS = 60;
const HEARTBEATS_PER_TTL = 3;

export interface Presence {
  version: string;
  warnings: readonly Problem[];
  stop: () => void;
}

/** Registers the agent, and keeps its version alive until it is stopped or the client is closed. */
export async function announce(
  { endpoint, closing, report }: Connection,
  agent: Agent,
  { makeCurrent, note, ttlSeconds = DEFAULT_TTL_SECONDS }: Omit<RegisterOptions, "deployment">,
): Promise<Presence> {
  const stopped = new AbortController();

  async function register(extra: { makeCurrent?: boolean; note?: string }): Promise<Omit<Presence, "stop">> {
    const input = { ...agent.registration, ...extra };
    const { registerBlueprint } = await post(endpoint, RegisterBlueprintDocument, { input }, closing);
    const { blueprint, errors, warnings } = registerBlueprint;
    throwIfRefused(errors);
    if (!blueprint)
      throw new ReinsError("BAD_RESPONSE", `Reins returned no version for agent "${agent.key}".`);
    return { version: blueprint.version, warnings };
  }

  async function beat(version: string): Promise<void> {
    const input = { blueprint: agent.key, version, ttlSeconds };
    throwIfRefused((await post(endpoint, HeartbeatDocument, { input }, closing)).heartbeat.errors);
  }

  async function beatOrRegister(version: string): Promise<void> {
    try {
      await beat(version);
    } catch (error) {
      if (!hasCode(error, "NOT_FOUND")) throw error;
      // Without makeCurrent: that was meant for the moment of the deploy, and others may have followed.
      await register({});
      await beat(version);
    }
  }

  async function keepBeating(version: string): Promise<void> {
    const intervalMs = (ttlSeconds * 1000) / HEARTBEATS_PER_TTL;
    let failures = 0;
    while (await pause(Math.min(intervalMs, failures > 0 ? backoffMs(failures) : Infinity), stopped.signal)) {
      try {
        await beatOrRegister(version);
        failures = 0;
      } catch (error) {
        if (stopped.signal.aborted) return;
        if (failures++ === 0) report(explained(`A heartbeat of agent "${agent.key}" failed.`, error));
      }
    }
  }

  function stop(): void {
    stopped.abort();
    closing.removeEventListener("abort", stop);
  }

  const { version, warnings } = await retry(() => register({ makeCurrent, note }), closing);
  // Registering can't say how long it counts for.
  await retry(() => beat(version), closing);
  closing.throwIfAborted();
  closing.addEventListener("abort", stop);
  void keepBeating(version);
  return { version, warnings, stop };
}
