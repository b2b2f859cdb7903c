import type { Model } from "../../core/model.ts";
import { builder } from "../../graphql/builder.ts";
import { modelsFor } from "../allowed-models/service.ts";

export const ModelRef = builder.objectRef<Model>("Model").implement({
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
      description: "What it is for, such as `chat` or `embedding`. Null when LiteLLM doesn't say.",
    }),
  }),
});

builder.queryField("models", (t) =>
  t.field({
    type: [ModelRef],
    description: "The models that menus offer. A layer may name any other, with a warning.",
    args: {
      mode: t.arg.string({ description: "Only models of this mode." }),
      project: t.arg.id({ description: "This project's `allowedModels` instead, if it has any." }),
    },
    resolve: (_root, args, context) => modelsFor(context, args),
  }),
);
