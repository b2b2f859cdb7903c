import { builder } from "../../graphql/builder.ts";
import type { BlueprintVersion } from "../../log/definitions.ts";
import { commitTime } from "../history/revisions.ts";

export const BlueprintVersionRef = builder.objectRef<BlueprintVersion>("BlueprintVersion").implement({
  description: "A definition that a blueprint has, or has had.",
  fields: (t) => ({
    version: t.exposeString("version", { description: "Its hash." }),
    number: t.exposeInt("number", {
      description:
        "1 for the first version stored, and so on. `v3` is accepted wherever a version is, and stored as its hash.",
    }),
    createdAt: t.field({
      type: "DateTime",
      description: "When it was first stored.",
      resolve: ({ revision }, _args, context) => commitTime(context, revision),
    }),
  }),
});
