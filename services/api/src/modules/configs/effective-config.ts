import { isDeepStrictEqual } from "node:util";
import type { TrialArm } from "@reins/prompt/arm";
import type { Values } from "@reins/settings";
import { pastLoader } from "../../configs/from-log.ts";
import { nullIfNotFound, orNull } from "../../configs/layers.ts";
import { ProposedOverlay } from "../../configs/proposed/overlay.ts";
import {
  armFor,
  layersOfArm,
  resolveServed,
  type ConfigRequest,
  type Proposed,
  type ServedLayers,
} from "../../configs/served.ts";
import { requireAbility } from "../../core/access.ts";
import type { EffectiveConfig } from "../../core/cascade/types.ts";
import { checkKey, checkScope } from "../../core/input.ts";
import type { Context } from "../../graphql/context.ts";
import { findProposal, proposalNotFound } from "../proposals/find-proposal.ts";
import { maskConfig } from "../secrets/secrets-in-the-past.ts";
import { openSecrets } from "../secrets/service.ts";

export interface TrialAssignment {
  proposal: number;
  percent: number;
  arm: TrialArm | null;
  configOf(arm: TrialArm): EffectiveConfig | Promise<EffectiveConfig>;
}

export type ShownConfig = EffectiveConfig & { trial?: TrialAssignment };

type ConfigArgs = ConfigRequest & Partial<Record<"atLeast" | "asOf" | "proposal", number | null>>;

const AT_LEAST_WAIT_MS = 2000;

export async function effectiveConfig(context: Context, request: ConfigArgs): Promise<ShownConfig> {
  const { store, budget } = context;
  const { atLeast, subject, proposal } = request;
  checkScope(request);
  if (subject != null) checkKey(subject, "/subject");
  if (atLeast != null && !store.feed.hasApplied(atLeast)) await store.feed.require(atLeast, AT_LEAST_WAIT_MS);

  const layers = await (proposal == null
    ? load(context, request, "TRIAL")
    : preview(context, request, proposal));
  function configOf(arm: TrialArm | null): EffectiveConfig | Promise<EffectiveConfig> {
    const config = budget.buildConfig(() => resolveServed(layersOfArm(layers, arm), request));
    if (layers.loggedAt === undefined) return config;
    const { past } = context;
    const valuesToOpen = past ? () => valuesInForce(past.now, request, config.values, arm) : null;
    return maskConfig(store, config, layers.loggedAt).then((it) => ({ ...it, valuesToOpen }));
  }
  const { trial } = layers;
  if (!trial) return configOf(null);
  const arm = armFor(layers, request);
  const own = await configOf(arm);
  const either = (wanted: TrialArm): ReturnType<typeof configOf> =>
    wanted === (arm ?? "CONTROL") ? own : configOf(wanted);
  return { ...own, trial: { proposal: trial.proposal, percent: trial.percent, arm, configOf: either } };
}

function load(context: Context, request: ConfigArgs, proposed: Proposed): Promise<ServedLayers> {
  const { store, viewer, keyring } = context;
  return request.asOf == null
    ? context.loadLayers(request, context, proposed)
    : pastLoader(store, request.asOf, keyring)(viewer, request, proposed);
}

/** A token may also read its own configuration with a proposal that it can't see, if it falls under that one's trial. */
async function preview(context: Context, request: ConfigArgs, proposal: number): Promise<ServedLayers> {
  const { store, viewer } = context;
  if (!(await findProposal(store.records, viewer, proposal))) {
    const { trial } = await load(context, request, "TRIAL");
    if (trial?.proposal !== proposal) throw proposalNotFound(proposal);
    return trial.layers;
  }
  await store.feed.caughtUp();
  const revision = request.asOf ?? store.feed.applied;
  return load(
    context,
    request,
    await ProposedOverlay.read(store.records, proposal, revision, request.project),
  );
}

/** An event that is a moment late still opens its secrets. Those that have been replaced since stay shut. */
async function valuesInForce(
  now: Context,
  request: ConfigRequest,
  values: Values,
  arm: TrialArm | null,
): Promise<Values | null> {
  const layers = await now.loadLayers(request, now, "TRIAL").catch(nullIfNotFound);
  const current = layers && orNull(() => resolveServed(layersOfArm(layers, arm), request));
  return isDeepStrictEqual(current?.values, values) ? values : null;
}

export async function valuesWithSecrets(
  context: Context,
  config: Pick<EffectiveConfig, "values" | "valuesToOpen">,
): Promise<Values | null> {
  requireAbility(context.viewer, "readSecrets");
  const { valuesToOpen = config.values } = config;
  const values = typeof valuesToOpen === "function" ? await valuesToOpen() : valuesToOpen;
  return values && openSecrets(context.store.db, context.keyring, values);
}
