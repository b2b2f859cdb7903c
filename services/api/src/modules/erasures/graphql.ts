import { builder } from "../../graphql/builder.ts";
import { connectionOf, pageArgs } from "../../graphql/connection.ts";
import { mutation, Payload } from "../../graphql/mutation.ts";
import type { Written } from "../../graphql/outcome.ts";
import { eraseProject, eraseSubject, isDone, listErasures, type Erased } from "./erase.ts";
import { whatWasErased } from "./kind.ts";
import type { ErasureRecord } from "./table.ts";

const ErasureKind = builder.enumType("ErasureKind", {
  description: "What an erasure took.",
  values: {
    PROJECT: { description: "A project, with all that was ever in it." },
    SUBJECT: { description: "One person's runs." },
  } as const,
});

const Erasure = builder.objectRef<ErasureRecord>("Erasure").implement({
  description: "What is left of something that was erased. It never says whose runs those were.",
  fields: (t) => ({
    revision: t.expose("revision", { type: "Revision", description: "Its commit." }),
    kind: t.field({ type: ErasureKind, description: "What it took.", resolve: whatWasErased }),
    projectKey: t.exposeID("projectKey", {
      nullable: true,
      description: "Null for a subject's runs in all projects.",
    }),
    runs: t.exposeInt("runs", { description: "How many runs it took." }),
    changes: t.exposeInt("changes", { description: "How many changes it took out of the history." }),
    erasedBy: t.exposeString("erasedBy", { description: "Whose token asked for it." }),
    erasedAt: t.field({
      type: "DateTime",
      description: "When.",
      resolve: ({ erasedAt }) => new Date(erasedAt),
    }),
    done: t.boolean({
      description:
        "Whether all of it is deleted, so that a backup holds no trace. No reader sees it either way.",
      resolve: ({ revision }, _args, context) => isDone(context, revision),
    }),
  }),
});

const ErasureConnection = connectionOf(Erasure);

builder.queryFields((t) => ({
  erasures: t.field({
    type: ErasureConnection,
    description: "Newest first. For ADMIN.",
    args: pageArgs,
    resolve: (_root, args, context) => listErasures(context, args),
  }),
  runRetentionDays: t.int({
    nullable: true,
    description: "How long an ended run is kept, as `REINS_RUN_RETENTION_DAYS` says. Null keeps it for good.",
    resolve: (_root, _args, context) => context.runRetentionDays,
  }),
}));

const ErasePayload = builder.objectRef<Written<Erased>>("ErasePayload").implement({
  description: "The result of an erasure.",
  interfaces: [Payload],
  fields: (t) => ({
    runs: t.exposeInt("runs", { nullable: true, description: "How many runs go, or on a dry run would." }),
    changes: t.exposeInt("changes", { nullable: true, description: "The same for changes in the history." }),
    done: t.exposeBoolean("done", {
      nullable: true,
      description: "False while it is still being deleted, which `erasures` follows. Null on a dry run.",
    }),
  }),
});

mutation("eraseProject", {
  description:
    "Erases a project, live or deleted, and each earlier one with its key: its records, secrets, runs and history, and the tokens that opened only it. It can't be undone.",
  input: (t) => ({
    key: t.id({ required: true, description: "The project's key." }),
    confirm: t.string({ required: true, description: "The key again." }),
  }),
  with: ["note"],
  dryRun: true,
  payload: ErasePayload,
  needs: "administer",
  run: (context, input) => eraseProject(context, input),
});

mutation("eraseSubject", {
  description:
    "Erases one person's runs, with their variables and their history. A run that started earlier and is recorded later is left out. It can't be undone.",
  input: (t) => ({
    subject: t.string({ required: true, description: "Exactly as the runs have it." }),
    project: t.id({ description: "Only in the projects that have had this key. Without it, in all." }),
  }),
  with: ["note"],
  dryRun: true,
  payload: ErasePayload,
  needs: "administer",
  run: (context, input) => eraseSubject(context, input),
});
