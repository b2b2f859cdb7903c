import { GLOBAL_OVERRIDE_ID, overrideId } from "../../core/ids.ts";
import type { OverrideRecord, OverrideScope } from "../../core/records.ts";
import type { Context } from "../../graphql/context.ts";

export function globalOverride({ store }: Context): Promise<OverrideRecord | null> {
  return store.records.find("OVERRIDE", GLOBAL_OVERRIDE_ID);
}

export async function overrideOf(
  { store }: Context,
  scope: OverrideScope,
  owner: { id: string; override?: OverrideRecord | null },
): Promise<OverrideRecord | null> {
  // The list or task of an event brings the override that it had at that revision.
  if (owner.override !== undefined) return owner.override;
  return store.records.find("OVERRIDE", overrideId(scope, owner.id));
}
