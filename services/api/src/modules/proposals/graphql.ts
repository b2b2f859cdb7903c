import { builder } from "../../graphql/builder.ts";
import { ActorRef } from "../../graphql/actor.ts";
import { connectionOf, pageArgs } from "../../graphql/connection.ts";
import { ProblemRef } from "../../graphql/problem.ts";
import { ChangeConnection, ChangeRef, Commit } from "../history/changes.graphql.ts";
import { visibleCommitAt } from "../history/history.ts";
import { commitTime } from "../history/revisions.ts";
import { ImpactRef } from "../impact/graphql.ts";
import { NodeRef } from "../nodes/graphql.ts";
import { findProposal } from "./find-proposal.ts";
import {
  listChanges,
  listProposals,
  proposedFields,
  releasedBy,
  type ProposedFields,
} from "./read-proposals.ts";
import type { ProposalRecord } from "./record.ts";
import {
  actionsOn,
  blockersOf,
  conflictsOf,
  impactOfRelease,
  type ProposalAction,
  type ProposalConflict,
} from "./standing.ts";

const ProposalStatus = builder.enumType("ProposalStatus", {
  description: "Where a proposal stands.",
  values: {
    OPEN: { description: "It can be edited, and changes no answer." },
    ON_TRIAL: { description: "Some requests get it. Its changes can't be edited meanwhile." },
    RELEASED: { description: "Its changes have been made." },
    CLOSED: { description: "It was given up." },
  } as const,
});

const ProposalActionRef = builder.enumType("ProposalAction", {
  description: "What can be done with a proposal.",
  values: {
    EDIT: { description: "Write into it." },
    COMMENT: { description: "Review it with `COMMENT`." },
    APPROVE: { description: "Review it with `APPROVE`." },
    REQUEST_CHANGES: { description: "Review it with `REQUEST_CHANGES`." },
    TRY: { description: "`setTrial`." },
    STOP: { description: "`stopTrial`." },
    RELEASE: { description: "`releaseProposal`." },
    FORCE: { description: "`releaseProposal` with `force`." },
    CLOSE: { description: "`closeProposal`." },
  } satisfies Record<ProposalAction, object>,
});

const SIDE = "As a difference shows it. Null where it isn't set.";

const ProposalConflictRef = builder.objectRef<ProposalConflict>("ProposalConflict").implement({
  description: "A field that has changed since it was proposed.",
  fields: (t) => ({
    change: t.expose("change", { type: ChangeRef, description: "The proposed change that holds it." }),
    path: t.exposeString("path", {
      description:
        "The field. Empty for the whole record, where one side deletes it and the other has changed it.",
    }),
    base: t.expose("base", {
      type: "JSON",
      nullable: true,
      description: `Its value when it was proposed. ${SIDE}`,
    }),
    live: t.expose("live", { type: "JSON", nullable: true, description: `Its value now. ${SIDE}` }),
    proposed: t.expose("proposed", {
      type: "JSON",
      nullable: true,
      description: `The proposal's value. ${SIDE}`,
    }),
  }),
});

