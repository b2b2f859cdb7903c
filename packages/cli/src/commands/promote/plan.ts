import type { RegisterBlueprintInput, SiteFragment } from "../../generated/operations.ts";
import { sortAgents } from "./agents.ts";
import { documentToApply, placesOnlyIn, type ConfigDocument } from "./document.ts";
import type { Remainder } from "./remainder.ts";
import type { SourceSite } from "./source.ts";

export interface Plan {
  /** The source's. */
  revision: number;
  document: ConfigDocument;
  blueprints: RegisterBlueprintInput[];
  /** Only the target's answer tells which secrets it lacks. */
  remainder: Omit<Remainder, "missingSecrets">;
}

export function planPromotion(source: SourceSite, target: SiteFragment): Plan {
  const { files, toDeploy, onlyOnTarget } = sortAgents(source, target);
  const agentKeys = new Set([...target.agents, ...files].map(({ key }) => String(key)));
  const { document, leftOut } = documentToApply(source.document, agentKeys);
  return {
    revision: source.revision,
    document,
    blueprints: files,
    remainder: {
      agentsToDeploy: toDeploy,
      leftOut,
      onlyOnTarget: [
        ...onlyOnTarget.map((key) => `agents/${key}`),
        ...placesOnlyIn(target.document, source.document),
      ],
    },
  };
}
