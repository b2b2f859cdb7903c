import type { Keyring } from "../core/keyring.ts";
import type { LoggedCommit } from "../log/read.ts";
import type { Store } from "../log/store.ts";
import { pastLoader } from "./from-log.ts";
import type { CurrentLayers, LayerLoader } from "./layer-cache.ts";
import { nullIfNotFound } from "./layers.ts";
import { partsTouchedBy } from "./parts.ts";
import { withRevision } from "./served.ts";

const touchedParts = new WeakMap<LoggedCommit, Set<string>>();

/**
 * Loads layers as of a revision. A subscriber who keeps up asks for one of the last, so the current layers serve
 * wherever the commits since have left them alone. All others come from the log.
 */
export function loaderAt(
  { store, keyring, loadLayers }: { store: Store; keyring: Keyring; loadLayers: LayerLoader },
  revision: number,
): LayerLoader {
  const { feed, kinds } = store;
  const fromLog = pastLoader(store, revision, keyring);

  function touches(commit: LoggedCommit, { sources }: CurrentLayers): boolean {
    const touched = touchedParts.get(commit) ?? partsTouchedBy(kinds, commit);
    touchedParts.set(commit, touched);
    return sources.some(({ key }) => touched.has(key));
  }

  function holdsThen(layers: CurrentLayers): boolean {
    if (layers.revision === revision) return true;
    const since = layers.revision > revision && feed.recent.after(revision);
    return !!since && !since.some((commit) => touches(commit, layers));
  }

  return async (request, { viewer }, proposed) => {
    if (feed.applied === revision || feed.recent.has(revision + 1)) {
      const current = await loadLayers(request, { viewer, store }, proposed).catch(nullIfNotFound);
      if (current && holdsThen(current)) return withRevision(current, revision);
    }
    return { ...(await fromLog(viewer, request, proposed)), sources: [] };
  };
}
