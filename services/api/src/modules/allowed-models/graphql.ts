import { builder } from "../../graphql/builder.ts";
import { ProjectRef } from "../scopes/refs.graphql.ts";
import { allowedModelsIn } from "./service.ts";

builder.objectField(ProjectRef, "allowedModels", (t) =>
  t.stringList({
    nullable: true,
    description:
      "The models that are in both its override's `allowedModels` and the global one's, with the replacements of retired ones. Null when neither has a list.",
    resolve: ({ key }, _args, context) => allowedModelsIn(context, key),
  }),
);
