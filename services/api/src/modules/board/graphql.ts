import { LIMITS } from "../../core/limits.ts";
import { builder } from "../../graphql/builder.ts";
import { mutation, Payload } from "../../graphql/mutation.ts";
import type { Written } from "../../graphql/outcome.ts";
import { addImpact } from "../impact/graphql.ts";
import { syncBoard, type BoardCounts } from "./sync-board.ts";

const BoardListInput = builder.inputType("BoardListInput", {
  description: "One list of a board. A field that is left out stays as it is.",
  fields: (t) => ({
    key: t.id({ required: true, description: "The host's own name for the list." }),
    name: t.string({ description: "For people. Never blank. Null uses the key." }),
  }),
});

const BoardTaskInput = builder.inputType("BoardTaskInput", {
  description: "One task of a board. A field that is left out stays as it is.",
  fields: (t) => ({
    key: t.id({ required: true, description: "The host's own name for the task." }),
    list: t.id({
      description: "One of `lists`, or without `prune` any stored list. Null takes it out of its list.",
    }),
    title: t.string({ description: "For people. Null clears it." }),
  }),
});

const howMany = (verb: string): { nullable: true; description: string } => ({
  nullable: true,
  description: `How many lists and tasks it ${verb}. A dry run counts them too. Null when refused.`,
});

const SyncBoardPayload = builder.objectRef<Written<BoardCounts>>("SyncBoardPayload").implement({
  description: "The result of syncing a board.",
  interfaces: [Payload],
  fields: (t) => ({
    created: t.exposeInt("created", howMany("creates")),
    updated: t.exposeInt("updated", howMany("renames or moves")),
    deleted: t.exposeInt("deleted", howMany("deletes")),
  }),
});

addImpact(SyncBoardPayload);

const atMost = (limit: number): string => `At most ${limit.toLocaleString("en")}, each key once.`;

mutation("syncBoard", {
  description:
    "Makes a project's lists and tasks match the host's, in one commit, or in none when nothing differs. It sets names, titles and which list a task is in, and edits no override.",
  input: (t) => ({
    project: t.id({ required: true, description: "The project's key." }),
    lists: t.field({ type: [BoardListInput], required: true, description: atMost(LIMITS.board.lists) }),
    tasks: t.field({ type: [BoardTaskInput], required: true, description: atMost(LIMITS.board.tasks) }),
    prune: t.boolean({
      description:
        "Also deletes the lists and tasks that aren't given, with an `OVERRIDE_DELETED` warning for each override that goes with them. These stay, with a warning: a running task, a list that still holds a task or a running run, and under a review rule a list that has an override.",
    }),
    expectedRevision: t.field({
      type: "Revision",
      description:
        "The server's `revision` from before the host read its board. Refuses with `CONFLICT` if a list, task or override that the sync would write or delete has been written or deleted since, so that an old board can't undo a newer edit.",
    }),
  }),
  with: ["note"],
  dryRun: true,
  payload: SyncBoardPayload,
  needs: "edit",
  plan: (changes, input) => syncBoard(changes, input),
});
