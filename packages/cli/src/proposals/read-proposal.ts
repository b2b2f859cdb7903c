import type { Client } from "@reins/client";
import { allPages } from "../client/pages.ts";
import {
  ProposalStatusDocument,
  ProposedChangesDocument,
  type ProposalStatusQuery,
  type ProposedChangeFragment,
} from "../generated/operations.ts";

/** All that `reins status` tells. */
export type Proposal = NonNullable<ProposalStatusQuery["proposal"]> & { changes: ProposedChangeFragment[] };

export type TrialResults = NonNullable<Proposal["trial"]>;

/** Its `revision` is read before its changes, so an approval of that revision never covers more than those. */
export async function readProposal(client: Client, number: number): Promise<Proposal> {
  const proposal = found(number, await client.request(ProposalStatusDocument, { number }));
  return { ...proposal, changes: await readChanges(client, number) };
}

export function readChanges(client: Client, number: number): Promise<ProposedChangeFragment[]> {
  return allPages(
    async (after) => found(number, await client.request(ProposedChangesDocument, { number, after })).changes,
  );
}

export function found<Found>(number: number, { proposal }: { proposal: Found | null }): Found {
  if (proposal) return proposal;
  throw new Error(`There is no proposal ${number}. reins proposals lists those that there are.`);
}
