import { requireAbility, sees, type Viewer } from "../../core/access.ts";
import type { Difference } from "../../core/differences.ts";
import { quote } from "../../core/errors.ts";
import { visibleFileProblems } from "../../core/hidden-prompts.ts";
import type { BlueprintRecord } from "../../core/records.ts";
import { defineKind, unchanged, type Reading } from "../../log/kind.ts";
import { blueprints } from "./table.ts";
import { definitionDifferences } from "./versions.ts";

export const blueprintKind = defineKind({
  name: "BLUEPRINT",
  description: "A blueprint's version, or the state of its file or workers.",
  table: blueprints,
  upgrade: unchanged,
  scope: { blueprintKey: "id" },
  references: [],
  access: { read: sees, write: requireMayWriteBlueprint },
  rules: [],
  config: {
    cacheParts: { agent: "{blueprint}" },
    reach: ({ before, after }) =>
      before && before.version !== after?.version ? [{ blueprintKey: before.id }] : [],
  },
  listedByDefault: true,
  publicFields: ({ version, path, status, problems }, { viewer }) => ({
    version,
    path,
    problems: visibleFileProblems(viewer, problems),
    online: status === "ONLINE",
    removed: status === "REMOVED",
  }),
  contentDifferences: versionDifferences,
  label: ({ id }) => `blueprint ${quote(id)}`,
  revert({ before, after }, current) {
    if (!after) return { draft: current ?? (before && withoutWorkers(before)), conflicts: [] };
    return {
      reason: `changed blueprint ${quote(after.id)}, which follows its file or its workers. Deploy the earlier version, or pin a profile to it.`,
    };
  },
  document: null,
  erase: null,
  nodeType: "Blueprint",
});

/** Files are CI's and code agents the workers', or any worker's token could rewrite every prompt. */
function requireMayWriteBlueprint(
  viewer: Viewer,
  { before, after }: Record<"before" | "after", BlueprintRecord | null>,
): void {
  if (after?.origin === "WORKER") requireAbility(viewer, "register");
  if (after?.origin !== "WORKER" || before?.origin === "PUSH") requireAbility(viewer, "push");
  if (before?.origin === "WORKER" && after?.origin !== "WORKER") requireAbility(viewer, "dropCodeAgents");
}

/** A deleted blueprint's heartbeats went with it. */
function withoutWorkers(blueprint: BlueprintRecord): BlueprintRecord {
  return blueprint.origin === "WORKER" ? { ...blueprint, status: "OFFLINE" } : blueprint;
}

async function versionDifferences(
  before: BlueprintRecord,
  after: BlueprintRecord,
  { store, viewer }: Reading,
): Promise<Difference[]> {
  const [was, is] = await Promise.all(
    [before, after].map(({ version }) => store.records.definition(version)),
  );
  return was && is ? definitionDifferences(viewer, was, is) : [];
}
