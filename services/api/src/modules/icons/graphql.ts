import { findIcons, type Icon } from "./service.ts";
import { builder } from "../../graphql/builder.ts";
import { pageArgs } from "../../graphql/connection.ts";

const IconRef = builder.objectRef<Icon>("Icon").implement({
  description: "A Lucide icon, drawn with strokes on a 24 by 24 grid.",
  fields: (t) => ({
    name: t.exposeString("name", { description: "Such as `search-code`." }),
    shapes: t.expose("shapes", {
      type: "JSON",
      description: "SVG shapes, as `[element, attributes]` pairs.",
    }),
  }),
});

builder.queryField("icons", (t) =>
  t.field({
    type: [IconRef],
    description: "Lucide icons, by exact names or by search.",
    args: {
      names: t.arg.stringList({ description: "These icons, in this order. An unknown name is left out." }),
      search: t.arg.string({ description: "Words in an icon's name or tags. The best match comes first." }),
      first: pageArgs.first,
    },
    resolve: (_root, args) => findIcons(args),
  }),
);
