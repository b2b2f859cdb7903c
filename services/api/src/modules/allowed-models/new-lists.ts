import { isDeepStrictEqual } from "node:util";
import type { Problem } from "@reins/agent-defs/internal";
import { layersWith } from "../../configs/around-changes.ts";
import { allowedBy } from "../../core/allowed-models.ts";
import { counted, warning } from "../../core/errors.ts";
import { groupBy } from "../../core/group-by.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { IS_SET } from "../../log/filter.ts";
import { ofKind, recordOf } from "../../log/kind.ts";
import { readModelsOf } from "../models/layer-models.ts";
import { readModelPlaces } from "../models/model-places.ts";
import { modelWarnings } from "../models/model-warnings.ts";

/** One place in a project that names a model. It counts -1 where this write takes it away. */
interface Use {
  projectId: string;
  model: string;
  count: 1 | -1;
}

/** Tells whoever sets a list how many stored values it leaves out. */
export async function warnAboutNewLists(changes: ChangeSet): Promise<void> {
  const newLists = ofKind(changes.requested, "OVERRIDE").filter(
    ({ before, after }) =>
      after?.allowedModels && !isDeepStrictEqual(before?.allowedModels, after.allowedModels),
  );
  if (newLists.length === 0) return;
  const owners = newLists.map((change) => recordOf(change).projectId);
  const uses = await usesIn(changes, owners.includes(null) ? null : (owners as string[]));
  const byProject = groupBy(uses, ({ projectId }) => projectId);

  const { overrides: global, replacements } = (await layersWith(changes, [{}]))({});
  const ofProjects = await changes.findAll("OVERRIDE", { scope: "PROJECT", allowedModels: IS_SET });
  const withNone = ofProjects.filter(
    (it) => allowedBy({ overrides: [...global, it], replacements })?.length === 0,
  );

  await changes.findings.checkEach(newLists, async (override, before) => {
    const { projectId } = override;
    const allowed = allowedBy({ overrides: [override], replacements });
    const outside = (projectId === null ? uses : (byProject.get(projectId) ?? []))
      .filter(({ model }) => !allowed?.includes(model))
      .reduce((sum, { count }) => sum + count, 0);
    const stranded = withNone.filter((it) => projectId === null || it.projectId === projectId).length;
    const added = (override.allowedModels ?? [])
      .map((model, index) => ({ model, path: `/allowedModels/${index}` }))
      .filter(({ model }) => !before?.allowedModels?.includes(model));
    return [
      ...(await modelWarnings(changes, added)),
      ...(outside > 0 ? [leavesOut(outside)] : []),
      ...(stranded > 0 ? [allowsNone(projectId, stranded)] : []),
    ];
  });
}

function allowsNone(projectId: string | null, projects: number): Problem {
  const where = projectId === null ? counted(projects, "project") : "this project";
  const message = `In ${where}, no model is in both the global list and the project's, so none can be chosen there.`;
  return warning("MODEL_NOT_ALLOWED", message, "/allowedModels");
}

function leavesOut(count: number): Problem {
  const [verb, subject] = count === 1 ? ["names", "It goes"] : ["name", "They go"];
  const message = `${counted(count, "stored value")} ${verb} a model that isn't in this list. ${subject} on working.`;
  return warning("MODEL_NOT_ALLOWED", message, "/allowedModels");
}

/** In these projects or, with null, in all. */
async function usesIn(changes: ChangeSet, projectIds: string[] | null): Promise<Use[]> {
  const { store, viewer } = changes.context;
  const projects = projectIds && projectIds.map((id) => ({ id, key: "" }));
  const places = await readModelPlaces(store, changes.db, { ...viewer, projects });
  const uses = places.flatMap(({ projectId, model }): Use[] =>
    projectId ? [{ projectId, model, count: 1 }] : [],
  );

  const written = ofKind(changes.all, "OVERRIDE", "PROFILE");
  for (const [side, count] of [
    ["before", -1],
    ["after", 1],
  ] as const) {
    const modelsOf = await readModelsOf(changes, side, written);
    for (const { [side]: layer } of written) {
      const projectId = layer?.projectId;
      if (projectId) uses.push(...modelsOf(layer).map(({ model }) => ({ projectId, model, count })));
    }
  }
  return uses;
}
