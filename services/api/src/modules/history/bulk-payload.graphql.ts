import { writtenChanges } from "./written-changes.ts";
import type { Outcome } from "../../features/write.ts";
import { builder } from "../../graphql/builder.ts";
import { Change } from "./changes.graphql.ts";
import { pageArgs } from "../../graphql/connection.ts";
import { addImpact } from "../impact/graphql.ts";
import { Payload } from "../../graphql/mutation.ts";

export const BulkPayload = builder.objectRef<Outcome>("BulkPayload").implement({
  description: "The result of a write that can change many records, all in one commit.",
  interfaces: [Payload],
  fields: (t) => ({
    changes: t.field({
      type: [Change],
      description: "The first of its changes. A dry run lists them too, and a refused write has none.",
      args: { first: pageArgs.first },
      resolve: (outcome, { first }, context) => writtenChanges(context, outcome, first),
    }),
    changeCount: t.int({
      description: "How many records it changes.",
      resolve: ({ changeSet }) => changeSet?.changes.length ?? 0,
    }),
  }),
});

addImpact(BulkPayload);
