import { builder } from "../../graphql/builder.ts";
import type { Context } from "../../graphql/context.ts";
import { untilUnsubscribed } from "../../graphql/stream.ts";
import { replayArgs } from "../history/changes.graphql.ts";
import { readAsOf } from "../history/read-as-of.ts";
import { getList } from "./lists.ts";
import { TaskListRef, TaskRef } from "./refs.graphql.ts";
import { watchScopes, type ScopeEvent } from "./scope-events.ts";
import { getTask } from "./tasks.ts";

const ListEvent = builder.objectRef<ScopeEvent>("ListEvent").implement({
  description: "A list or its override changed.",
  fields: (t) => ({
    key: t.exposeID("key", { description: "The list's key." }),
    list: t.field({
      type: TaskListRef,
      nullable: true,
      description: "The list, with all that it leads to, as that commit left it. Null once deleted.",
      resolve: ({ projectId, key }, _args, context) => getList(context, projectId, key),
    }),
    revision: t.expose("revision", { type: "Revision", description: "The commit." }),
  }),
});

const TaskEvent = builder.objectRef<ScopeEvent>("TaskEvent").implement({
  description: "A task, its override or its running state changed.",
  fields: (t) => ({
    key: t.exposeID("key", { description: "The task's key." }),
    task: t.field({
      type: TaskRef,
      nullable: true,
      description: "The task, with all that it leads to, as that commit left it. Null once deleted.",
      resolve: ({ projectId, key }, _args, context) => getTask(context, projectId, key),
    }),
    revision: t.expose("revision", { type: "Revision", description: "The commit." }),
  }),
});

/** So that a replay tells the story in order, and never mixes a task as it was with its config as it is. */
function asOfItsRevision(event: ScopeEvent, _args: object, context: Context): ScopeEvent {
  readAsOf(context, event.revision, event.projectId);
  return event;
}

builder.subscriptionFields((t) => ({
  listUpdated: t.field({
    type: ListEvent,
    description:
      "A list, whenever it or its override changes. Ends with `NOT_FOUND` once the project is deleted.",
    args: {
      project: t.arg.id({ required: true, description: "The project's key." }),
      list: t.arg.id({ description: "Only this list." }),
      ...replayArgs,
    },
    subscribe: (_root, args, context) =>
      untilUnsubscribed((signal) => watchScopes(context, "LIST", args, signal)),
    resolve: asOfItsRevision,
  }),
  taskUpdated: t.field({
    type: TaskEvent,
    description:
      "A task, whenever it, its override or its running state changes. Ends with `NOT_FOUND` once the project is deleted.",
    args: {
      project: t.arg.id({ required: true, description: "The project's key." }),
      list: t.arg.id({ description: "Only tasks in this list, and those that leave it." }),
      task: t.arg.id({ description: "Only this task." }),
      ...replayArgs,
    },
    subscribe: (_root, args, context) =>
      untilUnsubscribed((signal) => watchScopes(context, "TASK", args, signal)),
    resolve: asOfItsRevision,
  }),
}));
