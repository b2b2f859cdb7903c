import { setTimeout as sleep } from "node:timers/promises";
import type { Client } from "@reins/client";
import { retry } from "@reins/client/internal";
import { ErasuresDocument } from "../../generated/operations.ts";

const POLL_INTERVAL_MS = 1000;
/** Long enough for a server to restart, after which it goes on with the erasure. */
const LONGEST_OUTAGE_MS = 60_000;

/** Resolves once the server has deleted the last row of the erasure with this revision. */
export async function waitUntilDone(client: Client, revision: number): Promise<void> {
  console.error("Nobody can read it any more. Waiting until the server has deleted it all…");
  try {
    do await sleep(POLL_INTERVAL_MS);
    while (!(await retry(() => isDone(client, revision), new AbortController().signal, LONGEST_OUTAGE_MS)));
  } catch (cause) {
    const advice = `The erasure, revision ${revision}, goes on in the server. reins erase list shows when it is done.`;
    throw new Error(`${(cause as Error).message}\n${advice}`, { cause });
  }
}

/** Reads no further back than it must, since a site may have erased thousands of people. */
async function isDone(client: Client, revision: number, after: string | null = null): Promise<boolean> {
  const { nodes, pageInfo } = (await client.request(ErasuresDocument, { after })).erasures;
  const erasure = nodes.find((it) => it.revision === revision);
  if (erasure) return erasure.done;
  if (!pageInfo.hasNextPage) throw new Error("The server doesn't list the erasure.");
  return isDone(client, revision, pageInfo.endCursor);
}
