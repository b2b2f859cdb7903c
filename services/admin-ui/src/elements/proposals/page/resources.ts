import type { Resource } from "../../../client/resource.ts";
import type { ImpactFieldsFragment as Impact } from "../../../impact/generated/impact.ts";
import type { PageRequest } from "../../../ui/pager.ts";
import { FOLLOWS_STANDING } from "../proposal-rows.ts";
import { ProposalImpactDocument, ProposalPageDocument, type ProposalPageQuery } from "./generated/page.ts";

export type Proposal = NonNullable<ProposalPageQuery["proposal"]>;
export type ProposedChange = Proposal["changes"]["nodes"][number];
export type Trial = NonNullable<Proposal["trial"]>;

/** An impact is the costliest part of the page, and changes with every new task. */
const IMPACT_INTERVAL_MS = 3_000;

/**
 * False if there is none. `number` is as an address or an attribute gives it. The changes come in the same answer as
 * the revision, so that an approval is of what was on the screen.
 */
export function proposalOf(number: string, { first, after }: PageRequest): Resource<Proposal | false> {
  return {
    key: ["proposalPage", number],
    page: after,
    async load(send) {
      if (!/^\d{1,9}$/.test(number)) return false;
      return (await send(ProposalPageDocument, { number: Number(number), first, after })).proposal ?? false;
    },
    ...FOLLOWS_STANDING,
  };
}

/** False once the proposal has ended. */
export function impactOf({ number, editedIn }: Proposal): Resource<Impact | false> {
  return {
    key: ["proposalImpact", number, editedIn],
    load: async (send) => (await send(ProposalImpactDocument, { number })).proposal?.impact ?? false,
    affectedBy: ({ kind }) => kind !== "TRIAL",
    pushIntervalMs: IMPACT_INTERVAL_MS,
  };
}

export function hasEnded({ status }: Proposal): boolean {
  return status === "RELEASED" || status === "CLOSED";
}
