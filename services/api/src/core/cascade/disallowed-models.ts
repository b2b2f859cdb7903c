import type { Problem } from "@reins/agent-defs/internal";
import { mapModels, type SettingsSchema, type Values } from "@reins/settings";
import { allowedBy, notAllowed } from "../allowed-models.ts";
import { warning } from "../errors.ts";
import { isWithin } from "../pointers.ts";
import type { Stack } from "./stack.ts";
import type { LayerKind, Origin } from "./types.ts";

// The warnings for models in force that `allowedModels` leaves out. The origins are those before any replacement.

const LIMITED: LayerKind[] = ["PROJECT", "PROJECT_PROFILE", "LIST", "TASK"];

function warnOf(allowed: string[], origin: Origin | undefined, model: string, path: string): Problem[] {
  const used = origin?.candidates.find((candidate) => candidate.used);
  if (!used || !LIMITED.includes(used.layer.kind) || allowed.includes(model)) return [];
  return [warning("MODEL_NOT_ALLOWED", `${notAllowed(model, allowed)} It is used until then.`, path)];
}

/** For the origins of `/model` and `/fallbackModels`. */
export function disallowedInCall(stack: Stack, origins: Origin[]): Problem[] {
  const allowed = allowedBy(stack);
  if (!allowed) return [];
  return origins.flatMap((origin) => {
    const value = origin.candidates.find(({ used }) => used)?.value as string | string[] | undefined;
    return typeof value === "string"
      ? warnOf(allowed, origin, value, origin.path)
      : (value ?? []).flatMap((model, index) => warnOf(allowed, origin, model, `${origin.path}/${index}`));
  });
}

export function disallowedInSettings(
  stack: Stack,
  schema: SettingsSchema | null,
  { values, origins }: { values: Values; origins: Origin[] },
): Problem[] {
  const allowed = allowedBy(stack);
  if (!allowed) return [];
  const problems: Problem[] = [];
  mapModels(schema, values, (model, path) => {
    const origin = origins.find((it) => isWithin(path, it.path));
    problems.push(...warnOf(allowed, origin, model, `/values${path}`));
    return model;
  });
  return problems;
}
