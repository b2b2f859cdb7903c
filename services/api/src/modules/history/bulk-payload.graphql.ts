import { builder } from "../../graphql/builder.ts";
import { pageArgs } from "../../graphql/connection.ts";
import { Payload } from "../../graphql/mutation.ts";
import type { Written } from "../../graphql/outcome.ts";
import { addImpact } from "../impact/graphql.ts";
import { ChangeRef } from "./changes.graphql.ts";
import { visibleChanges, writtenChanges } from "./written-changes.ts";

export const BulkPayload = builder.objectRef<Written<object>>("BulkPayload").implement({
  description: "The result of a write that can change many records, all in one commit.",
  interfaces: [Payload],
  fields: (t) => ({
    changes: t.field({
      type: [ChangeRef],
      description:
        "The first of its changes. A dry run lists them too, as does a write into a proposal. A refused write has none.",
      args: { first: pageArgs.first },
      resolve: (outcome, { first }, context) => writtenChanges(context, outcome, first),
    }),
    proposal: t.int({
      nullable: true,
      description: "The proposal that it went into. Null where `propose` made none, as on a dry run.",
      resolve: ({ written }) => written?.proposal,
    }),
    changeCount: t.int({
      description: "How many records it changes.",
      resolve: (outcome, _args, context) => visibleChanges(context, outcome).length,
    }),
  }),
});

addImpact(BulkPayload);
