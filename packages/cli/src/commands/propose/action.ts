import type { Client } from "@reins/client";
import { withClient } from "../../client/with-client.ts";
import {
  ApplyConfigDocument,
  SaveProposalDocument,
  type ApplyConfigInput,
} from "../../generated/operations.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { printJson } from "../../output/print.ts";
import { needsReview } from "../../output/review-advice.ts";
import { printPreview, printProposed } from "../../proposals/print-summary.ts";
import {
  bytesOf,
  MAX_INPUT_BYTES,
  outcomeOf,
  proposeDocument,
  readSummary,
  type Proposed,
} from "../../proposals/propose-document.ts";
import { found, readChanges } from "../../proposals/read-proposal.ts";
import { openWithKey } from "../../proposals/with-proposal.ts";
import { accepted } from "../../proposals/write-result.ts";
import type { propose } from "./command.ts";
import { differingAgents, inputOf } from "./differing-agents.ts";
import { EMPTY_DOCUMENT, locationIn, readFiles, type Files } from "./read-files.ts";

type Flags = FlagsOf<typeof propose>;

/** The files as one write, and the way from its problems back to them. */
interface Write {
  input: ApplyConfigInput;
  locate: (path: string | null) => string | null;
}

const NOTHING = "Nothing to propose: the files change nothing.";

export async function action(paths: string[], flags: Flags): Promise<number> {
  const { title, key, dryRun } = flags;
  if (!title?.trim() && key === undefined && flags.proposal === undefined && !dryRun)
    throw new Error("Say what it is for with --title.");
  if (dryRun && paths.length === 0) throw new Error("--dry-run needs a folder or a file to compare.");
  const files = paths.length > 0 ? await readFiles(paths) : null;

  await withClient(flags, async (client) => {
    const write = files && (await writeOf(client, files, flags));
    if (write && dryRun) return preview(client, write, flags);
    const proposed = await save(client, write, flags);
    if (flags.json) printJson(proposed);
    else printProposed(proposed, NOTHING);
  });
  return 0;
}

async function writeOf(client: Client, files: Files, flags: Flags): Promise<Write> {
  const { proposal, prune, overwrite, note } = flags;
  const differing = await differingAgents(client, files.agents);
  // Sending the live file is what takes an agent out of a proposal that isn't replaced whole.
  const held = proposal === undefined ? [] : await readChanges(client, proposal);
  const heldKeys = new Set(
    held.filter(({ kind }) => kind === "BLUEPRINT").map(({ blueprintKey }) => blueprintKey),
  );
  const agents = files.agents.filter((it) => differing.has(it) || heldKeys.has(it.definition.key));

  const sent = { document: files.config?.document ?? EMPTY_DOCUMENT, blueprints: agents.map(inputOf) };
  if (bytesOf(sent) > MAX_INPUT_BYTES) {
    throw new Error(
      "The files that differ are over the 4 MiB that one request can hold. Propose some of them, and add the rest with --proposal.",
    );
  }
  return {
    input: { ...sent, prune, overwrite, note },
    locate: (path) => locationIn({ ...files, agents }, path),
  };
}

async function preview(client: Client, { input, locate }: Write, flags: Flags): Promise<void> {
  const { applyConfig } = await client.request(ApplyConfigDocument, {
    input: { ...input, proposal: flags.proposal, dryRun: true },
  });
  const errors = applyConfig.errors.filter((it) => !needsReview(it));
  const result = accepted({ ...applyConfig, errors }, locate);
  if (flags.json) printJson(result);
  else printPreview(result, NOTHING);
}

async function save(client: Client, write: Write | null, flags: Flags): Promise<Proposed> {
  const { proposal, key, project, description, note } = flags;
  const keyed = key === undefined ? [] : await openWithKey(client, key);
  const before =
    proposal === undefined
      ? keyed.find(({ projectKey }) => projectKey === (project ?? null))
      : await readSummary(client, proposal);
  const header = { key, project, description, title: flags.title ?? (before ? undefined : key) };
  if (write) {
    const input = { ...write.input, proposal, propose: header, replaceChanges: key !== undefined };
    return outcomeOf(client, accepted(await proposeDocument(client, input), write.locate).proposal, before);
  }
  const { saveProposal } = await client.request(SaveProposalDocument, {
    input: { ...header, proposal, note },
  });
  return outcomeOf(client, found(proposal ?? 0, accepted(saveProposal)).number, before);
}
