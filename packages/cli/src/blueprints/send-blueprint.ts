import type { Client, Problem } from "@reins/client";
import {
  CurrentBlueprintDocument,
  RegisterDocument,
  DryRunRegisterDocument,
  type DefinitionFragment,
  type RegisterBlueprintInput,
} from "../generated/operations.ts";
import { count, print } from "../output/print.ts";
import { printProblem } from "../output/problems.ts";
import { needsReview, withReviewAsWarning } from "../output/review-advice.ts";

export type Outcome =
  | "added"
  | "updated"
  | "unchanged"
  | "stored"
  | "proposed"
  | "refused"
  | "passed"
  | "failed";

interface SendResult {
  outcome: Outcome;
  /** Absent if nothing was stored, and 0 for a version that is only proposed. */
  versionNumber?: number;
  detail?: string;
  problems: Problem[];
}

export function exitStatus(outcomes: Outcome[]): number {
  return outcomes.includes("refused") || outcomes.includes("failed") ? 1 : 0;
}

/** Registers one agent, and prints what that changed, or on a dry run would change, with any new problems. */
export async function sendBlueprint(
  client: Client,
  input: RegisterBlueprintInput,
  alreadyPrinted: Problem[] = [],
): Promise<{ outcome: Outcome; needsReview: boolean }> {
  const { outcome, versionNumber, detail, problems } = await (input.dryRun ? dryRun : send)(client, input);
  const version = versionNumber ? ` v${versionNumber}` : "";
  print(`${outcome.padEnd("unchanged".length)}  ${input.key}${version}${detail ? ` (${detail})` : ""}`);
  for (const problem of problems) {
    if (alreadyPrinted.some(({ code }) => code === problem.code)) continue;
    printProblem(`  ${input.key}${problem.path ? ` at ${problem.path}` : ""}`, problem);
  }
  return { outcome, needsReview: problems.some(needsReview) };
}

/**
 * The server accepts a version whose schema the stored values don't fit, with only a warning.
 * A dry run is the check before a deploy, so it turns that warning into an error.
 */
async function dryRun(client: Client, input: RegisterBlueprintInput): Promise<SendResult> {
  const { registerBlueprint: tried } = await client.request(DryRunRegisterDocument, { input });
  // Only a file can be proposed, so for a code agent a review rule is a plain refusal.
  const { impact, errors, warnings } = input.path ? withReviewAsWarning(tried) : tried;
  if (!impact || errors.length > 0) return { outcome: "refused", problems: errors };

  const problems = warnings.map((it): Problem =>
    it.code === "INVALID_VALUE" ? { ...it, severity: "ERROR" } : it,
  );
  const { changed, changedAgents, changedTasks, shieldedTasks } = impact;
  const affected = changedTasks > 0 ? count(changedTasks, "task") : count(changed, "configuration");
  const shielded = shieldedTasks > 0 ? `; ${count(shieldedTasks, "task")} would stay the same` : "";
  return {
    outcome: problems.some(({ severity }) => severity === "ERROR") ? "failed" : "passed",
    detail: `would change ${affected}${changedAgents > 0 ? `, and the agent in ${count(changedAgents, "project")}` : ""}${shielded}`,
    problems,
  };
}

async function send(client: Client, input: RegisterBlueprintInput): Promise<SendResult> {
  const current = async (): Promise<DefinitionFragment | null> =>
    (await client.request(CurrentBlueprintDocument, { key: input.key })).blueprint;

  const before = await current();
  const { blueprint, errors, warnings } = (await client.request(RegisterDocument, { input }))
    .registerBlueprint;
  const sent = { versionNumber: blueprint?.versionNumber, problems: [...errors, ...warnings] };
  if (!blueprint || errors.length > 0) return { ...sent, outcome: "refused" };
  const isProposed = input.proposal != null;
  const [outcome, detail] = describeOutcome(before, blueprint, isProposed ? blueprint : await current());
  return { ...sent, outcome: isProposed && outcome !== "unchanged" ? "proposed" : outcome, detail };
}

function describeOutcome(
  before: DefinitionFragment | null,
  sent: DefinitionFragment,
  after: DefinitionFragment | null,
): [Outcome, detail?: string] {
  if (after?.version !== sent.version) {
    return ["stored", "a newer version is alive and stays current; --make-current overrides that"];
  }
  if (!before || before.removed) return ["added"];
  const changed = (Object.keys(after) as (keyof DefinitionFragment)[]).filter(
    // As text, since the order of a schema's keys counts.
    (field) => JSON.stringify(before[field]) !== JSON.stringify(after[field]),
  );
  if (changed.length === 0) return ["unchanged"];
  return ["updated", changed.filter((field) => !field.startsWith("version")).join(", ")];
}
