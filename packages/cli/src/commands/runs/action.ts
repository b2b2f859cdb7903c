import type { Client } from "@reins/client";
import { pagesUpTo } from "../../client/pages.ts";
import { withClient } from "../../client/with-client.ts";
import { OneRunDocument, RunsDocument } from "../../generated/operations.ts";
import { runFilterOf } from "../../options/run-filters.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { print, printJson } from "../../output/print.ts";
import type { runs } from "./command.ts";
import { printRunsCsv, printRunsTable } from "./print-list.ts";
import { printRun } from "./print-run.ts";

type Flags = FlagsOf<typeof runs>;

const RUNS_PER_PAGE = 500;

export function action(id: string | undefined, flags: Flags): Promise<number> {
  return withClient(flags, async (client) => {
    await (id === undefined ? showNewest(client, flags) : showOne(client, id, flags));
    return 0;
  });
}

async function showOne(client: Client, id: string, { json, csv }: Flags): Promise<void> {
  const { run } = await client.request(OneRunDocument, { id });
  if (!run) throw new Error(`There is no run "${id}". reins runs lists those that there are.`);
  if (json) printJson(run);
  else if (csv) printRunsCsv([run]);
  else printRun(run);
}

async function showNewest(client: Client, flags: Flags): Promise<void> {
  const { task, subject, proposal, arm, status, failed, hash, idempotencyKey } = flags;
  const filter = {
    ...runFilterOf(flags),
    task,
    subject,
    proposal,
    arm,
    status,
    failed,
    hash,
    idempotencyKey,
  };
  const { nodes, next } = await pagesUpTo(flags.all ? Infinity : flags.limit, async (after, wanted) => {
    const page = { first: Math.min(wanted, RUNS_PER_PAGE), after: after ?? flags.after };
    return (await client.request(RunsDocument, { ...filter, ...page })).runs;
  });

  if (flags.json) printJson(nodes);
  else if (flags.csv) printRunsCsv(nodes);
  else if (nodes.length > 0) printRunsTable(nodes);
  else print("No run matches.");
  // On stderr, so that a file of JSON or CSV holds nothing else and yet isn't taken for complete.
  if (next !== null) console.error(`There are older runs. Add --all, or for the next ones --after ${next}`);
}
