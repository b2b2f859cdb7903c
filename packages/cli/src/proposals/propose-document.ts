import type { Client } from "@reins/client";
import {
  ProposalSummaryDocument,
  ProposeDocumentDocument,
  type ApplyConfigInput,
  type ProposalSummaryQuery,
  type ProposeDocumentMutation,
} from "../generated/operations.ts";
import { found } from "./read-proposal.ts";

export type Summary = NonNullable<ProposalSummaryQuery["proposal"]>;

/** What a command did to a proposal. This is also what `--json` prints. */
export type Proposed =
  | { outcome: "created" | "updated" | "unchanged" | "closed"; proposal: Summary }
  | { outcome: "none"; proposal: null };

/** The server takes 4 MiB in a request, of which the query and the other inputs need a little. */
export const MAX_INPUT_BYTES = 4 * 1024 * 1024 - 32 * 1024;

export function bytesOf(value: object): number {
  return Buffer.byteLength(JSON.stringify(value));
}

/** Resolves to the answer of one commit, which saves the proposal of `input.propose` and writes into it. */
export async function proposeDocument(
  client: Client,
  input: ApplyConfigInput,
): Promise<ProposeDocumentMutation["applyConfig"]> {
  return (await client.request(ProposeDocumentDocument, { input })).applyConfig;
}

/** What has become of the proposal that a write named by `number`. `before` is as it was, if it existed. */
export async function outcomeOf(
  client: Client,
  number: number | null,
  before: Pick<Summary, "number" | "revision"> | undefined,
): Promise<Proposed> {
  if (number === null) return { outcome: "none", proposal: null };
  const proposal = await readSummary(client, number);
  if (proposal.status === "CLOSED") return { outcome: "closed", proposal };
  if (number !== before?.number) return { outcome: "created", proposal };
  return { outcome: proposal.revision === before.revision ? "unchanged" : "updated", proposal };
}

export async function readSummary(client: Client, number: number): Promise<Summary> {
  return found(number, await client.request(ProposalSummaryDocument, { number }));
}
