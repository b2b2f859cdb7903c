import type { Difference } from "../core/differences.ts";
import { builder } from "./builder.ts";

const Side = builder.enumType("DifferenceSide", {
  description: "One side of a difference.",
  values: {
    BEFORE: { description: "The earlier value." },
    AFTER: { description: "The new value." },
  } as const,
});

export const DifferenceRef = builder.objectRef<Difference>("Difference").implement({
  description: "One field that changed.",
  fields: (t) => ({
    path: t.exposeString("path", { description: "The field, as a JSON Pointer." }),
    before: t.expose("before", { type: "JSON", nullable: true, description: "Its earlier value." }),
    after: t.expose("after", { type: "JSON", nullable: true, description: "Its new value." }),
    setToNull: t.expose("setToNull", {
      type: Side,
      nullable: true,
      description: "The side on which a setting or a parameter is set to null. Any other null means not set.",
    }),
  }),
});
