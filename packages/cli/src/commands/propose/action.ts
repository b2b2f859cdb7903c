import type { Client } from "@reins/client";
import { withClient } from "../../client/with-client.ts";
import {
  ApplyConfigDocument,
  CloseProposalDocument,
  ProposalSummaryDocument,
  ProposeFilesDocument,
  SaveProposalDocument,
  type ApplyConfigInput,
  type SaveProposalInput,
} from "../../generated/operations.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { describeImpact } from "../../output/bulk-result.ts";
import { printChanges } from "../../output/changes.ts";
import { count } from "../../output/print.ts";
import { needsReview } from "../../output/review-advice.ts";
import { found, readChanges } from "../../proposals/read-proposal.ts";
import { openWithKey } from "../../proposals/with-proposal.ts";
import { accepted, printResult } from "../../proposals/write-result.ts";
import type { propose } from "./command.ts";
import { bytesOf, differingAgents, inputOf, MAX_FILE_BYTES } from "./differing-agents.ts";
import { printSummary, type Summary } from "./print-summary.ts";
import { EMPTY_DOCUMENT, locationIn, readFiles, type Files } from "./read-files.ts";

type Flags = FlagsOf<typeof propose>;

/** The files as one write, and the way from its problems back to them. */
interface Write {
  input: ApplyConfigInput;
  locate: (path: string | null) => string | null;
}

const NOTHING = "Nothing to propose: the files change nothing.";

export async function action(paths: string[], flags: Flags): Promise<number> {
  const { title, key, project, dryRun } = flags;
  if (!title?.trim() && key === undefined && flags.proposal === undefined && !dryRun)
    throw new Error("Say what it is for with --title.");
  if (dryRun && paths.length === 0) throw new Error("--dry-run needs a folder or a file to compare.");
  const files = paths.length > 0 ? await readFiles(paths) : null;

  await withClient(flags, async (client) => {
    const keyed = key === undefined ? [] : await openWithKey(client, key);
    const number = flags.proposal ?? keyed.find(({ projectKey }) => projectKey === (project ?? null))?.number;
    const write = files && (await writeOf(client, files, flags));
    if (write && dryRun) await preview(client, write, flags);
    else if (number === undefined) await create(client, write, flags);
    else await update(client, number, write, flags);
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
  if (bytesOf(sent) > MAX_FILE_BYTES) {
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
  const { changes, changeCount } = result;
  if (changeCount === 0) return printResult(flags, result, NOTHING);
  if (!flags.json) printChanges(changes, { total: changeCount });
  printResult(
    flags,
    result,
    "",
    `Would propose ${count(changeCount, "change")}${describeImpact(result.impact)}.`,
  );
}

async function create(client: Client, write: Write | null, flags: Flags): Promise<void> {
  if (write && !(await wouldChange(client, write)))
    return printResult(flags, { outcome: "none", proposal: null }, NOTHING);
  const { title = flags.key, description, key, project, note } = flags;
  const number = await save(client, { title, description, key, project, note });
  if (write) {
    await send(client, number, write, flags).catch(async (error: unknown) => {
      await closeIfEmpty(client, number, "Its files were refused.").catch(() => false);
      throw error;
    });
  }
  printSummary("created", await readSummary(client, number), flags);
}

/** A dry run before there is a proposal, so that most mistakes, and files that change nothing, make none. */
async function wouldChange(client: Client, { input, locate }: Write): Promise<boolean> {
  const { applyConfig } = await client.request(ProposeFilesDocument, { input: { ...input, dryRun: true } });
  const isChange = applyConfig.changeCount > 0 || Boolean(input.blueprints?.length);
  const errors = applyConfig.errors.filter((it) => !needsReview(it));
  // The write that follows gives the warnings again.
  accepted({ errors, warnings: isChange ? [] : applyConfig.warnings }, locate);
  return isChange;
}

async function update(client: Client, number: number, write: Write | null, flags: Flags): Promise<void> {
  const { title, description, note, key } = flags;
  const before = await readSummary(client, number);
  await save(client, { proposal: number, title, description, note });
  if (write) await send(client, number, write, flags);
  if (
    write &&
    key !== undefined &&
    (await closeIfEmpty(client, number, "Its files no longer change anything."))
  )
    return printSummary("closed", await readSummary(client, number), flags);

  const after = await readSummary(client, number);
  printSummary(after.revision === before.revision ? "unchanged" : "updated", after, flags);
}

async function save(client: Client, input: SaveProposalInput): Promise<number> {
  const { saveProposal } = await client.request(SaveProposalDocument, { input });
  return found(input.proposal ?? 0, accepted(saveProposal)).number;
}

async function send(
  client: Client,
  proposal: number,
  { input, locate }: Write,
  { key }: Flags,
): Promise<void> {
  const into = { proposal, replaceChanges: key !== undefined };
  accepted(
    (await client.request(ProposeFilesDocument, { input: { ...input, ...into } })).applyConfig,
    locate,
  );
}

/** Resolves to whether it closed it. Another job with the same key may have written into it meanwhile. */
async function closeIfEmpty(client: Client, proposal: number, note: string): Promise<boolean> {
  if ((await readSummary(client, proposal)).changes.totalCount > 0) return false;
  accepted((await client.request(CloseProposalDocument, { input: { proposal, note } })).closeProposal);
  return true;
}

async function readSummary(client: Client, number: number): Promise<Summary> {
  return found(number, await client.request(ProposalSummaryDocument, { number }));
}
