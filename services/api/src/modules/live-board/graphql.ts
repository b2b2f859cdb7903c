import { builder } from "../../graphql/builder.ts";
import { untilUnsubscribed } from "../../graphql/stream.ts";
import { effectiveConfig } from "../configs/effective-config.ts";
import { EffectiveConfigRef } from "../configs/graphql.ts";
import type { AlikeTasks } from "./alike.ts";
import { watchBoard, type Round } from "./watch-board.ts";

// These resolvers see one item for all the tasks that are alike. http/websocket/board-pushes.ts hands them a round in
// parts, repeats each item for the tasks that weren't sent it last, and sets `first` and `complete`. It tells those two
// apart by their values here.

const TaskConfig = builder.objectRef<AlikeTasks>("TaskConfig").implement({
  description: "One task of a board.",
  fields: (t) => ({
    key: t.id({ description: "The task's key.", resolve: ({ keys }) => keys[0] ?? "" }),
    config: t.field({
      type: EffectiveConfigRef,
      nullable: true,
      description: "What it runs with. Null for a task that was deleted or has left the list.",
      resolve: ({ request }, _args, context) => request && effectiveConfig(context, request),
    }),
  }),
});

const TaskConfigsEvent = builder.objectRef<Round>("TaskConfigsEvent").implement({
  description: "Some tasks of a board, with their configurations.",
  fields: (t) => ({
    revision: t.expose("revision", {
      type: "Revision",
      description: "What all that it holds is as of. Several events in a row may have the same.",
    }),
    tasks: t.expose("tasks", { type: [TaskConfig], description: "500 at most, in no order." }),
    first: t.boolean({
      description:
        "True only in a subscription's first event. After a reconnect, drop the tasks that you had.",
      resolve: () => false,
    }),
    complete: t.boolean({
      description: "False while first pages are still to come, and true from then on.",
      resolve: () => true,
    }),
  }),
});

builder.subscriptionField("effectiveConfigs", (t) =>
  t.field({
    type: TaskConfigsEvent,
    description:
      "Every stored task of a project or a list, in pages. Then those whose selected fields other than `revision` change, and those that come or go. Ends with `NOT_FOUND` when its project or list is deleted.",
    args: {
      project: t.arg.id({ required: true, description: "The project's key." }),
      list: t.arg.id({ description: "Only the tasks in this list. It must exist." }),
    },
    subscribe: (_root, args, context) => untilUnsubscribed((signal) => watchBoard(context, args, signal)),
    resolve: (round) => round,
  }),
);
