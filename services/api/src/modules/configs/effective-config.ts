import type { Values } from "@reins/settings";
import { pastLayers } from "../../configs/from-log.ts";
import type { Scope } from "../../configs/layers.ts";
import { requireAbility } from "../../core/access.ts";
import { resolve } from "../../core/cascade/resolve.ts";
import type { CascadeRequest, EffectiveConfig } from "../../core/cascade/types.ts";
import { checkScope } from "../../core/input.ts";
import type { Context } from "../../graphql/context.ts";
import { maskConfig } from "../secrets/secrets-in-the-past.ts";
import { openSecrets } from "../secrets/service.ts";

export type ConfigRequest = Scope & CascadeRequest;

const AT_LEAST_WAIT_MS = 2000;

export async function effectiveConfig(
  context: Context,
  request: ConfigRequest & { atLeast?: number | null; asOf?: number | null },
): Promise<EffectiveConfig> {
  const { store, viewer, budget } = context;
  const { atLeast, asOf } = request;
  checkScope(request);
  if (atLeast != null && !store.feed.hasApplied(atLeast)) await store.feed.require(atLeast, AT_LEAST_WAIT_MS);

  const layers = await (asOf == null
    ? context.loadLayers(request, context)
    : pastLayers(store, viewer, request, asOf, context.keyring));
  const config = budget.buildConfig(() => resolve(layers, request));
  return asOf == null ? config : { ...(await maskConfig(store, config)), valuesToOpen: null };
}

export async function valuesWithSecrets(
  context: Context,
  config: Pick<EffectiveConfig, "values" | "valuesToOpen">,
): Promise<Values | null> {
  requireAbility(context.viewer, "readSecrets");
  const { valuesToOpen = config.values } = config;
  return valuesToOpen && openSecrets(context.store.db, context.keyring, valuesToOpen);
}
