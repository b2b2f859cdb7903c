import { getCommit, history } from "../features/events/history.ts";
import { revisionInForce } from "../features/events/revisions.ts";
import { builder } from "./builder.ts";
import { ChangeKind, Commit } from "./changes.ts";
import { connectionOf, pageArgs } from "./connection.ts";

const CommitConnection = connectionOf(Commit);

builder.queryFields((t) => ({
  history: t.field({
    type: CommitConnection,
    description: "Commits, newest first, each cut down to the changes that match.",
    args: {
      project: t.arg.id({
        description:
          "Only this project's changes, and the global ones. A deleted project has a history until its key is used again.",
      }),
      list: t.arg.id({ description: "Only changes to this list, its tasks and their overrides." }),
      task: t.arg.id({ description: "Only changes to this task and its override." }),
      blueprint: t.arg.id({ description: "Only changes to this blueprint, its profiles and its switches." }),
      profile: t.arg.id({ description: "Only changes to profiles with this key." }),
      kinds: t.arg({
        type: [ChangeKind],
        description: "Only these kinds of record. All but `RUN` and `TOKEN` unless given.",
      }),
      ...pageArgs,
    },
    resolve: (_root, args, context) => history(context, args),
  }),
  commit: t.field({
    type: Commit,
    nullable: true,
    description: "One commit, with changes of every kind. Null when there is none that the caller may see.",
    args: { revision: t.arg({ type: "Revision", required: true, description: "Its number." }) },
    resolve: (_root, { revision }, context) => getCommit(context, revision),
  }),
  revision: t.field({
    type: "Revision",
    description: "The newest revision, or the one that was in force at a time.",
    args: {
      at: t.arg({ type: "DateTime", description: "That time. Before the first commit, the answer is 0." }),
    },
    resolve: (_root, { at }, context) => revisionInForce(context, at),
  }),
}));
