import { kindsWith } from "../../client/kinds.ts";
import type { Change, Resource } from "../../client/resource.ts";
import { outlookOf, type Outlook } from "../../proposing/proposable.ts";
import type { Impact } from "../parts/impact-section.ts";
import { acceptedDryRun } from "../parts/write.ts";
import {
  ModelPlacesDocument,
  ModelPricesDocument,
  ModelsInUseDocument,
  PreviewReplacementDocument,
  ReplacementDocument,
  type ListedFragment,
  type ModelPlacesQuery,
} from "./generated/models.ts";

export interface Model extends ListedFragment {
  isOnOffer: boolean;
  replacedBy: string | null;
  count: number;
}

export type Price = NonNullable<Model["price"]>;
/** The price in force. `revision` is that of the one in Reins, and 0 without one. */
export type StoredPrice = Pick<Model, "price" | "priceSource"> & { revision: number };

type ModelUsage = ModelPlacesQuery["modelUsage"][number];

const MODEL_USAGE_KINDS = kindsWith("altersModelUsage");
/** Counting reads every override, so the stream of edits to tasks is caught up with now and then. */
const followsUsage = {
  affectedBy: ({ kind, taskKey }: Change): boolean => MODEL_USAGE_KINDS.includes(kind) && !taskKey,
  refreshEveryMs: 30_000,
};

const NOT_LISTED = { provider: null, mode: null, price: null, priceSource: null };

export const isPriceChange = ({ kind }: Change): boolean => kind === "MODEL_PRICE";

/** Those on offer, those with a price and those that something names, the most named first. */
export const allModels: Resource<Model[]> = {
  key: ["consoleModels"],
  async load(send) {
    const { models, pricedModels, modelUsage } = await send(ModelsInUseDocument, {});
    const byName = new Map<string, Model>();
    for (const model of [...models, ...pricedModels]) {
      if (!byName.has(model.name))
        byName.set(model.name, { ...model, isOnOffer: models.includes(model), replacedBy: null, count: 0 });
    }
    for (const { model: name, replacedBy, count } of modelUsage) {
      const model = byName.get(name) ?? { ...NOT_LISTED, name, label: name, isOnOffer: false };
      byName.set(name, { ...model, replacedBy, count });
    }
    return [...byName.values()].sort((a, b) => b.count - a.count);
  },
  ...followsUsage,
  affectedBy: (change) => isPriceChange(change) || followsUsage.affectedBy(change),
  alsoFollows: ["MODEL_PRICE"],
};

export function priceOf(model: string): Resource<StoredPrice> {
  return {
    key: ["consolePriceOf", model],
    async load(send) {
      const { models, pricedModels } = await send(ModelPricesDocument, {});
      const own = pricedModels.find(({ name }) => name === model);
      const { price, priceSource } = own ?? models.find(({ name }) => name === model) ?? NOT_LISTED;
      return { price, priceSource, revision: own?.priceRevision ?? 0 };
    },
    affectedBy: isPriceChange,
    alsoFollows: ["MODEL_PRICE"],
  };
}

export function usageOf(model: string): Resource<ModelUsage> {
  return {
    key: ["consoleModelPlaces", model],
    load: async (send) =>
      (await send(ModelPlacesDocument, { model })).modelUsage[0] ?? { count: 0, places: [] },
    ...followsUsage,
  };
}

export const isReplacement = ({ kind }: Change): boolean => kind === "MODEL_REPLACEMENT";

export function replacementOf(model: string): Resource<{ replacedBy: string | null; revision: number }> {
  return {
    key: ["consoleReplacementOf", model],
    async load(send) {
      const [usage] = (await send(ReplacementDocument, { model })).modelUsage;
      return { replacedBy: usage?.replacedBy ?? null, revision: usage?.replacementRevision ?? 0 };
    },
    affectedBy: isReplacement,
  };
}

/** A dry run. With `to` in its key, the preview of one choice is never shown for another. */
export function previewOf(from: string, to: string | null): Resource<{ impact: Impact } & Outlook> {
  return {
    key: ["consoleReplacement", from, to],
    async load(send) {
      const { result } = await send(PreviewReplacementDocument, { from, to });
      return { impact: acceptedDryRun(result).impact, ...outlookOf(result) };
    },
    affectedBy: () => true,
    alsoFollows: ["REVIEW_RULE"],
  };
}
