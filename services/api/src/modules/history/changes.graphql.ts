import { actorKindOf } from "../../core/actor.ts";
import type { RecordKind } from "../../core/records.ts";
import { ActorKind } from "../../graphql/actor.ts";
import { builder } from "../../graphql/builder.ts";
import { connectionOf, pageArgs } from "../../graphql/connection.ts";
import { DifferenceRef } from "../../graphql/difference.ts";
import { untilUnsubscribed } from "../../graphql/stream.ts";
import type { Kinds } from "../../log/kinds.ts";
import type { ChangeHeader } from "../../log/read.ts";
import { BlueprintVersionRef } from "../blueprints/version.graphql.ts";
import { changeDifferences, changeProposal, changeVersions } from "./change-differences.ts";
import { keyOfRecord, keysOfChange } from "./change-keys.ts";
import { changeRecord } from "./change-record.ts";
import { watchChanges } from "./changes.ts";
import { changesPage, showLoaded, withTombstones, type ShownCommit } from "./shown-commit.ts";

export const ChangeKind = builder.enumType("ChangeKind", {
  description: "The kinds of record. Expect more in later releases.",
  // Filled in by listChangeKinds().
  values: {} as { [Name in RecordKind]: object },
});

export function listChangeKinds({ all }: Kinds): void {
  const values = Object.fromEntries(all.map(({ name, description }) => [name, { description }]));
  ChangeKind.updateConfig((config) => ({ ...config, values }));
}

const ChangeAction = builder.enumType("ChangeAction", {
  description: "What happened to a record.",
  values: {
    CREATED: { description: "It is new." },
    UPDATED: { description: "Some of its fields changed." },
    DELETED: { description: "It is gone." },
  } as const,
});

export const ChangeRef = builder.objectRef<ChangeHeader>("Change").implement({
  description:
    "What a commit did to one record. Of a record that went in an erasure, only `kind`, `key` and `projectKey` are left.",
  fields: (t) => ({
    kind: t.expose("kind", { type: ChangeKind, description: "The kind of record." }),
    key: t.id({
      description: "Opaque. With `kind`, it names the record for as long as that lives.",
      resolve: (change) => keyOfRecord(change),
    }),
    action: t.expose("action", { type: ChangeAction, description: "What happened to it." }),
    projectKey: t.exposeID("projectKey", {
      nullable: true,
      description: "Its project. Null for a global record.",
    }),
    listKey: t.exposeID("listKey", {
      nullable: true,
      description: "Its list, or the list that its task was then in.",
    }),
    taskKey: t.exposeID("taskKey", { nullable: true, description: "Its task." }),
    blueprintKey: t.exposeID("blueprintKey", {
      nullable: true,
      description: "For a blueprint, a profile, a switch or a run.",
    }),
    profileKey: t.exposeID("profileKey", { nullable: true, description: "For a profile." }),
    snippetKey: t.exposeID("snippetKey", { nullable: true, description: "For a snippet." }),
    model: t.string({
      nullable: true,
      description: "For a model's price, or for its replacement.",
      resolve: (change) => keysOfChange(change).model,
    }),
    webhookKey: t.id({
      nullable: true,
      description: "For a webhook.",
      resolve: (change) => keysOfChange(change).webhookKey,
    }),
    proposal: t.int({
      nullable: true,
      description: "For a proposal, or for its trial.",
      resolve: (change, _args, context) => changeProposal(context, change),
    }),
    versions: t.field({
      type: [BlueprintVersionRef],
      description: "The versions that a blueprint's or a profile's differences name by their hash.",
      resolve: (change, _args, context) => changeVersions(context, change),
    }),
    record: t.field({
      type: "JSONObject",
      nullable: true,
      description:
        "The whole record after this commit: the keys that name it, and each field that `differences` would show. Null once deleted.",
      resolve: (change, _args, context) => changeRecord(context, change),
    }),
    differences: t.field({
      type: [DifferenceRef],
      description: "The fields that changed. For a new blueprint in a proposal, all that it defines.",
      resolve: (change, _args, context) => changeDifferences(context, change),
    }),
  }),
});

export const ChangeConnection = connectionOf(ChangeRef);

export const Commit = builder.objectRef<ShownCommit>("Commit").implement({
  description: "One transaction in the change log.",
  fields: (t) => ({
    revision: t.expose("revision", {
      type: "Revision",
      description: "Its number. Pass it as `after` to go on from here.",
    }),
    at: t.expose("at", { type: "DateTime", description: "When it was written." }),
    actor: t.exposeString("actor", {
      description:
        "The name of whoever wrote it, which anyone may have. Empty once all its changes are erased.",
    }),
    actorId: t.exposeID("actorId", {
      nullable: true,
      description:
        "The `id` of the `Actor` that `actor` names. Null where only a name was kept, as by an earlier release.",
    }),
    actorKind: t.field({
      type: ActorKind,
      nullable: true,
      description: "What kind of bearer that was. Null without an `actorId`.",
      resolve: ({ actorId }) => actorKindOf(actorId),
    }),
    note: t.string({
      nullable: true,
      description:
        "The writer's reason. Null to a token that can't see all that the commit changed, and for a global commit to a limited token with `hidePrompts`.",
      resolve: (commit) => commit.note(),
    }),
    changes: t.field({
      type: ChangeConnection,
      description: "Those of its changes that the caller may see, and asked for.",
      args: pageArgs,
      resolve: (commit, args) => changesPage(commit, args),
    }),
  }),
});

export const followArgs = builder.args((t) => ({
  project: t.id({ description: "Only this project's changes, and the global ones." }),
  list: t.id({ description: "Only changes to this list, its tasks and their overrides." }),
  task: t.id({ description: "Only changes to this task and its override." }),
  blueprint: t.id({ description: "Only changes to this blueprint, its profiles and its switches." }),
  kinds: t.field({ type: [ChangeKind], description: "Only these kinds of record." }),
}));

export const replayArgs = builder.args((t) => ({
  after: t.field({
    type: "Revision",
    description:
      "First replays what came after this revision. `UNKNOWN_REVISION` if this database never issued it.",
  }),
}));

builder.subscriptionField("changes", (t) =>
  t.field({
    type: Commit,
    description:
      "Every commit in order, with none missed or repeated. Ends with `NOT_FOUND` after the commit that deletes its project.",
    args: {
      ...followArgs,
      ...replayArgs,
    },
    subscribe: (_root, args, context) => untilUnsubscribed((signal) => watchChanges(context, args, signal)),
    resolve: ({ tombstones, ...commit }) => withTombstones(showLoaded(commit), tombstones),
  }),
);
