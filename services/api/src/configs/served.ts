import { armOf, unitOf, type TrialArm } from "@reins/prompt/arm";
import type { Viewer } from "../core/access.ts";
import { resolve } from "../core/cascade/resolve.ts";
import type { CascadeRequest, EffectiveConfig } from "../core/cascade/types.ts";
import type { RecordReader } from "../log/record-reader.ts";
import { loadRequest, orNull, type PartSource, type Scope, type ScopedLayers } from "./layers.ts";
import { markProposed } from "./proposed/mark.ts";
import { overlayOfTrial } from "./proposed/on-trial.ts";
import type { ProposedOverlay } from "./proposed/overlay.ts";

export type ConfigRequest = Scope & CascadeRequest & { subject?: string | null };

/** What to load besides the live records: the trial that the request falls under, or one proposal laid over them. */
export type Proposed = "TRIAL" | ProposedOverlay;

export interface ServedLayers extends ScopedLayers {
  /** Set where a proposal is laid over them. */
  overlay?: ProposedOverlay;
  trial?: TrialLayers;
  /** Set where they come from the log, whose settings may have become secret since: the revision that was read. */
  loggedAt?: number;
}

export interface TrialLayers {
  proposal: number;
  percent: number;
  layers: ServedLayers;
}

/** A request's layers, as the viewer may have them. Throws where its project or list doesn't exist. */
export async function loadServed(
  source: PartSource,
  records: RecordReader,
  request: ConfigRequest,
  viewer: Viewer,
  proposed?: Proposed,
): Promise<ServedLayers> {
  if (typeof proposed === "object") {
    const layersFor = await loadRequest(source, withDefinitionsOf(proposed, records), request, proposed);
    // The layers may be newer, and a subscriber must still hear of an edit in between.
    return Object.assign(layersFor(request, viewer), { overlay: proposed, revision: proposed.revision });
  }
  let overlays: Overlays | undefined;
  for (;;) {
    const live = (await loadRequest(source, records, request))(request, viewer);
    // An editor asks for what lies beneath its layer, which is what is stored.
    if (!proposed || live.trials.length === 0 || request.beneath) return live;
    const trial = await findTrial(source, records, request, live, (overlays ??= new Map()));
    // Both arms must be of one revision, and the cache moves on.
    if (source.revision() === live.revision) return Object.assign(live, { trial });
  }
}

/** By their trial's edition. A second try has them at hand, whatever the cache has dropped, and so reads nothing. */
type Overlays = Map<string, ProposedOverlay>;

/** The oldest trial that changes the request's `templateHash`. */
export async function findTrial(
  source: PartSource,
  records: RecordReader,
  request: ConfigRequest,
  live: ScopedLayers,
  overlays?: Overlays,
): Promise<TrialLayers | undefined> {
  const template = { ...request, variables: null };
  const partKeys = [...live.parts.keys()];
  let liveHash: string | undefined;
  for (const trial of live.trials) {
    const overlay = overlays?.get(trial.edition) ?? (await overlayOfTrial(records, trial, live.projectKey));
    overlays?.set(trial.edition, overlay);
    if (!partKeys.some((key) => overlay.touches(key))) continue;
    liveHash ??= resolve(live, template).hash;
    const layersFor = await loadRequest(source, withDefinitionsOf(overlay, records), request, overlay);
    // A request for what the proposal deletes has no trial arm.
    const layers = orNull(() => {
      const tried = layersFor(request);
      return resolve(tried, template).hash === liveHash ? null : Object.assign(tried, { overlay });
    });
    if (layers) return { proposal: trial.proposal, percent: trial.percent, layers };
  }
  return undefined;
}

/** A proposed version can be seen only through its proposal. */
function withDefinitionsOf(
  overlay: ProposedOverlay,
  records: RecordReader,
): Pick<RecordReader, "definitions"> {
  return {
    async definitions(versions) {
      const own = new Map(overlay.definitions.map((it) => [it.version, it]));
      const stored = await records.definitions(versions.filter((version) => !own.has(version)));
      return new Map([...stored, ...own]);
    },
  };
}

/** The same layers, and those of their trial, under another revision. */
export function withRevision<Served extends ServedLayers>(layers: Served, revision: number): Served {
  const { trial } = layers;
  return { ...layers, revision, trial: trial && { ...trial, layers: { ...trial.layers, revision } } };
}

/** Null without a trial, and for a request that has no unit to assign. */
export function armFor({ trial }: ServedLayers, request: ConfigRequest): TrialArm | null {
  return trial ? armOf(trial, unitOf(request)) : null;
}

export function layersOfArm(layers: ServedLayers, arm: TrialArm | null): ServedLayers {
  return arm === "TRIAL" && layers.trial ? layers.trial.layers : layers;
}

/** The cascade, with the proposal named in what comes from one. */
export function resolveServed(layers: ServedLayers, request: CascadeRequest): EffectiveConfig {
  const config = resolve(layers, request);
  return layers.overlay ? markProposed(config, layers.overlay) : config;
}

/** The configuration of the arm that the request is in. */
export function resolveOwnArm(layers: ServedLayers, request: ConfigRequest): EffectiveConfig {
  return resolveServed(layersOfArm(layers, armFor(layers, request)), request);
}
