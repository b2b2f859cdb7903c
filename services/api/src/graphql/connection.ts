import type { ObjectRef } from "@pothos/core";
import { DEFAULT_PAGE_SIZE, LIMITS } from "../core/limits.ts";
import type { Page } from "../core/page.ts";
import { builder, type SchemaTypes } from "./builder.ts";

export const PageInfo = builder.objectRef<Omit<Page<unknown>, "totalCount">>("PageInfo").implement({
  description: "Where a page stands among the others.",
  fields: (t) => ({
    hasNextPage: t.exposeBoolean("hasNextPage", { description: "Whether more follow this page." }),
    hasPreviousPage: t.exposeBoolean("hasPreviousPage", {
      description: "Whether this page was asked for with `after`.",
    }),
    startCursor: t.string({
      nullable: true,
      description: "The first item's cursor. Null on an empty page.",
      resolve: (page) => page.edges[0]?.cursor,
    }),
    endCursor: t.string({
      nullable: true,
      description: "Pass it as `after` for the next page. Null on an empty page.",
      resolve: (page) => page.edges.at(-1)?.cursor,
    }),
  }),
});

export const pageArgs = builder.args((t) => ({
  first: t.int({
    description: `How many to return: ${DEFAULT_PAGE_SIZE} unless given, and ${LIMITS.pageSize} at most.`,
  }),
  after: t.string({ description: "The `endCursor` of the previous page." }),
}));

export function connectionOf<Node>(node: ObjectRef<SchemaTypes, Node>): ObjectRef<SchemaTypes, Page<Node>> {
  // The field builder can't work out a shape for a type parameter, and none of these fields looks inside one.
  const type = node as unknown as ObjectRef<SchemaTypes, object>;
  const Edge = builder.objectRef<Page<object>["edges"][number]>(`${node.name}Edge`).implement({
    description: `A \`${node.name}\` with its place in the order.`,
    fields: (t) => ({
      node: t.expose("node", { type, description: "The item." }),
      cursor: t.exposeString("cursor", { description: "Pass it as `after` for the items behind this one." }),
    }),
  });
  return builder.objectRef<Page<object>>(`${node.name}Connection`).implement({
    description: `A page of \`${node.name}\` items.`,
    fields: (t) => ({
      nodes: t.field({
        type: [type],
        description: "The items.",
        resolve: (page) => page.edges.map((edge) => edge.node),
      }),
      edges: t.expose("edges", { type: [Edge], description: "The items, each with its cursor." }),
      totalCount: t.int({
        description: "How many match, on all pages.",
        resolve: (page) => page.totalCount(),
      }),
      pageInfo: t.field({ type: PageInfo, description: "How to go on.", resolve: (page) => page }),
    }),
  }) as unknown as ObjectRef<SchemaTypes, Page<Node>>;
}
