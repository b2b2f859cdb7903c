import type { Client } from "@reins/client";
import { LastTrialDocument } from "../generated/operations.ts";

/** An open proposal's revision, and why a guard stopped its trial, unless it has been edited since. */
export async function readLastTrial(
  client: Client,
  number: number,
): Promise<{ revision: number | undefined; stoppedBecause: string | null }> {
  const { proposal } = await client.request(LastTrialDocument, { number });
  const { trial } = proposal ?? {};
  const isStopped = proposal?.status === "OPEN" && trial?.end === "GUARD" && !trial.outdated;
  return { revision: proposal?.revision, stoppedBecause: isStopped ? trial.reason : null };
}
