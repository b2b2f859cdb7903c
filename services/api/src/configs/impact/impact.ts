import type { EffectiveConfig } from "../../core/cascade/types.ts";
import { LIMITS } from "../../core/limits.ts";
import type { WrittenChanges } from "../../log/commit.ts";
import { RecordReader } from "../../log/record-reader.ts";
import type { Store } from "../../log/store.ts";
import { layersIn, versionsIn } from "../layers.ts";
import { onBothSides, overlaid, type Side } from "../overlay.ts";
import { splitIntoParts } from "../parts.ts";
import { Fingerprints } from "./fingerprints.ts";
import { Judge } from "./judge.ts";
import { reachOf } from "./reach.ts";
import { reachedScopes, type ReachedScope } from "./reached-scopes.ts";
import { readReached } from "./read-reached.ts";
import { takeTurns } from "../../core/budget/take-turns.ts";

export interface Target {
  projectKey: string;
  listKey: string | null;
  taskKey: string | null;
  /** Null on a side where the project, the list or the agent doesn't exist. */
  config: (side: Side) => EffectiveConfig | null;
}

export interface Impact {
  changed: number;
  shielded: number;
  /** The keys of the projects that hold the changed ones. */
  changedProjects: Set<string>;
  changedTasks: number;
  shieldedTasks: number;
  /** The first of those that changed, as many as fit a page: projects, then lists, then tasks. */
  targets: Target[];
}

/** What a write, stored or a dry run, does to the projects that `counts` lets through. */
export async function measureImpact(
  store: Store,
  written: WrittenChanges,
  counts: (projectId: string) => boolean,
): Promise<Impact> {
  const impact: Impact = {
    changed: 0,
    shielded: 0,
    changedProjects: new Set(),
    changedTasks: 0,
    shieldedTasks: 0,
    targets: [],
  };
  const { kinds } = store;
  const { changes, content, revision } = written;
  const reach = await reachOf(store.records, changes);
  if (!reach.global && reach.projectIds.size === 0) return impact;

  const reached = await store.reader.inSnapshot((tx) =>
    readReached(new RecordReader(store, tx), written, reach),
  );
  const records = onBothSides((side) => overlaid(reached.records, changes, side));
  const definitions = await new RecordReader(store, store.db, content).definitions(
    versionsIn(Object.values(records)),
  );
  const judge = new Judge(
    onBothSides((side) => layersIn(splitIntoParts(kinds, records[side]), definitions, revision)),
    new Fingerprints(kinds, records, changes),
  );
  const turn = takeTurns();
  for (const reachedScope of reachedScopes(reach, reached, records, counts)) {
    tally(impact, judge, reachedScope);
    await turn();
  }
  return impact;
}

function tally(impact: Impact, judge: Judge, { scope, agents, listKey, plainTasks }: ReachedScope): void {
  const own = judge.verdict(scope);
  const others = own.lasts ? [...agents].filter((blueprint) => blueprint !== own.lastingAgent).sort() : [];
  const judged = [
    { request: scope, outcome: own.outcome },
    ...others.map((blueprint) => ({
      request: { ...scope, blueprint },
      outcome: judge.verdict({ ...scope, blueprint }).outcome,
    })),
  ];
  const changed = judged.filter(({ outcome }) => outcome === "CHANGED");
  const shielded = judged.filter(({ outcome }) => outcome === "SHIELDED");

  const taskKeys = plainTasks ?? [scope.task ?? null];
  impact.changed += changed.length * taskKeys.length;
  if (changed.length * taskKeys.length > 0) impact.changedProjects.add(scope.project);
  impact.shielded += shielded.length * taskKeys.length;
  if (plainTasks || scope.task != null) {
    if (changed.length > 0) impact.changedTasks += taskKeys.length;
    else if (shielded.length > 0) impact.shieldedTasks += taskKeys.length;
  }
  for (const { request } of changed) {
    for (const taskKey of taskKeys.slice(0, LIMITS.pageSize - impact.targets.length)) {
      impact.targets.push({
        projectKey: scope.project,
        listKey: listKey ?? scope.list ?? null,
        taskKey,
        config: (side) => judge.config(request, side),
      });
    }
  }
}
