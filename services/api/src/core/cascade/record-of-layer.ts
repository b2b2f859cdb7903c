import { overrideAddress, profileId } from "../ids.ts";
import type { EffectiveConfig, Layer } from "./types.ts";

interface LayerSource {
  kind: "OVERRIDE" | "PROFILE" | "BLUEPRINT" | "MODEL_REPLACEMENT";
  id: string;
}

/** The record behind one of a configuration's layers. Null for the request. */
export function recordOfLayer(
  { agent, projectId }: Pick<EffectiveConfig, "agent" | "projectId">,
  { kind, key }: Layer,
): LayerSource | null {
  const blueprintKey = agent?.blueprintKey ?? "";
  switch (kind) {
    case "REQUEST":
      return null;
    case "MODEL_REPLACEMENT":
      return { kind, id: key ?? "" };
    case "BLUEPRINT":
    case "SCHEMA_DEFAULT":
      return { kind: "BLUEPRINT", id: blueprintKey };
    case "GLOBAL_PROFILE":
    case "PROJECT_PROFILE":
      return {
        kind: "PROFILE",
        id: profileId(kind === "GLOBAL_PROFILE" ? null : projectId, blueprintKey, key ?? ""),
      };
    default: {
      const keys = { listKey: kind === "LIST" ? key : null, taskKey: kind === "TASK" ? key : null };
      return { kind: "OVERRIDE", id: overrideAddress(kind === "GLOBAL" ? null : projectId, keys).id };
    }
  }
}
