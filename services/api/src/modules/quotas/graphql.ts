import type { ProjectRecord } from "../../core/records.ts";
import { builder } from "../../graphql/builder.ts";
import { ProjectRef } from "../scopes/refs.graphql.ts";
import { allowedBytes, usedBytes } from "./usage.ts";

const ProjectStorage = builder.objectRef<ProjectRecord>("ProjectStorage").implement({
  description:
    "What tokens that are limited to projects store in one. Bytes are floats, as an `Int` ends at 2 GiB.",
  fields: (t) => ({
    usedBytes: t.float({
      description: "What their writes have added, history included, less the records that they removed.",
      resolve: ({ id }, _args, { store }) => usedBytes(store, id),
    }),
    allowedBytes: t.float({
      description:
        "Past this, their writes are refused with `LIMIT_EXCEEDED`, unless they only remove or finish.",
      resolve: (project, _args, { store }) => allowedBytes(store, project),
    }),
    quotaMb: t.exposeInt("quotaMb", {
      nullable: true,
      description: "The project's own quota, in MiB. Null where it has the server's.",
    }),
  }),
});

builder.objectField(ProjectRef, "storage", (t) =>
  t.field({
    type: ProjectStorage,
    nullable: true,
    description: "Its quota, and how much of that is used. Null for every role but ADMIN.",
    resolve: (project, _args, { viewer }) => (viewer.role === "ADMIN" ? project : null),
  }),
);
