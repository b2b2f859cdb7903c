import { LIMITS } from "../../core/limits.ts";
import { ActorRef } from "../../graphql/actor.ts";
import { builder } from "../../graphql/builder.ts";
import { mutation, Payload } from "../../graphql/mutation.ts";
import type { Written } from "../../graphql/outcome.ts";
import { ProblemRef } from "../../graphql/problem.ts";
import { commitTime } from "../history/revisions.ts";
import { ProposalRef } from "../proposals/graphql.ts";
import { PROPOSAL, ProposalPayload, seenRevision } from "../proposals/mutations.graphql.ts";
import type { ProposalRecord, Review } from "../proposals/record.ts";
import { approvalRefusal, approvalsNeeded, reviewCounts } from "../proposals/standing.ts";
import { reviewProposal } from "./review-proposal.ts";
import { listReviewRules, setReviewRule, type ShownRule } from "./rules.ts";

const ReviewVerdict = builder.enumType("ReviewVerdict", {
  description: "What a reviewer says.",
  values: {
    APPROVE: { description: "It may be tried and released, with the changes as they stand." },
    REQUEST_CHANGES: { description: "It may not, until this reviewer approves or the changes are edited." },
    COMMENT: { description: "Neither." },
  } as const,
});

const ReviewRef = builder.objectRef<Review & { proposal: ProposalRecord }>("Review").implement({
  description: "What one person said of a proposal.",
  fields: (t) => ({
    author: t.field({ type: ActorRef, description: "Who said it.", resolve: (review) => review }),
    verdict: t.expose("verdict", { type: ReviewVerdict, description: "What they decided." }),
    comment: t.exposeString("comment", { nullable: true, description: "In their own words, as plain text." }),
    at: t.field({
      type: "DateTime",
      description: "When.",
      resolve: ({ revision }, _args, context) => commitTime(context, revision),
    }),
    outdated: t.boolean({
      description: "The proposal's changes have been edited since.",
      resolve: ({ revision, proposal }) => revision < proposal.editedIn,
    }),
    counts: t.boolean({
      description:
        "True for an approval that stands, and counts under today's rules and rights. False once the proposal has ended.",
      resolve: (review, _args, context) => reviewCounts(context, review.proposal, review),
    }),
  }),
});

builder.objectFields(ProposalRef, (t) => ({
  reviews: t.field({
    type: [ReviewRef],
    description: "Oldest first.",
    resolve: (proposal) => proposal.reviews.map((review) => ({ ...review, proposal })),
  }),
  approvalsNeeded: t.int({
    description: "How many more it takes.",
    resolve: (proposal, _args, context) => approvalsNeeded(context, proposal),
  }),
  approvalRefusal: t.field({
    type: ProblemRef,
    nullable: true,
    description:
      "Why the caller's approval wouldn't count. Null where it would, and once the proposal has ended.",
    resolve: (proposal, _args, context) => approvalRefusal(context, proposal),
  }),
}));

const ReviewRuleRef = builder.objectRef<ShownRule>("ReviewRule").implement({
  description:
    "Leaves what it covers to approved proposals. The global rule covers the global layers, snippets, pushed blueprints and model replacements. A project's covers its override, profiles, switches, snippet texts and its lists' overrides.",
  fields: (t) => ({
    projectKey: t.exposeID("projectKey", { nullable: true, description: "Null for the global rule." }),
    approvals: t.exposeInt("approvals", {
      description: "How many a proposal needs. The highest number that applies counts.",
    }),
    includeProjects: t.exposeBoolean("includeProjects", {
      description: "True where the global rule also covers what a project's would, in every project.",
    }),
  }),
});

builder.queryField("reviewRules", (t) =>
  t.field({
    type: [ReviewRuleRef],
    description: "The global rule, if there is one, and then those of the caller's projects.",
    resolve: (_root, _args, context) => listReviewRules(context),
  }),
);

const ReviewRulePayload = builder
  .objectRef<Written<{ rule: ShownRule | null }>>("ReviewRulePayload")
  .implement({
    description: "The result of setting a review rule.",
    interfaces: [Payload],
    fields: (t) => ({
      rule: t.expose("rule", {
        type: ReviewRuleRef,
        nullable: true,
        description: "As stored. Null once it is removed.",
      }),
    }),
  });

mutation("setReviewRule", {
  description:
    "Sets the global rule or a project's. A direct write of what it covers is then refused with `REVIEW_REQUIRED`.",
  input: (t) => ({
    project: t.id({ description: "The project's key. Omit it for the global rule." }),
    approvals: t.int({ required: true, description: `From 1 to ${LIMITS.approvals}. 0 removes the rule.` }),
    includeProjects: t.boolean({ description: "Makes the global rule cover every project too." }),
  }),
  with: ["note"],
  payload: ReviewRulePayload,
  needs: "administer",
  plan: (changes, input) => setReviewRule(changes, input),
});

mutation("reviewProposal", {
  description:
    "Approves a proposal, asks for changes, or comments. An approval that wouldn't count, such as an author's, is refused with the reason.",
  input: (t) => ({
    proposal: t.int(PROPOSAL),
    verdict: t.field({ type: ReviewVerdict, required: true, description: "What you decide." }),
    comment: t.string({ description: "In your own words. `COMMENT` needs it." }),
    expectedRevision: seenRevision(t, " `APPROVE` needs it."),
  }),
  with: [],
  payload: ProposalPayload,
  needs: "edit",
  plan: (changes, input, context) => reviewProposal(changes, input, context),
});
