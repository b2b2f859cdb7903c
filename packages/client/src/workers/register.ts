import { hash } from "node:crypto";
import type { Agent } from "@reins/agent-defs";
import { ReinsError, throwIfRefused, type Problem } from "../errors.ts";
import { RegisterBlueprintDocument } from "../generated/operations.ts";
import type { Endpoint } from "../transport/endpoint.ts";
import { post } from "../transport/http.ts";

export interface Registered {
  version: string;
  warnings: readonly Problem[];
}

export async function register(
  endpoint: Endpoint,
  agent: Agent,
  extra: { makeCurrent?: boolean; note?: string },
  signal: AbortSignal,
): Promise<Registered> {
  const input = { ...agent.registration, ...extra };
  const { registerBlueprint } = await post(endpoint, RegisterBlueprintDocument, { input }, signal);
  const { blueprint, errors, warnings } = registerBlueprint;
  throwIfRefused(errors);
  if (!blueprint) throw new ReinsError("BAD_RESPONSE", `Reins returned no version for agent "${agent.key}".`);
  return { version: blueprint.version, warnings };
}

/** Names a definition in the cache file. Only the server can work out its version. */
export function definitionOf({ key, registration }: Agent): { key: string; definitionHash: string } {
  return { key, definitionHash: hash("sha256", JSON.stringify(registration)) };
}
