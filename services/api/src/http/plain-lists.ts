// A list without an override gives a config only its working directory and its type of commit. So one execution,
// with a marker for the directory, serves a project's plain lists when a change reaches subscribers in them all.
import { markerOf } from "@reins/prompt/pieces";
import type { CurrentLayers, Source } from "../configs/layer-cache.ts";
import type { ConfigRequest } from "../configs/served.ts";
import { isEmpty } from "../core/values.ts";

export interface PlainList {
  /** Equal for the lists that one template serves. */
  key: string;
  source: Source;
  workingDir: string;
}

export function plainListOf(readKey: string, source: Source | undefined): PlainList | undefined {
  const list = source?.part?.LIST?.[0];
  if (!source || !list || source.part?.OVERRIDE) return undefined;
  const { workingDir, defaultCommitType } = list;
  const key = `${readKey}\nany list ${JSON.stringify([workingDir === null, defaultCommitType])}`;
  return { key, source, workingDir: workingDir ?? "" };
}

export function withMarkedDirectory(layers: CurrentLayers): CurrentLayers {
  const { list } = layers;
  return list?.workingDir == null ? layers : { ...layers, list: { ...list, workingDir: markerOf(0) } };
}

/**
 * A request may name a list other than its task's, and a trial may change one list alone. With variables,
 * `templateHash` is a second hash of the directory, for which the template has no gap.
 */
export function holdsForOtherLists(request: ConfigRequest, layers: CurrentLayers): boolean {
  return request.list == null && isEmpty(request.variables ?? {}) && layers.trials.length === 0;
}
