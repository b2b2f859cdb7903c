import type { Client } from "@reins/client";
import { pagesUpTo } from "../../client/pages.ts";
import { withClient } from "../../client/with-client.ts";
import { HistoryDocument, OneCommitDocument, type CommitFragment } from "../../generated/operations.ts";
import { periodOf } from "../../options/times.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { actorText } from "../../output/actors.ts";
import { printChanges } from "../../output/changes.ts";
import { localTime, print, printJson, printStyled } from "../../output/print.ts";
import type { history } from "./command.ts";

type HistoryFlags = FlagsOf<typeof history>;

const COMMITS_PER_PAGE = 100;
const MAX_CHANGES_IN_LIST = 5;
const MAX_CHANGES_IN_ONE_COMMIT = 500;

export function action(revision: number | undefined, flags: HistoryFlags): Promise<number> {
  return withClient(flags, async (client) => {
    await (revision === undefined ? showNewest(client, flags) : showOne(client, revision, flags));
    return 0;
  });
}

async function showOne(client: Client, revision: number, { json }: HistoryFlags): Promise<void> {
  const { commit } = await client.request(OneCommitDocument, {
    revision,
    changes: MAX_CHANGES_IN_ONE_COMMIT,
  });
  if (!commit) throw new Error(`There is no commit ${revision}. reins history lists those that there are.`);
  if (json) printJson(commit);
  else printCommit(commit, false);
}

async function showNewest(client: Client, flags: HistoryFlags): Promise<void> {
  const { project, list, task, blueprint, profile, snippet, search, limit, json } = flags;
  const filter = {
    project,
    list,
    task,
    blueprint,
    profile,
    snippet,
    kinds: flags.kind,
    configOnly: flags.configOnly,
    includeInherited: flags.inherited,
    search,
    actor: flags.author,
    actorId: flags.actorId,
    ...periodOf(flags),
    changes: MAX_CHANGES_IN_LIST,
  };
  const { nodes: commits, next } = await pagesUpTo(limit, async (after, wanted) => {
    const first = Math.min(wanted, COMMITS_PER_PAGE);
    return (await client.request(HistoryDocument, { ...filter, first, after })).history;
  });
  if (json) return printJson(commits);
  for (const [index, commit] of commits.entries()) {
    if (index > 0) print();
    printCommit(commit, true);
  }
  if (commits.length === 0) return print("No commit matches.");
  if (next === null) return;
  print();
  printStyled("dim", "There are older commits. --limit shows more.");
}

function printCommit(commit: CommitFragment, brief: boolean): void {
  const { revision, at, actor, actorId, actorKind, note, proposal, forced, changes } = commit;
  const author = actorText({ name: actor, kind: actorKind });
  printStyled("bold", `revision ${revision}  ${localTime(at)}  ${author}`);
  if (!brief && actorId !== null) printStyled("dim", `actor id ${actorId}`);
  const released = `  Released ${proposal === null ? "a proposal" : `proposal ${proposal}`}`;
  if (forced) printStyled("red", `${released} by force, without its approvals`);
  else if (proposal !== null) printStyled("cyan", released);
  for (const line of note?.split(/\r?\n/) ?? []) print(`  ${line}`);
  printChanges(changes.nodes, { total: changes.totalCount, indent: "  ", brief });
}
