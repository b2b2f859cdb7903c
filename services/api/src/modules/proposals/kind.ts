import { requireAbility, sees } from "../../core/access.ts";
import { quote } from "../../core/errors.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { eraseRows } from "../../log/erasing.ts";
import { anyOf } from "../../log/filter.ts";
import { defineKind, recordOf, unchanged, type Reference } from "../../log/kind.ts";
import { inProject } from "../scopes/references.ts";
import { endTrial } from "../trials/end-trial.ts";
import { endProposal } from "./end-proposal.ts";
import { hasEnded, NOT_ENDED, type ProposalRecord } from "./record.ts";
import { proposals } from "./table.ts";

const ofProject = inProject("an open proposal");

/** An ended proposal outlives its project. Deleting that closes the others. */
const inProjectUntilEnded: Reference<ProposalRecord, "PROJECT"> = {
  ...ofProject,
  linksOf: (proposal) => (hasEnded(proposal) ? [] : ofProject.linksOf(proposal)),
  filter: (projects) => ({ projectId: anyOf(projects.map(({ id }) => id)), status: anyOf(NOT_ENDED) }),
  needsForce: "open proposal",
  onDelete: {
    update: (changes, open) => changes.derive(() => open.forEach((it) => closeWithProject(changes, it))),
  },
};

export const proposalKind = defineKind({
  name: "PROPOSAL",
  description:
    "A proposal, with its reviews and the state of its trial. Included only when `kinds` asks for it, and in a webhook's usual kinds.",
  table: proposals,
  upgrade: unchanged,
  scope: { projectId: "projectId", projectKey: "projectKey" },
  references: [inProjectUntilEnded],
  access: {
    // A proposal without a project isn't global: it may hold any project's records.
    read: (viewer, projectId) => sees(viewer, projectId) && (projectId !== null || viewer.projects === null),
    write: (viewer, change) =>
      requireAbility(viewer, recordOf(change).projectId === null ? "proposeGlobally" : "edit"),
  },
  rules: [],
  config: null,
  listedByDefault: false,
  publicFields({ title, description, status, editedIn, changeCount, reviews, trial, forced }) {
    const review = reviews.at(-1);
    return {
      ...{ title, description, status, editedIn, changeCount, forced },
      review: review ? { author: review.name, verdict: review.verdict, comment: review.comment } : null,
      trial: trial && { percent: trial.percent, guards: trial.guards, end: trial.end, reason: trial.reason },
    };
  },
  recordFields: ({ number }) => ({ proposal: number }),
  label: ({ number, title }) => `proposal ${number}, ${quote(title)}`,
  revert: () => ({
    reason: "changed a proposal, and no live record. Edit or close the proposal instead.",
    warnings: () => [],
  }),
  proposing: null,
  document: null,
  erase: eraseRows(proposals),
  nodeType: "Proposal",
});

/** The project's `TRIAL` records go by their own reference. */
function closeWithProject(changes: ChangeSet, proposal: ProposalRecord): void {
  endProposal(changes, endTrial(changes, proposal, [], "CONFLICT", "Its project was deleted."), "CLOSED");
}
