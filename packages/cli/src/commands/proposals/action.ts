import { pagesUpTo } from "../../client/pages.ts";
import { withClient } from "../../client/with-client.ts";
import {
  ProposalsDocument,
  type ListedProposalFragment,
  type ProposalStatus,
} from "../../generated/operations.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { count, localTime, print, printAside, printJson } from "../../output/print.ts";
import { printColumns, truncate, type Column } from "../../output/table.ts";
import { statusText } from "../../proposals/describe.ts";
import { NOT_ENDED } from "../../proposals/with-proposal.ts";
import type { proposals } from "./command.ts";

/** The server works out each one's approvals anew, which costs points. */
const PROPOSALS_PER_PAGE = 20;
const MAX_AUTHORS_LENGTH = 24;
const ENDED: ProposalStatus[] = ["RELEASED", "CLOSED"];

const COLUMNS: Column<ListedProposalFragment>[] = [
  { heading: "NUMBER", textOf: ({ number }) => String(number), isNumber: true },
  { heading: "STATUS", textOf: describeStatus },
  { heading: "PROJECT", textOf: ({ projectKey }) => projectKey },
  { heading: "CHANGES", textOf: ({ changes }) => String(changes.totalCount), isNumber: true },
  { heading: "UPDATED", textOf: ({ updatedAt }) => localTime(updatedAt) },
  {
    heading: "BY",
    textOf: ({ authors }) => truncate(authors.map(({ name }) => name).join(", "), MAX_AUTHORS_LENGTH),
  },
  { heading: "TITLE", textOf: ({ title }) => title },
];

export async function action(flags: FlagsOf<typeof proposals>): Promise<number> {
  const { project, key, limit, json } = flags;
  const status = flags.status ?? (flags.ended ? ENDED : NOT_ENDED);
  const { nodes, next } = await withClient(flags, (client) =>
    pagesUpTo(limit, async (after, wanted) => {
      const first = Math.min(wanted, PROPOSALS_PER_PAGE);
      return (await client.request(ProposalsDocument, { project, key, status, first, after })).proposals;
    }),
  );
  if (json) printJson(nodes);
  else if (nodes.length > 0) printColumns(COLUMNS, nodes);
  else print("No proposal matches.");
  if (next !== null) printAside("There are older proposals. --limit shows more.");
  return 0;
}

function describeStatus({ status, trial, approvalsNeeded }: ListedProposalFragment): string {
  if (status === "ON_TRIAL") return `on trial at ${trial?.percent}%`;
  if (status === "OPEN" && trial?.end === "GUARD" && !trial.outdated) return "stopped by a guard";
  return approvalsNeeded > 0 ? `needs ${count(approvalsNeeded, "approval")}` : statusText(status);
}
