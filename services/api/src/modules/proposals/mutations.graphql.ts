import type { InputFieldRef } from "@pothos/core";
import type { RecordKind } from "../../core/records.ts";
import { builder, type SchemaTypes } from "../../graphql/builder.ts";
import { mutation, Payload, type InputBuilder, type OptionalField } from "../../graphql/mutation.ts";
import type { Written } from "../../graphql/outcome.ts";
import { ChangeKind } from "../history/changes.graphql.ts";
import { addImpact } from "../impact/graphql.ts";
import { settleConflict, withdrawChange } from "./edit-changes.ts";
import { ProposalRef } from "./graphql.ts";
import type { ProposalRecord } from "./record.ts";
import { closeProposal, releaseProposal } from "./release.ts";
import { saveProposal } from "./save-proposal.ts";

export const ProposalPayload = builder
  .objectRef<Written<{ proposal: ProposalRecord }>>("ProposalPayload")
  .implement({
    description: "The result of a write to a proposal, its reviews or its trial.",
    interfaces: [Payload],
    fields: (t) => ({
      proposal: t.expose("proposal", {
        type: ProposalRef,
        nullable: true,
        description: "As stored, also after a `CONFLICT` with `expectedRevision`.",
      }),
    }),
  });

addImpact(ProposalPayload);

export const PROPOSAL = { required: true, description: "The proposal's number." } as const;

export const seenRevision = (t: InputBuilder, more = ""): OptionalField<number> =>
  t.field({
    type: "Revision",
    description: `The proposal's revision, as you saw it. Refuses with \`CONFLICT\` if its changes have been edited since.${more}`,
  });

mutation("saveProposal", {
  description:
    "Makes a proposal, or changes its title or description. Writes with `proposal` then go into it.",
  input: (t) => ({
    proposal: t.int({ description: "The proposal's number. Without it, a new one is made." }),
    project: t.id({
      description: "Keeps a new proposal to this project's records. A limited token must name one.",
    }),
    key: t.string({
      description:
        "Your own name for it, such as a branch's. Where a proposal of the same project has this key and hasn't ended, that one is saved, and no new one made.",
    }),
    title: t.string({ description: "What it is for, in a few words. A new one needs it." }),
    description: t.string({ description: "More about it, as plain text." }),
  }),
  payload: ProposalPayload,
  needs: "edit",
  plan: (changes, input) => saveProposal(changes, input),
});

interface ChangeFields {
  proposal: InputFieldRef<SchemaTypes, number>;
  kind: InputFieldRef<SchemaTypes, RecordKind>;
  key: InputFieldRef<SchemaTypes, string>;
  expectedRevision: OptionalField<number>;
}

const changeFields = (t: InputBuilder): ChangeFields => ({
  proposal: t.int(PROPOSAL),
  kind: t.field({ type: ChangeKind, required: true, description: "The change's `kind`." }),
  key: t.id({ required: true, description: "The change's `key`." }),
  expectedRevision: seenRevision(t),
});

mutation("withdrawChange", {
  description: "Takes one record's change out of an open proposal.",
  input: (t) => ({ ...changeFields(t) }),
  with: ["note"],
  payload: ProposalPayload,
  needs: "edit",
  plan: (changes, input) => withdrawChange(changes, input),
});

const ConflictSide = builder.enumType("ConflictSide", {
  description: "Which value a field in conflict keeps.",
  values: {
    PROPOSED: { description: "The proposal's, which its release then writes over the live one." },
    LIVE: { description: "The live one. The field leaves the proposal." },
  } as const,
});

mutation("settleConflict", {
  description: "Settles one of an open proposal's conflicts. Like any edit, it outdates the approvals.",
  input: (t) => ({
    ...changeFields(t),
    path: t.string({ required: true, description: "The conflict's `path`." }),
    keep: t.field({ type: ConflictSide, required: true, description: "Which value." }),
  }),
  with: ["note"],
  payload: ProposalPayload,
  needs: "edit",
  plan: (changes, input) => settleConflict(changes, input),
});

mutation("releaseProposal", {
  description:
    "Makes a proposal's changes in one commit, all or nothing, and ends its trial. It takes the right to make each of them. Refused with its `blockers`.",
  input: (t) => ({
    proposal: t.int(PROPOSAL),
    force: t.boolean({
      description:
        "Releases it without its approvals. That takes ADMIN and a note, shows in the history, and never overrules a conflict.",
    }),
    expectedRevision: seenRevision(t),
  }),
  with: ["note"],
  dryRun: true,
  payload: ProposalPayload,
  needs: "edit",
  run: (context, input) => releaseProposal(context, input),
});

mutation("closeProposal", {
  description: "Gives a proposal up, and ends its trial. It takes the right to make each of its changes.",
  input: (t) => ({ proposal: t.int(PROPOSAL) }),
  with: ["note"],
  payload: ProposalPayload,
  needs: "edit",
  plan: (changes, input) => closeProposal(changes, input),
});
