import { COMMIT_TYPES, DEFAULT_COMMIT_TYPE } from "../../core/commit-types.ts";
import type { ListRecord } from "../../core/records.ts";
import { builder } from "../../graphql/builder.ts";
import { connectionOf, pageArgs } from "../../graphql/connection.ts";
import { DeletePayload, mutation, Payload } from "../../graphql/mutation.ts";
import type { Written } from "../../graphql/outcome.ts";
import { effectiveConfig } from "../configs/effective-config.ts";
import { agentArgs, EffectiveConfigRef } from "../configs/graphql.ts";
import { NodeRef } from "../nodes/graphql.ts";
import { OverrideRef } from "../overrides/graphql.ts";
import { overrideOf } from "../overrides/read-override.ts";
import { deleteList, getList, listLists, saveList } from "./lists.ts";
import { projectOf } from "./projects.ts";
import { ProjectRef, TaskListRef } from "./refs.graphql.ts";

const COMMIT_TYPE = `One of ${COMMIT_TYPES.join(", ")}. ${DEFAULT_COMMIT_TYPE} unless set.`;
const WORKING_DIR = "Where its tasks run, on the worker's disk.";

TaskListRef.implement({
  description: "One of the host's lists of tasks.",
  interfaces: [NodeRef],
  fields: (t) => ({
    key: t.exposeID("key", { description: "The host's own name for it, unique within its project." }),
    project: t.field({
      type: ProjectRef,
      description: "The project that holds it.",
      resolve: (list, _args, context) => projectOf(context, list.projectId),
    }),
    name: t.exposeString("name", { description: "For people." }),
    workingDir: t.exposeString("workingDir", { nullable: true, description: WORKING_DIR }),
    defaultCommitType: t.string({
      description: COMMIT_TYPE,
      resolve: (list) => list.defaultCommitType ?? DEFAULT_COMMIT_TYPE,
    }),
    override: t.field({
      type: OverrideRef,
      nullable: true,
      description: "What it sets. Null when nothing.",
      resolve: (list, _args, context) => overrideOf(context, "LIST", list),
    }),
    effectiveConfig: t.field({
      type: EffectiveConfigRef,
      description: "What a task in it runs with now, unless the task has an override.",
      args: agentArgs,
      async resolve(list, args, context) {
        const project = await projectOf(context, list.projectId);
        return effectiveConfig(context, { ...args, project: project.key, list: list.key });
      },
    }),
    revision: t.expose("revision", {
      type: "Revision",
      description: "The commit that last wrote it. Its override has its own.",
    }),
  }),
});

const TaskListConnection = connectionOf(TaskListRef);

builder.objectFields(ProjectRef, (t) => ({
  list: t.field({
    type: TaskListRef,
    nullable: true,
    description: "One list. Null when there is none.",
    args: { key: t.arg.id({ required: true, description: "Its key." }) },
    resolve: (project, { key }, context) => getList(context, project.id, key),
  }),
  lists: t.field({
    type: TaskListConnection,
    description: "Its lists, in the order of their keys.",
    args: { search: t.arg.string({ description: "Words in the key or the name." }), ...pageArgs },
    resolve: (project, args, context) => listLists(context, project.id, args),
  }),
}));

const ListPayload = builder.objectRef<Written<{ list: ListRecord }>>("ListPayload").implement({
  description: "The result of saving a list.",
  interfaces: [Payload],
  fields: (t) => ({
    list: t.expose("list", {
      type: TaskListRef,
      nullable: true,
      description: "As stored, also after `CONFLICT`.",
    }),
  }),
});

mutation("saveList", {
  description: "Creates or updates a list.",
  input: (t) => ({
    project: t.id({ required: true, description: "The project's key." }),
    key: t.id({ required: true, description: "The host's own name for the list." }),
    name: t.string({ description: "The key unless given. Never blank." }),
    workingDir: t.string({ description: WORKING_DIR }),
    defaultCommitType: t.string({ description: COMMIT_TYPE }),
  }),
  payload: ListPayload,
  needs: "edit",
  plan: (changes, input) => saveList(changes, input),
});

mutation("deleteList", {
  description: "Deletes a list and its override.",
  input: (t) => ({
    project: t.id({ required: true, description: "The project's key." }),
    key: t.id({ required: true, description: "The list's key." }),
    force: t.boolean({
      description: "Deletes it with its tasks, and cancels their runs. Otherwise `IN_USE` when it has any.",
    }),
  }),
  proposable: true,
  dryRun: true,
  payload: DeletePayload,
  needs: "edit",
  plan: (changes, input) => deleteList(changes, input),
});
