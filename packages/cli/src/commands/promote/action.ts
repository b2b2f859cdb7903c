import { ReinsError, type Client, type Problem } from "@reins/client";
import { findUrl } from "../../client/find-server.ts";
import { withClient } from "../../client/with-client.ts";
import {
  ApplyConfigDocument,
  PromotionTargetDocument,
  type ApplyConfigInput,
  type SiteFragment,
} from "../../generated/operations.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { print, printJson, printStyled } from "../../output/print.ts";
import { printPreview, printProposed } from "../../proposals/print-summary.ts";
import { bytesOf, MAX_INPUT_BYTES, outcomeOf, proposeDocument } from "../../proposals/propose-document.ts";
import { openWithKey } from "../../proposals/with-proposal.ts";
import { accepted } from "../../proposals/write-result.ts";
import type { promote } from "./command.ts";
import { planPromotion, type Plan } from "./plan.ts";
import { adviceFor, placeOf } from "./problems.ts";
import { isLevel, printRemainder, type Remainder } from "./remainder.ts";
import { findSource, readSource, type Source } from "./source.ts";

type Flags = FlagsOf<typeof promote>;

export async function action(flags: Flags): Promise<number> {
  const source = findSource(flags, findUrl(flags, process.env));
  const projects = [...new Set(flags.project)];
  await withClient(flags, async (client) => {
    const target = await readTarget(client, projects);
    await propose(client, source, planPromotion(await readSource(source, target, projects), target), flags);
  });
  return 0;
}

async function readTarget(client: Client, projects: string[]): Promise<SiteFragment> {
  try {
    return (await client.request(PromotionTargetDocument, { projects })).promotion;
  } catch (error) {
    if (!(error instanceof ReinsError) || error.code !== "FORBIDDEN") throw error;
    throw new Error(`The target refused its token. ${error.message}\nUse a DEPLOYER token.`, {
      cause: error,
    });
  }
}

async function propose(client: Client, { url }: Source, plan: Plan, flags: Flags): Promise<void> {
  const { document, blueprints, revision, clearsGlobalOverride } = plan;
  const name = url.replace(/^https?:\/\//, "");
  const {
    key = `promote:${name}`,
    note = `From ${url} at revision ${revision}.`,
    title,
    description,
  } = flags;
  const open = (await openWithKey(client, key)).find(({ projectKey }) => projectKey === null);
  const input: ApplyConfigInput = {
    ...{ document, blueprints, note, replaceChanges: true },
    // The source wins, and the base that the team's own applies merge with stays as it is.
    oneOff: true,
    propose: { key, description, title: title ?? (open ? undefined : `Promote from ${name}`) },
  };
  if (bytesOf(input) > MAX_INPUT_BYTES)
    throw new Error(
      "What differs is over the 4 MiB that one request can hold. Name fewer projects, or first push some of the agents to the target.",
    );

  const about = { source: { url, revision }, clearsGlobalOverride };
  if (flags.dryRun) {
    const { applyConfig } = await client.request(ApplyConfigDocument, { input: { ...input, dryRun: true } });
    const { changeCount, changes, impact } = applyConfig;
    const remainder = report(applyConfig, plan, flags);
    if (flags.json) return printJson({ changeCount, changes, impact, ...about, ...remainder });
    printPreview(applyConfig, nothingText(remainder));
    if (open) print(`That would ${changeCount > 0 ? "be all that is in" : "close"} proposal ${open.number}.`);
    return;
  }
  const result = await proposeDocument(client, input);
  const remainder = report(result, plan, flags);
  const proposed = await outcomeOf(client, result.proposal, open);
  if (flags.json) return printJson({ ...proposed, ...about, ...remainder });
  printProposed(proposed, nothingText(remainder));
  if (plan.createsProject && proposed.proposal?.approvalsNeeded)
    print("It creates a project, so only an ADMIN can approve it.");
}

/** Prints the write's problems and what stays different. Throws if it was refused. */
function report(
  { errors, warnings }: Record<"errors" | "warnings", Problem[]>,
  { blueprints, clearsGlobalOverride, remainder: known }: Plan,
  { json }: Flags,
): Remainder {
  const locate = (path: string | null): string | null => placeOf(path, blueprints);
  const missing = warnings.filter(({ code }) => code === "SECRET_MISSING");
  const remainder = { ...known, missingSecrets: missing.flatMap(({ path }) => locate(path) ?? []) };
  // Also before a refusal, whose cause is often an agent that is yet to be deployed.
  if (!json) printRemainder(remainder);
  accepted({ errors, warnings: warnings.filter((it) => !missing.includes(it)) }, locate, adviceFor(errors));
  if (clearsGlobalOverride && !json) {
    printStyled("yellow", "The source has no global override, so releasing this clears the target's.");
    print();
  }
  return remainder;
}

function nothingText(remainder: Remainder): string {
  return `Nothing to promote: ${isLevel(remainder) ? "the two servers are level" : "all else is level"}.`;
}
