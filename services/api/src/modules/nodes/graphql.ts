import { findNode, nodeId, type Node } from "./service.ts";
import { builder } from "../../graphql/builder.ts";

export const NodeRef = builder.interfaceRef<Node>("Node").implement({
  description: "A stored thing that `node` can fetch. Arguments take its `key`, the host's own name for it.",
  fields: (t) => ({
    id: t.id({
      description: "Opaque, and unique across the service.",
      resolve: (node, _args, _context, info) => nodeId(info.parentType.name, node),
    }),
  }),
});

builder.queryField("node", (t) =>
  t.field({
    type: NodeRef,
    nullable: true,
    description: "Whatever has this id, or null.",
    args: { id: t.arg.id({ required: true, description: "A `Node.id`." }) },
    resolve: (_root, { id }, context) => findNode(context, id),
  }),
);
