import { pageSize } from "../../core/page.ts";
import type { Context } from "../../graphql/context.ts";
import { readModelPlaces, type ModelPlace } from "./model-places.ts";
import { modelReplacements } from "./table.ts";

export interface ModelUsage {
  model: string;
  replacedBy: string | null;
  /** 0 while it isn't retired. */
  replacementRevision: number;
  /** From the furthest layer to the nearest. */
  places: ModelPlace[];
}

/** By name. A retired model is listed though nothing names it, so that its replacement can be found and ended. */
export async function modelUsage({ store, viewer }: Context, only?: string | null): Promise<ModelUsage[]> {
  const { places, replacements } = await store.reader.inSnapshot(async (tx) => ({
    places: await readModelPlaces(store, tx, viewer),
    replacements: await tx.select().from(modelReplacements),
  }));
  const usages = new Map(
    replacements.map(({ id, to, revision }): [string, ModelUsage] => [
      id,
      { model: id, replacedBy: to, replacementRevision: revision, places: [] },
    ]),
  );
  for (const place of places) {
    const usage = usages.get(place.model) ?? {
      model: place.model,
      replacedBy: null,
      replacementRevision: 0,
      places: [],
    };
    usage.places.push(place);
    usages.set(place.model, usage);
  }
  return [...usages.values()]
    .filter(({ model }) => only == null || model === only)
    .sort((a, b) => (a.model < b.model ? -1 : 1));
}

export async function isOnOffer({ models }: Context, { model }: ModelUsage): Promise<boolean> {
  return (await models.list()).some(({ name }) => name === model);
}

export function firstPlaces({ places }: ModelUsage, first?: number | null): ModelPlace[] {
  return places.slice(0, pageSize(first));
}
