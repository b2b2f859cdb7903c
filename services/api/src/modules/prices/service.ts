import { quote } from "../../core/errors.ts";
import { checkExpectedRevision, type GuardedInput } from "../../core/expected-revision.ts";
import { checkKey, type Patch } from "../../core/input.ts";
import type { Model, Price } from "../../core/model.ts";
import type { Draft } from "../../core/records.ts";
import type { Context } from "../../graphql/context.ts";
import type { Done } from "../../graphql/outcome.ts";
import { commit, type WriteInput } from "../../log/commit.ts";
import { anyOf } from "../../log/filter.ts";
import type { RecordReader } from "../../log/record-reader.ts";
import { namedModel } from "../models/named-model.ts";
import { checkDollars } from "./dollars.ts";

export type PriceOf = (model: string) => Price | null;

export type PriceInput = Omit<Price, "cachedInput"> & { cachedInput?: number | null };

/** The prices of these models: the one set in Reins, else that of the model on offer. */
export async function findPrices(records: RecordReader, offered: Model[], names: string[]): Promise<PriceOf> {
  const own = names.length === 0 ? [] : await records.findAll("MODEL_PRICE", { id: anyOf(names) });
  const prices = new Map<string, Price | null>([
    ...offered.map(({ name, proxyPrice }) => [name, proxyPrice] as const),
    ...own.map((price) => [price.id, price] as const),
  ]);
  return (model) => prices.get(model) ?? null;
}

/** Every model that has a price in Reins, by name. */
export async function pricedModels({ store, models }: Context): Promise<Model[]> {
  const [prices, offered] = await Promise.all([store.records.findAll("MODEL_PRICE", {}), models.list()]);
  const names = prices.map(({ id }) => id).sort();
  return names.map((name) => modelNamed(offered, name));
}

function modelNamed(offered: Model[], name: string): Model {
  return offered.find((model) => model.name === name) ?? namedModel(name, null);
}

/** `path` leads to the price in the input. */
export function priceRecord(model: string, price: PriceInput, path: string): Draft<"MODEL_PRICE"> {
  const { input, cachedInput = null, output } = price;
  checkKey(model, "/model");
  for (const [name, dollars] of Object.entries({ input, cachedInput, output }))
    checkDollars(dollars, `${path}/${name}`);
  return { id: model.trim(), input, cachedInput, output };
}

export async function setModelPrice(
  context: Context,
  input: GuardedInput & WriteInput & { model: string; price?: Patch<PriceInput> },
): Promise<Done<{ model: Model }>> {
  checkKey(input.model, "/model");
  const model = modelNamed(await context.models.list(), input.model.trim());
  return commit(context, input, async (changes) => {
    const current = await changes.find("MODEL_PRICE", model.name);
    checkExpectedRevision(input, current, `The price of model ${quote(model.name)}`, { model });
    if (input.price) changes.put("MODEL_PRICE", current, priceRecord(model.name, input.price, "/price"));
    else if (input.price === null) changes.remove("MODEL_PRICE", [current]);
    return { model };
  });
}
