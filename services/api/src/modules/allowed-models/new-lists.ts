import { isDeepStrictEqual } from "node:util";
import type { Problem } from "@reins/agent-defs/internal";
import { counted, warning } from "../../core/errors.ts";
import { groupBy } from "../../core/group-by.ts";
import type { LayerRecord } from "../../core/records.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { ofKind, recordOf } from "../../log/kind.ts";
import { readModelsOf } from "../models/layer-models.ts";
import { readModelPlaces } from "../models/model-places.ts";
import { allowedModelsIn } from "./service.ts";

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

  await changes.findings.checkEach(newLists, async ({ projectId, allowedModels }) => {
    const outside = (projectId === null ? uses : (byProject.get(projectId) ?? []))
      .filter(({ model }) => !allowedModels?.includes(model))
      .reduce((sum, { count }) => sum + count, 0);
    const allowsNone = projectId !== null && (await allowedModelsIn(changes, projectId))?.length === 0;
    return [...(outside > 0 ? [leavesOut(outside)] : []), ...(allowsNone ? [ALLOWS_NONE] : [])];
  });
}

const ALLOWS_NONE = warning(
  "MODEL_NOT_ALLOWED",
  "None of these models is in the global allowedModels too, so none can be chosen in this project.",
  "/allowedModels",
);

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
  const modelsOf = await readModelsOf(
    changes,
    written.flatMap(({ before, after }) => [before, after]),
  );
  const usesOf = (layer: LayerRecord | null, count: Use["count"]): Use[] => {
    const projectId = layer?.projectId;
    return projectId ? modelsOf(layer).map(({ model }) => ({ projectId, model, count })) : [];
  };
  return [...uses, ...written.flatMap(({ before, after }) => [...usesOf(before, -1), ...usesOf(after, 1)])];
}
