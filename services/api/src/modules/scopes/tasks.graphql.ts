import { LIMITS } from "../../core/limits.ts";
import type { TaskRecord } from "../../core/records.ts";
import { builder } from "../../graphql/builder.ts";
import { connectionOf, pageArgs } from "../../graphql/connection.ts";
import { DeletePayload, mutation, Payload } from "../../graphql/mutation.ts";
import type { Written } from "../../graphql/outcome.ts";
import { effectiveConfig } from "../configs/effective-config.ts";
import { agentArgs, EffectiveConfigRef } from "../configs/graphql.ts";
import { addImpact } from "../impact/graphql.ts";
import { NodeRef } from "../nodes/graphql.ts";
import { OverrideRef } from "../overrides/graphql.ts";
import { overrideOf } from "../overrides/read-override.ts";
import { isRunning } from "../runs/read-runs.ts";
import { getList } from "./lists.ts";
import { projectOf } from "./projects.ts";
import { ProjectRef, TaskListRef, TaskRef } from "./refs.graphql.ts";
import { deleteTask, getTask, listTasks, saveTask } from "./tasks.ts";

TaskRef.implement({
  description: "One of the host's tasks.",
  interfaces: [NodeRef],
  fields: (t) => ({
    key: t.exposeID("key", { description: "The host's own name for it, unique within its project." }),
    project: t.field({
      type: ProjectRef,
      description: "The project that holds it.",
      resolve: (task, _args, context) => projectOf(context, task.projectId),
    }),
    list: t.field({
      type: TaskListRef,
      nullable: true,
      description: "The list that it is filed under.",
      resolve: ({ projectId, listKey }, _args, context) =>
        listKey === null ? null : getList(context, projectId, listKey),
    }),
    title: t.exposeString("title", { nullable: true, description: "For people." }),
    running: t.boolean({
      description: "Whether a run holds it. Its override can't be changed meanwhile.",
      resolve: (task, _args, context) => isRunning(context, task),
    }),
    override: t.field({
      type: OverrideRef,
      nullable: true,
      description: "What it sets. Null when nothing.",
      resolve: (task, _args, context) => overrideOf(context, "TASK", task),
    }),
    effectiveConfig: t.field({
      type: EffectiveConfigRef,
      description: "What it runs with now.",
      args: agentArgs,
      async resolve(task, args, context) {
        const project = await projectOf(context, task.projectId);
        return effectiveConfig(context, { ...args, project: project.key, task: task.key });
      },
    }),
    revision: t.expose("revision", {
      type: "Revision",
      description: "The commit that last wrote it. Its override has its own.",
    }),
  }),
});

const TaskConnection = connectionOf(TaskRef);

builder.objectFields(ProjectRef, (t) => ({
  task: t.field({
    type: TaskRef,
    nullable: true,
    description: "One task. Null when it isn't stored.",
    args: { key: t.arg.id({ required: true, description: "Its key." }) },
    resolve: (project, { key }, context) => getTask(context, project.id, key),
  }),
  tasks: t.field({
    type: TaskConnection,
    description: "Its stored tasks, in the order of their keys.",
    args: {
      list: t.arg.id({ description: "Only those in this list." }),
      keys: t.arg.idList({
        description: `Only those with these keys, of which there may be ${LIMITS.pageSize}.`,
      }),
      search: t.arg.string({
        description:
          "Words in the key or the title. Without `list`, also in the key or the name of a task's list.",
      }),
      ...pageArgs,
    },
    resolve: (project, args, context) => listTasks(context, project.id, args),
  }),
}));

const TaskPayload = builder.objectRef<Written<{ task: TaskRecord }>>("TaskPayload").implement({
  description: "The result of saving a task.",
  interfaces: [Payload],
  fields: (t) => ({
    task: t.expose("task", {
      type: TaskRef,
      nullable: true,
      description: "As stored, also after `CONFLICT`.",
    }),
  }),
});

addImpact(TaskPayload);

mutation("saveTask", {
  description: "Creates, renames or moves a task.",
  input: (t) => ({
    project: t.id({ required: true, description: "The project's key." }),
    key: t.id({ required: true, description: "The host's own name for the task." }),
    list: t.id({ description: "The list to file it under. Null takes it out of its list." }),
    title: t.string({ description: "For people." }),
  }),
  dryRun: true,
  payload: TaskPayload,
  needs: "edit",
  plan: (changes, input) => saveTask(changes, input),
});

mutation("deleteTask", {
  description: "Deletes a task and its override. Only `saveTask`, `syncBoard` or a revert brings it back.",
  input: (t) => ({
    project: t.id({ required: true, description: "The project's key." }),
    key: t.id({ required: true, description: "The task's key." }),
    force: t.boolean({ description: "Cancels its run. Otherwise `TASK_RUNNING` while it runs." }),
  }),
  payload: DeletePayload,
  needs: "edit",
  plan: (changes, input) => deleteTask(changes, input),
});
