import type { Model, Price } from "../../core/model.ts";
import { builder } from "../../graphql/builder.ts";
import { mutation, Payload } from "../../graphql/mutation.ts";
import type { Written } from "../../graphql/outcome.ts";
import { ModelRef } from "../models/graphql.ts";
import { pricedModels, setModelPrice } from "./service.ts";

const UNIT = "US dollars for a million tokens.";
const DESCRIPTIONS = {
  input: "For input tokens that weren't cached.",
  cachedInput: "For cached input tokens. Without it, they cost as much as the others.",
  output: "For output tokens.",
};

const ModelPrice = builder.objectRef<Price>("ModelPrice").implement({
  description: UNIT,
  fields: (t) => ({
    input: t.exposeFloat("input", { description: DESCRIPTIONS.input }),
    cachedInput: t.exposeFloat("cachedInput", { nullable: true, description: DESCRIPTIONS.cachedInput }),
    output: t.exposeFloat("output", { description: DESCRIPTIONS.output }),
  }),
});

const ModelPriceInput = builder.inputType("ModelPriceInput", {
  description: UNIT,
  fields: (t) => ({
    input: t.float({ required: true, description: DESCRIPTIONS.input }),
    cachedInput: t.float({ description: DESCRIPTIONS.cachedInput }),
    output: t.float({ required: true, description: DESCRIPTIONS.output }),
  }),
});

const PriceSource = builder.enumType("PriceSource", {
  description: "Where a model's price comes from.",
  values: {
    REINS: { description: "`setModelPrice`, or a document." },
    LITELLM: { description: "The LiteLLM proxy, since Reins has no price of its own." },
  } as const,
});

builder.objectFields(ModelRef, (t) => ({
  price: t.field({
    type: ModelPrice,
    nullable: true,
    description: "The price set in Reins, else LiteLLM's. Null when there is neither.",
    resolve: async ({ name, proxyPrice }, _args, { store }) =>
      (await store.records.find("MODEL_PRICE", name)) ?? proxyPrice,
  }),
  priceSource: t.field({
    type: PriceSource,
    nullable: true,
    description: "Null without a price.",
    resolve: async ({ name, proxyPrice }, _args, { store }) =>
      (await store.records.find("MODEL_PRICE", name)) ? "REINS" : proxyPrice && "LITELLM",
  }),
  priceRevision: t.field({
    type: "Revision",
    description: "Of the price set in Reins, for `expectedRevision`. 0 when there is none.",
    resolve: async ({ name }, _args, { store }) =>
      (await store.records.find("MODEL_PRICE", name))?.revision ?? 0,
  }),
}));

builder.queryField("pricedModels", (t) =>
  t.field({
    type: [ModelRef],
    description: "The models that have a price set in Reins, whether `models` lists them or not.",
    resolve: (_root, _args, context) => pricedModels(context),
  }),
);

const ModelPayload = builder.objectRef<Written<{ model: Model }>>("ModelPayload").implement({
  description: "The result of a write to a model's price.",
  interfaces: [Payload],
  fields: (t) => ({
    model: t.expose("model", {
      type: ModelRef,
      nullable: true,
      description: "As it is, also after `CONFLICT`.",
    }),
  }),
});

mutation("setModelPrice", {
  description: "Sets what a model costs, for usage that is stored from now on. Earlier runs keep their cost.",
  input: (t) => ({
    model: t.string({ required: true, description: "Its name, exactly as a run or its usage has it." }),
    price: t.field({ type: ModelPriceInput, description: "Null removes it, which leaves LiteLLM's." }),
  }),
  payload: ModelPayload,
  needs: "administer",
  run: (context, input) => setModelPrice(context, input),
});
