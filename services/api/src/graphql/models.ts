import { listModels, type Model } from "../features/models/models.ts";
import { builder } from "./builder.ts";

const ModelRef = builder.objectRef<Model>("Model").implement({
  description: "A model on offer.",
  fields: (t) => ({
    name: t.exposeString("name", { description: "What a layer's `model` holds." }),
    label: t.exposeString("label", { description: "For menus: the name without its provider." }),
    provider: t.exposeString("provider", {
      nullable: true,
      description: "The first part of a `provider/model` name.",
    }),
    mode: t.exposeString("mode", {
      nullable: true,
      description: "What it is for. Those in REINS_MODELS are `chat`.",
    }),
  }),
});

builder.queryField("models", (t) =>
  t.field({
    type: [ModelRef],
    description: "The models that menus offer. A layer may name any other, with a warning.",
    args: { mode: t.arg.string({ description: "Only models of this mode." }) },
    resolve: (_root, { mode }, context) => listModels(context, mode),
  }),
);
