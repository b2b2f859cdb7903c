import type { RegisterBlueprintInput, SiteFragment } from "../../generated/operations.ts";
import type { SourceSite } from "./source.ts";

type Agent = SiteFragment["agents"][number];
export type AgentVersion = Pick<Agent, "origin" | "version">;

/** An agent that no proposal can bring level. A side is null where that server lacks it. */
export interface AgentToDeploy {
  key: string;
  source: AgentVersion | null;
  target: AgentVersion | null;
}

interface SortedAgents {
  /** The pushed files that go into the proposal. */
  files: RegisterBlueprintInput[];
  toDeploy: AgentToDeploy[];
  /** The keys of the pushed agents that only the target has. */
  onlyOnTarget: string[];
}

export function sortAgents(source: SourceSite, target: SiteFragment): SortedAgents {
  const [ofSource, ofTarget] = [versionsOf(source), versionsOf(target)];
  // A catalog file or a code agent holds its key, even while its workers are away.
  const files = (source.files as RegisterBlueprintInput[]).filter(({ key }) => {
    const origin = ofTarget.get(String(key))?.origin;
    return origin !== "CATALOG" && origin !== "WORKER";
  });
  const carried = new Set(files.map(({ key }) => key));
  const differing = [...new Set([...ofSource.keys(), ...ofTarget.keys()])]
    .sort()
    .map((key) => ({ key, source: ofSource.get(key) ?? null, target: ofTarget.get(key) ?? null }))
    .filter((it) => !carried.has(it.key) && it.source?.version !== it.target?.version);
  const isKept = (it: AgentToDeploy): boolean => !it.source && it.target?.origin === "PUSH";
  return {
    files,
    toDeploy: differing.filter((it) => !isKept(it)),
    onlyOnTarget: differing.filter(isKept).map(({ key }) => key),
  };
}

function versionsOf({ agents }: SiteFragment): Map<string, AgentVersion> {
  const present = agents.filter(({ removed }) => !removed);
  return new Map(present.map(({ key, origin, version }) => [key, { origin, version }]));
}
