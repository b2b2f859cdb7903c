import { allowedBy } from "../../core/allowed-models.ts";
import type { Model } from "../../core/model.ts";
import type { Context } from "../../graphql/context.ts";
import { namedModel } from "../models/named-model.ts";

/** Null where neither the global override nor the project's has a list. */
export async function allowedModelsIn(context: Context, project: string): Promise<string[] | null> {
  return allowedBy(await context.loadLayers({ project }, context));
}

/** What a menu in this project offers. An allowed model of which nothing else is known suits any mode. */
export async function modelsFor(
  context: Context,
  { project, mode }: { project?: string | null; mode?: string | null },
): Promise<Model[]> {
  const { models } = context;
  const onOffer = await models.list(mode);
  if (project == null) return onOffer;
  const allowed = await allowedModelsIn(context, project);
  const known = new Set((await models.list()).map(({ name }) => name));
  const offered = (name: string): Model[] =>
    known.has(name) ? onOffer.filter((model) => model.name === name) : [namedModel(name, null)];
  return allowed?.flatMap(offered) ?? onOffer;
}
