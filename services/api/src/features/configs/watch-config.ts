import type { CurrentLayers } from "../../config/layer-cache.ts";
import { partsTouchedBy } from "../../config/parts.ts";
import { resolve } from "../../core/cascade/resolve.ts";
import type { EffectiveConfig } from "../../core/cascade/types.ts";
import { projectNotFound } from "../../core/errors.ts";
import { checkScope } from "../../core/input.ts";
import type { LoggedCommit } from "../../store/log-read.ts";
import { throughOutage } from "../../store/through-outage.ts";
import type { Context } from "../context.ts";
import { deletesScope, scopeDeleted } from "../scope-deleted.ts";
import type { ConfigRequest } from "./effective-config.ts";

/** The configuration now, and again after each commit that can have changed it. */
export async function* watchEffectiveConfig(
  { store, loadLayers, viewer }: Context,
  request: ConfigRequest,
  signal: AbortSignal,
): AsyncGenerator<EffectiveConfig> {
  checkScope(request);
  /** Null during a read, when any commit may turn out to matter. */
  let watched: string[] | null = null;
  let wake = (): void => undefined;
  const news: LoggedCommit[] = [];
  // Called for every commit and every subscription, so it does no more than look up a few keys.
  const stopListening = store.feed.listen((commit) => {
    if (watched && !touches(commit, watched)) return;
    news.push(commit);
    wake();
  });
  signal.addEventListener("abort", () => wake());

  try {
    let layers: CurrentLayers = await loadLayers(request, { store, viewer });
    const { projectId, revision: start } = layers;
    for (;;) {
      const keys = (watched = layers.sources.map(({ key }) => key));
      yield resolve(layers, request);

      for (let isOutdated = false; !isOutdated;) {
        if (news.length === 0 && !signal.aborted) await new Promise<void>((woken) => (wake = woken));
        if (signal.aborted) return;
        for (const commit of news.splice(0)) {
          if (commit.revision <= start || !touches(commit, keys)) continue;
          const deletion = commit.changes.find((change) => deletesScope(change, projectId, request.list));
          if (deletion) throw scopeDeleted(deletion);
          isOutdated ||= commit.revision > layers.revision;
        }
      }
      watched = null;
      layers = await throughOutage(() => loadLayers(request, { store, viewer }), signal);
      // The read can be ahead of the news, and find another project under the same key.
      if (layers.projectId !== projectId) throw projectNotFound(request.project ?? "");
    }
  } finally {
    stopListening();
  }
}

function touches(commit: LoggedCommit, keys: string[]): boolean {
  const touched = partsTouchedBy(commit);
  return touched.size > 0 && keys.some((key) => touched.has(key));
}
