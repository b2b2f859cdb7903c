import type { Client } from "@reins/client";
import { withClient } from "../client/with-client.ts";
import {
  ProposalsWithKeyDocument,
  type ProposalHeadFragment,
  type ProposalStatus,
} from "../generated/operations.ts";
import type { ProposalChoice } from "../options/proposal.ts";
import { printAside, printJson } from "../output/print.ts";

export const NOT_ENDED: ProposalStatus[] = ["OPEN", "ON_TRIAL"];

/** A key is unique only in one project, so there may be several. */
export async function openWithKey(client: Client, key: string): Promise<ProposalHeadFragment[]> {
  return (await client.request(ProposalsWithKeyDocument, { key, status: NOT_ENDED })).proposals.nodes;
}

/**
 * Runs a command for the proposal that its number or `--key` names, and resolves to the exit status.
 * With `orEnded`, a key that no open proposal has names the last one that had it.
 */
export async function withProposal(
  number: number | undefined,
  flags: ProposalChoice & { orEnded?: boolean },
  work: (client: Client, number: number) => Promise<void>,
): Promise<number> {
  const { key, ifExists, json, orEnded } = flags;
  if ((number === undefined) === (key === undefined))
    throw new Error("Name the proposal either by its number or with --key.");
  if (ifExists && key === undefined) throw new Error("--if-exists goes with --key.");

  return withClient(flags, async (client) => {
    const chosen = key === undefined ? number : await numberOfKey(client, key, orEnded);
    const none = `No ${orEnded ? "" : "open "}proposal has the key "${key}".`;
    if (chosen !== undefined) await work(client, chosen);
    else if (!ifExists) throw new Error(`${none} If that is no mistake, add --if-exists.`);
    else if (json) printJson(null);
    else printAside(none);
    return 0;
  });
}

async function numberOfKey(client: Client, key: string, orEnded = false): Promise<number | undefined> {
  const open = (await openWithKey(client, key)).map(({ number }) => number);
  if (open.length > 1)
    throw new Error(`Proposals ${open.join(", ")} have the key "${key}". Name one by its number.`);
  if (open.length > 0 || !orEnded) return open[0];
  return (await client.request(ProposalsWithKeyDocument, { key })).proposals.nodes[0]?.number;
}
