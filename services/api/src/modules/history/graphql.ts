import { countsOf } from "./change-counts.ts";
import { getCommit } from "./followed-commit.ts";
import { history } from "./history.ts";
import { revisionInForce } from "./revisions.ts";
import { revert } from "./revert.ts";
import { builder } from "../../graphql/builder.ts";
import { BulkPayload } from "./bulk-payload.graphql.ts";
import { ChangeKind, Commit, followArgs } from "./changes.graphql.ts";
import { connectionOf, pageArgs } from "../../graphql/connection.ts";
import { mutation } from "../../graphql/mutation.ts";
import type { ChangeCount } from "../../log/search.ts";

const CommitConnection = connectionOf(Commit);

const ChangeCountRef = builder.objectRef<ChangeCount>("ChangeCount").implement({
  description: "How many records of one kind a commit created, updated and deleted.",
  fields: (t) => ({
    kind: t.expose("kind", { type: ChangeKind, description: "The kind of record." }),
    projectKey: t.exposeID("projectKey", {
      nullable: true,
      description: "Their project, if all are in the same.",
    }),
    created: t.exposeInt("created", { description: "How many are new." }),
    updated: t.exposeInt("updated", { description: "How many have changed." }),
    deleted: t.exposeInt("deleted", { description: "How many are gone." }),
  }),
});

builder.objectField(Commit, "counts", (t) =>
  t.field({
    type: [ChangeCountRef],
    description: "Its `changes`, counted by kind. It sums up a commit that is too large to read.",
    resolve: (commit) => countsOf(commit),
  }),
);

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
      snippet: t.arg.id({ description: "Only changes to this snippet's texts." }),
      kinds: t.arg({
        type: [ChangeKind],
        description:
          "Only these kinds of record. All but `RUN`, `TOKEN`, `MODEL_PRICE`, `WEBHOOK`, `ERASURE`, `PROPOSAL` and `REVIEW_RULE` unless given.",
      }),
      includeInherited: t.arg.boolean({
        description:
          "With `task`, also each change to an override or a profile that the task inherited from just before or after it.",
      }),
      configOnly: t.arg.boolean({
        description:
          "Leaves out the board's traffic: changes to tasks, and those to lists that touch neither `workingDir` nor `defaultCommitType`. With `task`, a change of its list stays.",
      }),
      search: t.arg.string({
        description:
          "Words in the author's name, the note or a change's keys, in any case and with or without accents.",
      }),
      actor: t.arg.string({ description: "Words in the author's name." }),
      actorId: t.arg.id({ description: "Only the commits of the `Actor` with this `id`." }),
      since: t.arg({ type: "DateTime", description: "Only commits made at this time or later." }),
      until: t.arg({ type: "DateTime", description: "Only commits made before this time." }),
      revision: t.arg({
        type: "Revision",
        description: "Only this commit, to page through its matching changes.",
      }),
      ...pageArgs,
    },
    resolve: (_root, args, context) => history(context, args),
  }),
  commit: t.field({
    type: Commit,
    nullable: true,
    description:
      "One commit. Null when it has no change that matches and that the caller may see. Given the filters of a `changes` subscription, it goes on from the cursor of that one's event.",
    args: {
      revision: t.arg({ type: "Revision", required: true, description: "Its number." }),
      ...followArgs,
      defaultKinds: t.arg.boolean({
        description: "Without `kinds`, only those that `changes` sends unasked. Otherwise every kind.",
      }),
    },
    resolve: (_root, args, context) => getCommit(context, args),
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

mutation("revert", {
  description:
    "Puts back what a commit replaced, as a new commit: all of it or nothing, and by the rules of a direct write. Later changes to other fields stay. `NOT_REVERTIBLE` for a run, a token, a webhook, an erasure, a trial, or the version of a code agent or a catalog file.",
  input: (t) => ({
    revision: t.field({ type: "Revision", required: true, description: "The commit to undo." }),
    force: t.boolean({
      description:
        "Reverts although the same fields have changed again since. Otherwise `CONFLICT`, for each of them.",
    }),
  }),
  with: ["note"],
  proposable: true,
  dryRun: true,
  payload: BulkPayload,
  needs: "edit",
  run: (context, input) => revert(context, input),
});
