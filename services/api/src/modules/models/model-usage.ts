import { groupBy } from "../../core/group-by.ts";
import { pageSize } from "../../core/page.ts";
import type { Context } from "../../graphql/context.ts";
import { countModelPlaces, readModelPlaces, type ModelPlace } from "./model-places.ts";
import { modelReplacements } from "./table.ts";

export interface ModelUsage {
  model: string;
  replacedBy: string | null;
  /** 0 while it isn't retired. */
  replacementRevision: number;
  count: number;
  /** From the furthest layer to the nearest. */
  places: ModelPlace[];
}

/**
 * By name. A retired model is listed though nothing names it, so that its replacement can be found and ended.
 * Counting is far quicker than listing, so `places` stays empty unless it is wanted.
 */
export async function modelUsage(
  { store, viewer }: Context,
  { only, withPlaces }: { only?: string | null; withPlaces: boolean },
): Promise<ModelUsage[]> {
  return store.reader.inSnapshot(async (tx) => {
    const places = groupBy(withPlaces ? await readModelPlaces(store, tx, viewer) : [], ({ model }) => model);
    const counts = withPlaces
      ? new Map([...places].map(([model, own]) => [model, own.length]))
      : await countModelPlaces(store, tx, viewer);
    const retired = new Map((await tx.select().from(modelReplacements)).map((it) => [it.id, it]));
    return [...new Set([...counts.keys(), ...retired.keys()])]
      .filter((model) => only == null || model === only)
      .sort()
      .map((model) => ({
        model,
        replacedBy: retired.get(model)?.to ?? null,
        replacementRevision: retired.get(model)?.revision ?? 0,
        count: counts.get(model) ?? 0,
        places: places.get(model) ?? [],
      }));
  });
}

export async function isOnOffer({ models }: Context, { model }: ModelUsage): Promise<boolean> {
  return (await models.list()).some(({ name }) => name === model);
}

export function firstPlaces({ places }: ModelUsage, first?: number | null): ModelPlace[] {
  return places.slice(0, pageSize(first));
}
