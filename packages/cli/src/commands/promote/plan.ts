import type { RegisterBlueprintInput, SiteFragment } from "../../generated/operations.ts";
import { sortAgents } from "./agents.ts";
import { documentToApply, type ConfigDocument } from "./document.ts";
import type { Remainder } from "./remainder.ts";
import type { SourceSite } from "./source.ts";

export interface Plan {
  /** The source's. */
  revision: number;
  document: ConfigDocument;
  blueprints: RegisterBlueprintInput[];
  clearsGlobalOverride: boolean;
  createsProject: boolean;
  /** Only the target's answer tells which secrets it lacks. */
  remainder: Omit<Remainder, "missingSecrets">;
}

export function planPromotion(source: SourceSite, target: SiteFragment): Plan {
  const { files, toDeploy, onlyOnTarget: ownAgents } = sortAgents(source, target);
  const ownProjects = (target.document as ConfigDocument).projects ?? {};
  const keysOf = (agents: { key?: unknown }[]): Set<string> => new Set(agents.map(({ key }) => String(key)));
  const { document, clearsGlobalOverride, leftOut, onlyOnTarget, workingDirs } = documentToApply(
    { document: source.document, agentKeys: keysOf(source.agents.filter(({ removed }) => !removed)) },
    { document: target.document, agentKeys: keysOf([...target.agents, ...files]) },
  );
  return {
    revision: source.revision,
    document,
    blueprints: files,
    clearsGlobalOverride,
    createsProject: Object.keys(document.projects ?? {}).some((key) => !Object.hasOwn(ownProjects, key)),
    remainder: {
      agentsToDeploy: toDeploy,
      leftOut,
      onlyOnTarget: [...ownAgents.map((key) => `agents/${key}`), ...onlyOnTarget],
      workingDirs,
    },
  };
}
