import { GLOBAL_OVERRIDE_ID, overrideId } from "../../core/ids.ts";
import type { OverrideRecord, OverrideScope } from "../../core/records.ts";
import type { Context } from "../../graphql/context.ts";

export function globalOverride({ store }: Context): Promise<OverrideRecord | null> {
  return store.records.find("OVERRIDE", GLOBAL_OVERRIDE_ID);
}

export function overrideOf(
  { store }: Context,
  scope: OverrideScope,
  owner: { id: string },
): Promise<OverrideRecord | null> {
  return store.records.find("OVERRIDE", overrideId(scope, owner.id));
}
