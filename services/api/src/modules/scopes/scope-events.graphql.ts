import { watchScopes, type ScopeEvent } from "./scope-events.ts";
import { builder } from "../../graphql/builder.ts";
import { replayArgs } from "../history/changes.graphql.ts";
import { TaskListRef, TaskRef } from "./refs.graphql.ts";
import { untilUnsubscribed } from "../../graphql/stream.ts";

const ListEvent = builder.objectRef<ScopeEvent<"LIST">>("ListEvent").implement({
  description: "A list or its override changed.",
  fields: (t) => ({
    key: t.exposeID("key", { description: "The list's key." }),
    list: t.field({
      type: TaskListRef,
      nullable: true,
      description: "The list and its override, as that commit left them. Null once deleted.",
      resolve: (event) => event.load(),
    }),
    revision: t.expose("revision", { type: "Revision", description: "The commit." }),
  }),
});

const TaskEvent = builder.objectRef<ScopeEvent<"TASK">>("TaskEvent").implement({
  description: "A task, its override or its running state changed.",
  fields: (t) => ({
    key: t.exposeID("key", { description: "The task's key." }),
    task: t.field({
      type: TaskRef,
      nullable: true,
      description: "The task and its override, as that commit left them. Null once deleted.",
      resolve: (event) => event.load(),
    }),
    revision: t.expose("revision", { type: "Revision", description: "The commit." }),
  }),
});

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
    resolve: (event) => event,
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
    resolve: (event) => event,
  }),
}));
