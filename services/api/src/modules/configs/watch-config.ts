import { partsTouchedBy } from "../../configs/parts.ts";
import { resolve } from "../../core/cascade/resolve.ts";
import type { EffectiveConfig } from "../../core/cascade/types.ts";
import { projectNotFound } from "../../core/errors.ts";
import { checkScope } from "../../core/input.ts";
import { throughOutage } from "../../database/through-outage.ts";
import type { Context } from "../../graphql/context.ts";
import type { Kinds } from "../../log/kinds.ts";
import type { LoggedCommit } from "../../log/read.ts";
import { deletesScope, scopeDeleted } from "../scopes/scope-deleted.ts";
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
    if (watched && !touches(store.kinds, commit, watched)) return;
    news.push(commit);
    wake();
  });
  signal.addEventListener("abort", () => wake());

  /** Of the last read. Its layers can be large, so a subscription that is waiting doesn't hold them. */
  let last: { projectId: string | null; revision: number; keys: string[] } | undefined;
  async function read(): Promise<EffectiveConfig> {
    const layers = await loadLayers(request, { store, viewer });
    // The read can be ahead of the news, and find another project under the same key.
    if (last && layers.projectId !== last.projectId) throw projectNotFound(request.project ?? "");
    watched = layers.sources.map(({ key }) => key);
    last = { projectId: layers.projectId, revision: layers.revision, keys: watched };
    return resolve(layers, request);
  }

  try {
    yield await read();
    const start = last?.revision ?? 0;
    while (last) {
      const { projectId, revision, keys } = last;
      for (let isOutdated = false; !isOutdated;) {
        if (news.length === 0 && !signal.aborted) await new Promise<void>((woken) => (wake = woken));
        if (signal.aborted) return;
        for (const commit of news.splice(0)) {
          if (commit.revision <= start || !touches(store.kinds, commit, keys)) continue;
          const deletion = commit.changes.find((change) => deletesScope(change, projectId, request.list));
          if (deletion) throw scopeDeleted(deletion);
          isOutdated ||= commit.revision > revision;
        }
      }
      watched = null;
      yield await throughOutage(read, signal);
    }
  } finally {
    stopListening();
  }
}

function touches(kinds: Kinds, commit: LoggedCommit, keys: string[]): boolean {
  const touched = partsTouchedBy(kinds, commit);
  return touched.size > 0 && keys.some((key) => touched.has(key));
}
