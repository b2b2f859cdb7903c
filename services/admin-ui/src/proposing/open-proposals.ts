import { allPages } from "../client/paging.ts";
import type { Resource } from "../client/resource.ts";
import { OpenProposalsDocument, type OpenProposalsQuery } from "./generated/proposals.ts";

export type OpenProposal = OpenProposalsQuery["proposals"]["nodes"][number];

/** The open proposals that can hold a project's records, or without one the global records. Newest first. */
export function openProposals(project: string | undefined): Resource<OpenProposal[]> {
  return {
    key: ["openProposals", project],
    async load(send) {
      const all = await allPages(async (after) => (await send(OpenProposalsDocument, { after })).proposals);
      return all.filter(({ projectKey }) => !projectKey || projectKey === project);
    },
    affectedBy: ({ kind }) => kind === "PROPOSAL",
    alsoFollows: ["PROPOSAL"],
  };
}
