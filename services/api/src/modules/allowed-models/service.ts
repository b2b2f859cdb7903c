import { allowedBy } from "../../core/allowed-models.ts";
import { GLOBAL_OVERRIDE_ID, overrideId } from "../../core/ids.ts";
import type { Model } from "../../core/model.ts";
import type { Context } from "../../graphql/context.ts";
import type { RecordReader } from "../../log/record-reader.ts";
import { namedModel } from "../models/named-model.ts";
import { requireProject } from "../scopes/lookups.ts";

/** Null where neither the global override nor the project's has a list. */
export async function allowedModelsIn(records: RecordReader, projectId: string): Promise<string[] | null> {
  const ids = [GLOBAL_OVERRIDE_ID, overrideId("PROJECT", projectId)];
  return allowedBy(await Promise.all(ids.map((id) => records.find("OVERRIDE", id))));
}

/** What a menu in this project offers. An allowed model of which nothing else is known suits any mode. */
export async function modelsFor(
  { store: { records }, viewer, models }: Context,
  { project, mode }: { project?: string | null; mode?: string | null },
): Promise<Model[]> {
  const onOffer = await models.list(mode);
  if (project == null) return onOffer;
  const allowed = await allowedModelsIn(records, (await requireProject(records, viewer, project)).id);
  const known = new Set((await models.list()).map(({ name }) => name));
  const offered = (name: string): Model[] =>
    known.has(name) ? onOffer.filter((model) => model.name === name) : [namedModel(name, null)];
  return allowed?.flatMap(offered) ?? onOffer;
}
