import type { Viewer } from "../features/context.ts";
import { builder } from "./builder.ts";

const Role = builder.enumType("Role", {
  description: "What a token may do.",
  values: { ADMIN: { description: "Everything." } } as const,
});

const ViewerRef = builder.objectRef<Viewer>("Viewer").implement({
  description: "Whoever a token stands for.",
  fields: (t) => ({
    name: t.exposeString("name", { description: "Shown as the actor of their commits." }),
    role: t.expose("role", { type: Role, description: "What they may do." }),
  }),
});

builder.queryField("viewer", (t) =>
  t.field({
    type: ViewerRef,
    description: "The caller.",
    resolve: (_root, _args, context) => context.viewer,
  }),
);
