import { firstPlaces, isOnOffer, modelUsage, type ModelUsage } from "./model-usage.ts";
import { replaceModel } from "./replace-model.ts";
import { builder } from "../../graphql/builder.ts";
import { BulkPayload } from "../history/bulk-payload.graphql.ts";
import { pageArgs } from "../../graphql/connection.ts";
import { mutation } from "../../graphql/mutation.ts";
import { selects } from "../../graphql/selects.ts";
import { PlaceRef } from "../configs/place.graphql.ts";

const ModelUsageRef = builder.objectRef<ModelUsage>("ModelUsage").implement({
  description: "A model, and where it is named.",
  fields: (t) => ({
    model: t.exposeString("model", { description: "Its name." }),
    known: t.boolean({
      description: "Whether `models` lists it.",
      resolve: (usage, _args, context) => isOnOffer(context, usage),
    }),
    replacedBy: t.exposeString("replacedBy", {
      nullable: true,
      description: "Set once it is retired. That model may be retired in turn.",
    }),
    replacementRevision: t.expose("replacementRevision", {
      type: "Revision",
      description:
        "The commit that set `replacedBy`, or 0 without one. For `expectedRevision` in `replaceModel`.",
    }),
    count: t.exposeInt("count", { description: "How many places name it." }),
    places: t.field({
      type: [PlaceRef],
      description: "The first of them, from the furthest layer to the nearest.",
      args: { first: pageArgs.first },
      resolve: (usage, { first }) => firstPlaces(usage, first),
    }),
  }),
});

builder.queryField("modelUsage", (t) =>
  t.field({
    type: [ModelUsageRef],
    description: "Every model that is retired, or that a layer or a setting with the `model` widget names.",
    args: { model: t.arg.string({ description: "Only this one." }) },
    resolve: (_root, { model }, context, info) =>
      modelUsage(context, { only: model, withPlaces: selects(info, "places") }),
  }),
);

mutation("replaceModel", {
  description:
    "Retires a model: whichever layer names `from`, a blueprint or a locked one too, configurations get `to`. No layer is rewritten.",
  input: (t) => ({
    from: t.string({ required: true, description: "The model to retire." }),
    to: t.string({ description: "Null ends the replacement. Chains are followed, and a circle is refused." }),
  }),
  proposable: true,
  dryRun: true,
  payload: BulkPayload,
  needs: "administer",
  plan: (changes, input) => replaceModel(changes, input),
});
