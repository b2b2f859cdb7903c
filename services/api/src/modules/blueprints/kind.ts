import { requireAbility, sees, type Viewer } from "../../core/access.ts";
import type { Difference } from "../../core/differences.ts";
import { quote, ReinsError } from "../../core/errors.ts";
import { visibleFileProblems } from "../../core/hidden-prompts.ts";
import type { BlueprintRecord } from "../../core/records.ts";
import type { Undone } from "../../core/undo-change.ts";
import { defineKind, unchanged, type NotRevertible, type Reading } from "../../log/kind.ts";
import { checkBlueprints } from "./check-blueprints.ts";
import { blueprints } from "./table.ts";
import { definitionDifferences, definitionFields } from "./versions.ts";

export const blueprintKind = defineKind({
  name: "BLUEPRINT",
  description: "A blueprint's version, or the state of its file or workers.",
  table: blueprints,
  upgrade: unchanged,
  scope: { blueprintKey: "id" },
  references: [],
  access: { read: sees, write: requireMayWriteBlueprint },
  rules: [checkBlueprints],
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
  async recordFields({ version }, { records, viewer }) {
    const definition = await records.definition(version);
    return definition ? definitionFields(viewer, definition) : {};
  },
  contentDifferences: versionDifferences,
  label: ({ id }) => `blueprint ${quote(id)}`,
  revert: undoBlueprint,
  proposing: {
    together: { version: ["version", "origin", "folder", "path", "status", "problems"] },
    isReviewed: ({ before, after }) => before?.origin === "PUSH" || after?.origin === "PUSH",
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

/** Only a pushed file stays as it is put. Any other blueprint would go back to what its file or its workers say. */
function undoBlueprint(
  { before, after }: Record<"before" | "after", BlueprintRecord | null>,
  current: BlueprintRecord | null,
): Undone<BlueprintRecord> | NotRevertible {
  const draft = before && withoutWorkers(before);
  if (!after) return { draft: current ?? draft, conflicts: [] };
  const isFollowed = (it: BlueprintRecord | null): boolean =>
    it?.origin === "CATALOG" || it?.origin === "WORKER";
  const wasPushed = after.origin === "PUSH" || before?.origin === "PUSH";
  if (!wasPushed || (isFollowed(current) && current?.status !== "REMOVED" && current?.status !== "OFFLINE")) {
    return {
      reason: `changed blueprint ${quote(after.id)}, which follows its file or its workers. Deploy the earlier version, or pin a profile to it.`,
    };
  }
  const isExpected = [after, before].some((it) => it?.version === current?.version);
  const fact = current ? "Another version has been pushed" : "It has been deleted";
  const conflict = new ReinsError("CONFLICT", `${fact} since. Pass force to undo that too.`, "/version");
  return { draft, conflicts: isExpected ? [] : [conflict] };
}

/** A deleted blueprint's heartbeats went with it. */
function withoutWorkers(blueprint: BlueprintRecord): BlueprintRecord {
  return blueprint.origin === "WORKER" ? { ...blueprint, status: "OFFLINE" } : blueprint;
}

async function versionDifferences(
  before: BlueprintRecord | null,
  after: BlueprintRecord,
  { records, viewer }: Reading,
): Promise<Difference[]> {
  const [was = null, is] = await Promise.all(
    [before, after].map(async (it) => it && records.definition(it.version)),
  );
  return is && (was || !before) ? definitionDifferences(viewer, was, is) : [];
}
