import type { RunPage } from "./resources.ts";

/** Keeps new runs out of a page that someone is using, as they would push its rows away. */
export class HeldRows {
  #shown?: RunPage;

  /** The page to show in place of the latest. Held rows still change, and still go. */
  follow(latest: RunPage, isInUse: (shown: RunPage) => boolean): { page: RunPage; hasNewRuns: boolean } {
    const shown = this.#shown;
    const kept = shown?.request === latest.request && isInUse(shown) ? updated(shown, latest) : [];
    const ids = new Set(kept.map(({ id }) => id));
    const hasNewRuns = ids.size > 0 && latest.nodes.some(({ id }) => !ids.has(id));
    this.#shown = shown && hasNewRuns ? { ...shown, nodes: kept } : latest;
    return { page: this.#shown, hasNewRuns };
  }

  release(): void {
    this.#shown = undefined;
  }
}

/** A row that the latest page lacks is gone, unless newer runs have pushed it past that page's end. */
function updated(shown: RunPage, { nodes, pageInfo }: RunPage): RunPage["nodes"] {
  const end = (pageInfo.hasNextPage && nodes.at(-1)?.startedAt) || "";
  return shown.nodes.flatMap(
    (run) => nodes.find(({ id }) => id === run.id) ?? (run.startedAt <= end ? run : []),
  );
}
