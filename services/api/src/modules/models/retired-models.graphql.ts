import { replacementChain } from "../../core/cascade/replacements.ts";
import { builder } from "../../graphql/builder.ts";

const RetiredModelRef = builder.objectRef<{ name: string; replacedBy: string }>("RetiredModel").implement({
  description: "A model that `replaceModel` has retired.",
  fields: (t) => ({
    name: t.exposeString("name", { description: "What a layer's `model` may still hold." }),
    replacedBy: t.exposeString("replacedBy", {
      description: "The model that runs in its place, at the end of a chain of replacements.",
    }),
  }),
});

builder.queryField("retiredModels", (t) =>
  t.field({
    type: [RetiredModelRef],
    description: "The retired models, whether `models` lists them or not.",
    async resolve(_root, _args, context) {
      const { replacements } = await context.loadLayers({}, context);
      return [...replacements.values()].map(({ id, to }) => ({
        name: id,
        replacedBy: replacementChain(replacements, id).at(-1)?.to ?? to,
      }));
    },
  }),
);
