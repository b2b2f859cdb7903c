import type { ProjectRecord } from "../../core/records.ts";
import { builder } from "../../graphql/builder.ts";
import { connectionOf, pageArgs } from "../../graphql/connection.ts";
import { DeletePayload, mutation, Payload } from "../../graphql/mutation.ts";
import type { Written } from "../../graphql/outcome.ts";
import { addImpact } from "../impact/graphql.ts";
import { NodeRef } from "../nodes/graphql.ts";
import { OverrideRef } from "../overrides/graphql.ts";
import { overrideOf } from "../overrides/read-override.ts";
import { deleteProject, getProject, listProjects, saveProject } from "./projects.ts";
import { ProjectRef } from "./refs.graphql.ts";

ProjectRef.implement({
  description: "One of the host's projects. It holds lists, tasks, profiles and agent switches.",
  interfaces: [NodeRef],
  fields: (t) => ({
    key: t.exposeID("key", { description: "The host's own name for it." }),
    name: t.exposeString("name", { description: "For people." }),
    override: t.field({
      type: OverrideRef,
      nullable: true,
      description: "What it sets. Null when nothing.",
      resolve: (project, _args, context) => overrideOf(context, "PROJECT", project),
    }),
    revision: t.expose("revision", {
      type: "Revision",
      description: "The commit that last wrote its key, name or quota.",
    }),
  }),
});

const ProjectConnection = connectionOf(ProjectRef);

builder.queryFields((t) => ({
  project: t.field({
    type: ProjectRef,
    nullable: true,
    description: "One project. Null when there is none.",
    args: { key: t.arg.id({ required: true, description: "Its key." }) },
    resolve: (_root, { key }, context) => getProject(context, key),
  }),
  projects: t.field({
    type: ProjectConnection,
    description: "The projects, in the order of their keys.",
    args: {
      search: t.arg.string({
        description: "Words in the key or name, whatever their letter case and accents.",
      }),
      ...pageArgs,
    },
    resolve: (_root, args, context) => listProjects(context, args),
  }),
}));

export const ProjectPayload = builder
  .objectRef<Written<{ project: ProjectRecord }>>("ProjectPayload")
  .implement({
    description: "The result of a write to a project.",
    interfaces: [Payload],
    fields: (t) => ({
      project: t.expose("project", {
        type: ProjectRef,
        nullable: true,
        description: "As stored, also after `CONFLICT`.",
      }),
    }),
  });

addImpact(ProjectPayload);

mutation("saveProject", {
  description: "Creates a project, renames it or sets its quota.",
  input: (t) => ({
    key: t.id({ required: true, description: "The host's own name for it." }),
    name: t.string({ description: "The key unless given. Never blank." }),
    quotaMb: t.int({
      description:
        "What tokens that are limited to projects may store in it, in MiB. Null uses the server's quota. For ADMIN only.",
    }),
  }),
  payload: ProjectPayload,
  needs: ({ quotaMb }) => (quotaMb === undefined ? "saveProjects" : "administer"),
  plan: (changes, input) => saveProject(changes, input),
});

mutation("deleteProject", {
  description:
    "Deletes a project. One made later under the same key inherits nothing from it, so one with locks, `allowedModels` or a lowered quota takes ADMIN.",
  input: (t) => ({
    key: t.id({ required: true, description: "The project's key." }),
    force: t.boolean({
      description:
        "Deletes it with its lists, tasks and profiles, and cancels its runs. Otherwise `IN_USE` when it has any.",
    }),
  }),
  dryRun: true,
  payload: DeletePayload,
  needs: "deleteProjects",
  plan: (changes, input) => deleteProject(changes, input),
});
