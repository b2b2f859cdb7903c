import type { Difference } from "../core/differences.ts";
import { builder } from "./builder.ts";

export const DifferenceRef = builder.objectRef<Difference>("Difference").implement({
  description: "One field that changed.",
  fields: (t) => ({
    path: t.exposeString("path", { description: "The field, as a JSON Pointer." }),
    before: t.expose("before", { type: "JSON", nullable: true, description: "Its earlier value." }),
    after: t.expose("after", { type: "JSON", nullable: true, description: "Its new value." }),
  }),
});
