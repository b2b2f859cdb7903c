import { authorText } from "../../actors/author.ts";
import type { View } from "../../base/view.ts";
import type { Marker } from "./chart/model.ts";
import { toCommit } from "./destination.ts";
import { MOMENT, utcText } from "./figures.ts";
import { messages } from "./messages.ts";
import { holds, type Period } from "./range.ts";
import type { Commit } from "./resources.ts";
import type { ReinsRunStats } from "./run-stats.ts";

/** More would cover each other. */
const MOST_MARKERS = 30;

/** One marker for each period that has commits. In a long range, neighbouring days share one. */
export function commitMarkers(
  host: ReinsRunStats,
  view: View,
  commits: Commit[],
  periods: Period[],
): Marker[] {
  const text = view.text(messages);
  const describe = (commit: Commit): Marker["commits"][number] => {
    const { revision, at, note, changes } = commit;
    const { projectKey, listKey, blueprintKey, profileKey, snippetKey } = changes.nodes[0] ?? {};
    const keys = [!host.project && projectKey, listKey, blueprintKey, profileKey, snippetKey]
      .filter(Boolean)
      .join(" / ");
    return {
      title: note || text("statsCommit", { revision: `${revision}` }),
      byline: [utcText(view, at, MOMENT), authorText(view, commit), keys].filter(Boolean).join(" · "),
      destination: toCommit(host, revision),
    };
  };
  const reach = Math.ceil(periods.length / MOST_MARKERS);
  const clusters: Omit<Marker, "label">[] = [];
  for (const [column, period] of periods.entries()) {
    const within = commits.filter(({ at }) => holds(period, at)).map(describe);
    const previous = clusters.at(-1);
    if (previous && column - previous.column < reach) previous.commits.unshift(...within);
    else if (within.length > 0) clusters.push({ column, commits: within });
  }
  return clusters.map((cluster) => {
    const count = cluster.commits.length;
    const last = [cluster.commits[0]?.title, cluster.commits[0]?.byline].join(", ");
    return { ...cluster, label: count > 1 ? text("statsCommitCount", { count, last }) : last };
  });
}
