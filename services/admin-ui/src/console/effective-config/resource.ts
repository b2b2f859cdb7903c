import { reaches, type Resource, type Scope } from "../../client/resource.ts";
import { ReinsError } from "../../client/request.ts";
import {
  AgentColorDocument,
  EffectiveConfigDocument,
  type EffectiveConfigQuery,
} from "./generated/effective-config.ts";

export type Config = NonNullable<EffectiveConfigQuery["effectiveConfig"]>;

export function effectiveConfigOf(scope: Scope): Resource<Config> {
  return {
    key: ["effectiveConfig", scope],
    async load(send) {
      const { effectiveConfig } = await send(EffectiveConfigDocument, scope);
      if (!effectiveConfig) throw new ReinsError("NOT_FOUND", "This scope has no configuration.");
      return effectiveConfig;
    },
    affectedBy: (change) => reaches(change, scope),
  };
}

export function colorOf(key: string): Resource<string | null> {
  return {
    key: ["agentColor", key],
    load: async (send) => (await send(AgentColorDocument, { key })).blueprint?.color ?? null,
    affectedBy: ({ kind }) => kind === "BLUEPRINT",
  };
}
