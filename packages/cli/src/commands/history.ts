import type { Client } from "@reins/client";
import type { ConnectionFlags } from "../connection.ts";
import {
  HistoryDocument,
  OneCommitDocument,
  type ChangeKind,
  type CommitFragment,
} from "../generated/operations.ts";
import { printChanges } from "../output/changes.ts";
import { print, printJson, printStyled } from "../output/print.ts";
import type { ScopeFlags } from "../scope.ts";
import { withClient } from "../with-client.ts";

export interface HistoryFlags extends Omit<ScopeFlags, "var">, ConnectionFlags {
  kind?: ChangeKind[];
  limit: number;
  json?: boolean;
}

const COMMITS_IN_PAGE = 100;
const CHANGES_IN_BRIEF = 5;
const CHANGES_IN_FULL = 500;

export function history(revision: number | undefined, flags: HistoryFlags): Promise<number> {
  return withClient(flags, async (client) => {
    await (revision === undefined ? showNewest(client, flags) : showOne(client, revision, flags));
    return 0;
  });
}

async function showOne(client: Client, revision: number, { json }: HistoryFlags): Promise<void> {
  const { commit } = await client.request(OneCommitDocument, { revision, changes: CHANGES_IN_FULL });
  if (!commit) throw new Error(`There is no commit ${revision}. reins history lists those that there are.`);
  if (json) printJson(commit);
  else printCommit(commit, false);
}

async function showNewest(
  client: Client,
  { project, list, task, blueprint, profile, kind, limit, json }: HistoryFlags,
): Promise<void> {
  const filter = { project, list, task, blueprint, profile, kinds: kind, changes: CHANGES_IN_BRIEF };
  const commits: CommitFragment[] = [];
  let page = { hasNextPage: true, endCursor: null as string | null };
  while (page.hasNextPage && commits.length < limit) {
    const first = Math.min(limit - commits.length, COMMITS_IN_PAGE);
    const { nodes, pageInfo } = (
      await client.request(HistoryDocument, { ...filter, first, after: page.endCursor })
    ).history;
    commits.push(...nodes);
    page = pageInfo;
  }
  if (json) return printJson(commits);
  for (const [index, commit] of commits.entries()) {
    if (index > 0) print();
    printCommit(commit, true);
  }
  if (commits.length === 0) return print("No commit matches.");
  if (!page.hasNextPage) return;
  print();
  printStyled("dim", "There are older commits. --limit shows more.");
}

function printCommit({ revision, at, actor, note, changes }: CommitFragment, brief: boolean): void {
  // Swedish dates are in ISO order, and this keeps them in the reader's time zone.
  printStyled("bold", `revision ${revision}  ${new Date(at).toLocaleString("sv")}  ${actor}`);
  for (const line of note?.split(/\r?\n/) ?? []) print(`  ${line}`);
  printChanges(changes.nodes, { total: changes.totalCount, indent: "  ", brief });
}
