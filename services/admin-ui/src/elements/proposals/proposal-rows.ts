import type { Page } from "../../client/paging.ts";
import type { Resource } from "../../client/resource.ts";
import { withScopeErrors } from "../../client/scope-errors.ts";
import type { PageRequest } from "../../ui/pager.ts";
import {
  ProposalRowsDocument,
  type ProposalRowFragment,
  type ProposalStatus,
} from "./generated/proposals.ts";

export type ProposalRow = ProposalRowFragment;
type RowPage = Page<ProposalRow> & { totalCount?: number };

export const STATUS_FILTERS = ["WAITING", "ON_TRIAL", "RELEASED", "CLOSED", "ALL"] as const;
type StatusFilter = (typeof STATUS_FILTERS)[number];

/** How a proposal stands follows from the rules and the live records too, though from no task's. */
export const FOLLOWS_STANDING = {
  affectedBy: ({ taskKey }) => !taskKey,
  alsoFollows: ["PROPOSAL", "REVIEW_RULE"],
  pushIntervalMs: 1_000,
} satisfies Partial<Resource<unknown>>;

/** Without a filter, those that haven't ended. */
export function proposalRows(
  project: string | undefined,
  filter: StatusFilter | undefined,
  { first, after }: PageRequest,
): Resource<RowPage> {
  return {
    key: ["proposalRows", project, filter],
    page: after,
    async load(send) {
      const pageAfter = async (cursor: string | null): Promise<RowPage> => {
        const variables = { project, status: statusesOf(filter), first, after: cursor };
        return (await withScopeErrors(send, { project }, send(ProposalRowsDocument, variables))).proposals;
      };
      let page = await pageAfter(after);
      if (filter !== "WAITING") return page;

      // The server works approvals out as it reads, so it can't filter by them.
      const nodes = page.nodes.filter(isWaiting);
      while (nodes.length < first && page.pageInfo.hasNextPage) {
        page = await pageAfter(page.pageInfo.endCursor);
        nodes.push(...page.nodes.filter(isWaiting));
      }
      return { nodes, pageInfo: page.pageInfo };
    },
    ...FOLLOWS_STANDING,
  };
}

function statusesOf(filter: StatusFilter | undefined): ProposalStatus[] | null {
  if (filter === "ALL") return null;
  return filter && filter !== "WAITING" ? [filter] : ["OPEN", "ON_TRIAL"];
}

/** One that is empty, or whose reviewer has asked for changes, waits for its author. */
function isWaiting({ approvalsNeeded, blockers }: ProposalRow): boolean {
  return (
    approvalsNeeded > 0 && !blockers.some(({ code }) => ["NO_CHANGES", "CHANGES_REQUESTED"].includes(code))
  );
}
