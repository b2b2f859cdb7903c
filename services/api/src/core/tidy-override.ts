import { setsNothing } from "./layer-fields.ts";
import { holdingLocks } from "./locks.ts";
import type { Draft, OverrideRecord } from "./records.ts";

/** An override once these blueprints are deleted. Null where it then sets nothing. */
export function withoutBlueprints(override: OverrideRecord, keys: Set<string>): OverrideRecord | null {
  return tidyOverride({
    ...override,
    ...(keys.has(override.agentBlueprint ?? "") && { agentBlueprint: null, agentProfile: null }),
    values: Object.fromEntries(Object.entries(override.values).filter(([key]) => !keys.has(key))),
  });
}

/** Without the locks whose values are gone. Null where it sets nothing. */
export function tidyOverride<Override extends Draft<"OVERRIDE">>(override: Override): Override | null {
  const rest = { ...override, locks: holdingLocks(override) };
  return setsNothing(rest) ? null : rest;
}
