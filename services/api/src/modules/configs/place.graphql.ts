import type { Place } from "../../core/place.ts";
import { builder } from "../../graphql/builder.ts";
import { LayerKindRef } from "./origins.graphql.ts";

export const PlaceRef = builder.objectRef<Place>("Place").implement({
  description: "One field of one layer.",
  fields: (t) => ({
    layer: t.expose("layer", { type: LayerKindRef, description: "Which layer." }),
    projectKey: t.exposeID("projectKey", {
      nullable: true,
      description: "Its project. Null for a global layer.",
    }),
    listKey: t.exposeID("listKey", { nullable: true, description: "Its list, or its task's list." }),
    taskKey: t.exposeID("taskKey", { nullable: true, description: "Its task." }),
    blueprintKey: t.exposeID("blueprintKey", {
      nullable: true,
      description: "For a blueprint, a profile or a setting.",
    }),
    profileKey: t.exposeID("profileKey", { nullable: true, description: "For a profile." }),
    snippetKey: t.exposeID("snippetKey", {
      nullable: true,
      description: "For a snippet's text, whose layer is `GLOBAL` or `PROJECT`.",
    }),
    path: t.exposeString("path", {
      description:
        "For a model: `/model`, `/fallbackModels/<index>`, or a setting as `/values/…`, which in a list or a task is `/values/<blueprint>/…`. For an include: `/prompt`, `/messages/<index>`, `/instructions` or `/text`.",
    }),
  }),
});
