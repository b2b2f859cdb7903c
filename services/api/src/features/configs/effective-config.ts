import type { Values } from "@reins/settings";
import type { ScopedLayers } from "../../config/snapshot-layers.ts";
import { pastLayers } from "../../config/past-layers.ts";
import { deletesScope, reaches, type Footprint } from "../../config/reach.ts";
import type { Scope } from "../../config/snapshot.ts";
import { requireAbility } from "../../core/access.ts";
import { resolve } from "../../core/cascade/resolve.ts";
import type { CascadeRequest, EffectiveConfig } from "../../core/cascade/types.ts";
import { projectNotFound } from "../../core/errors.ts";
import { checkScope } from "../../core/input.ts";
import { throughOutage, unknownRevision } from "../../store/feed.ts";
import type { Context } from "../context.ts";
import { scopeDeleted } from "../scope-deleted.ts";
import { maskConfig } from "../secrets-in-the-past.ts";
import { openSecrets } from "../secrets.ts";

export type ConfigRequest = Scope & CascadeRequest;

const AT_LEAST_WAIT_MS = 2000;

export async function effectiveConfig(
  context: Context,
  request: ConfigRequest & { atLeast?: number | null; asOf?: number | null },
): Promise<EffectiveConfig> {
  const { feed } = context.store;
  const { atLeast } = request;
  if (atLeast != null && atLeast > feed.newest)
    await feed.reached(atLeast, AbortSignal.timeout(AT_LEAST_WAIT_MS));

  if (request.asOf != null) return pastConfig(context, request, request.asOf);

  const layers = await loadLayers(context, request);
  if (atLeast != null && layers.revision < atLeast) throw unknownRevision(atLeast);
  return resolve(layers, request);
}

async function pastConfig(
  { store, viewer }: Context,
  request: ConfigRequest,
  revision: number,
): Promise<EffectiveConfig> {
  checkScope(request);
  const config = resolve(await pastLayers(store, viewer, request, revision), request);
  return { ...(await maskConfig(store, config)), valuesToOpen: null };
}

/** The configuration now, and again after each commit that can have changed it. */
export async function* watchEffectiveConfig(
  context: Context,
  request: ConfigRequest,
  signal: AbortSignal,
): AsyncGenerator<EffectiveConfig> {
  let layers = await loadLayers(context, request);
  let config = resolve(layers, request);
  const { projectId } = layers;
  yield config;

  for await (const page of context.store.feed.follow(layers.revision, signal)) {
    const changes = page.flatMap((commit) => commit.changes);
    const deletion = changes.find((change) => deletesScope(change, projectId, request.list));
    if (deletion) throw scopeDeleted(deletion);

    const footprint = footprintOf(request, layers, config);
    if (!changes.some((change) => change.revision > config.revision && reaches(change, footprint))) continue;

    layers = await throughOutage(() => loadLayers(context, request), signal);
    // The read can be ahead of the page, and find another project under the same key.
    if (layers.projectId !== projectId) throw projectNotFound(request.project ?? "");
    config = resolve(layers, request);
    yield config;
  }
}

function loadLayers(context: Context, request: ConfigRequest): Promise<ScopedLayers> {
  checkScope(request);
  return context.loadLayers(request, context.viewer);
}

function footprintOf(request: ConfigRequest, layers: ScopedLayers, config: EffectiveConfig): Footprint {
  return {
    projectId: layers.projectId,
    listKey: layers.list?.key ?? null,
    taskKey: request.task ?? null,
    blueprintKey: config.agent?.blueprintKey ?? null,
  };
}

export async function valuesWithSecrets(
  context: Context,
  config: Pick<EffectiveConfig, "values" | "valuesToOpen">,
): Promise<Values | null> {
  requireAbility(context.viewer, "readSecrets");
  const { valuesToOpen = config.values } = config;
  return valuesToOpen && openSecrets(context, valuesToOpen);
}