export const ProposalRef = builder.objectRef<ProposalRecord>("Proposal").implement({
  description: "Any set of changes, held back until it is released.",
  interfaces: [NodeRef],
  fields: (t) => ({
    number: t.exposeInt("number", { description: "What people and inputs call it: 1, 2, …" }),
    key: t.exposeString("key", {
      nullable: true,
      description: "Its maker's own name for it, such as a branch's.",
    }),
    title: t.exposeString("title", { description: "What it is for, in a few words." }),
    description: t.exposeString("description", {
      nullable: true,
      description: "More about it, as plain text.",
    }),
    status: t.expose("status", { type: ProposalStatus, description: "Where it stands." }),
    projectKey: t.exposeID("projectKey", {
      nullable: true,
      description: "Fixed when it is made. With one, it can hold only that project's records.",
    }),
    authors: t.expose("authors", {
      type: [ActorRef],
      description: "Whoever made it, and everyone who wrote into it.",
    }),
    changes: t.field({
      type: ChangeConnection,
      description:
        "What it does to each record, from how that was when proposed. The global ones come first.",
      args: pageArgs,
      resolve: (proposal, args, context) => listChanges(context, proposal, args),
    }),
    impact: t.field({
      type: ImpactRef,
      nullable: true,
      description: "What releasing it now would reach. Null once it has ended.",
      resolve: (proposal, _args, context) => impactOfRelease(context, proposal),
    }),
    blockers: t.field({
      type: [ProblemRef],
      description:
        "What would refuse a release now: `NO_CHANGES`, `CONFLICT`, what locks, references and schemas say, `CHANGES_REQUESTED`, `REVIEW_REQUIRED`, and `NO_APPROVER` where too few could approve.",
      resolve: (proposal, _args, context) => blockersOf(context, proposal),
    }),
    conflicts: t.field({
      type: [ProposalConflictRef],
      description: "Its fields that have changed since. Write each into it again, or use `settleConflict`.",
      resolve: (proposal, _args, context) => conflictsOf(context, proposal),
    }),
    actions: t.field({
      type: [ProposalActionRef],
      description:
        "What the caller has the right to do with it, as it stands. `blockers` may still hold that back.",
      resolve: (proposal, _args, context) => actionsOn(context, proposal),
    }),
    releasedIn: t.field({
      type: Commit,
      nullable: true,
      description: "The commit that released it. `revert` undoes that.",
      resolve: ({ releasedIn }, _args, context) =>
        releasedIn === null ? null : visibleCommitAt(context, releasedIn),
    }),
    revision: t.expose("revision", {
      type: "Revision",
      description: "The commit that last changed anything about it.",
    }),
    editedIn: t.expose("editedIn", {
      type: "Revision",
      description: "The commit that last edited its changes.",
    }),
    createdAt: t.field({
      type: "DateTime",
      description: "When it was made.",
      resolve: ({ createdIn }, _args, context) => commitTime(context, createdIn),
    }),
    updatedAt: t.field({
      type: "DateTime",
      description: "When anything about it last changed.",
      resolve: ({ revision }, _args, context) => commitTime(context, revision),
    }),
  }),
});

builder.objectFields(Commit, (t) => ({
  proposal: t.int({
    nullable: true,
    description: "The proposal that it released, if the caller may see that.",
    resolve: async ({ revision }, _args, context) => (await releasedBy(context, revision))?.number,
  }),
  forced: t.boolean({
    description: "True where that proposal was released without its approvals.",
    resolve: async ({ revision }, _args, context) => (await releasedBy(context, revision))?.forced ?? false,
  }),
}));

const ProposedFieldsRef = builder.objectRef<ProposedFields>("ProposedFields").implement({
  description: "What one proposal holds of one record.",
  fields: (t) => ({
    proposal: t.expose("proposal", { type: ProposalRef, description: "The proposal." }),
    change: t.expose("change", { type: ChangeRef, description: "What it does to the record." }),
    paths: t.exposeStringList("paths", {
      description: "The fields that it holds, as in a difference. An empty path stands for the whole record.",
    }),
  }),
});

const ProposalConnection = connectionOf(ProposalRef);

builder.queryFields((t) => ({
  proposal: t.field({
    type: ProposalRef,
    nullable: true,
    description: "One proposal. Null when there is none that the caller may see.",
    args: { number: t.arg.int({ required: true, description: "Its number." }) },
    resolve: (_root, { number }, { store, viewer }) => findProposal(store.records, viewer, number),
  }),
  proposals: t.field({
    type: ProposalConnection,
    description: "Proposals, newest first. A token that is limited to projects sees only theirs.",
    args: {
      project: t.arg.id({ description: "Only those that belong to this project." }),
      status: t.arg({ type: [ProposalStatus], description: "Only those with one of these." }),
      key: t.arg.string({ description: "Only those with this key." }),
      ...pageArgs,
    },
    resolve: (_root, args, context) => listProposals(context, args),
  }),
  proposedFields: t.field({
    type: [ProposedFieldsRef],
    description:
      "What the proposals that are open or on trial hold of one record, those on trial first. The record is a snippet, a profile, a project's switch or a blueprint, or else an override.",
    args: {
      project: t.arg.id({ description: "The record's project. Omit it for a global one." }),
      list: t.arg.id({ description: "For this list's override." }),
      blueprint: t.arg.id({ description: "For this blueprint or, with `project`, its switch there." }),
      profile: t.arg.id({ description: "With `blueprint`, for this profile." }),
      snippet: t.arg.id({ description: "For this snippet's text." }),
      first: pageArgs.first,
    },
    resolve: (_root, args, context) => proposedFields(context, args),
  }),
}));
