import { isDeepStrictEqual } from "node:util";
import type { Client, Problem } from "@reins/client";
import {
  CurrentBlueprintDocument,
  RegisterDocument,
  RehearseRegisterDocument,
  type DefinitionFragment,
  type RegisterBlueprintInput,
} from "./generated/operations.ts";
import { count, print } from "./output/print.ts";
import { printProblem } from "./output/problems.ts";

export type Outcome = "added" | "updated" | "unchanged" | "stored" | "refused" | "passed" | "failed";

interface Sent {
  outcome: Outcome;
  detail?: string;
  problems: Problem[];
}

export function exitStatus(outcomes: Outcome[]): number {
  return outcomes.includes("refused") || outcomes.includes("failed") ? 1 : 0;
}

/** Registers one agent, and prints what that changed, or with `dryRun` would. `known` problems were printed already. */
export async function sendBlueprint(
  client: Client,
  input: RegisterBlueprintInput,
  known: Problem[] = [],
): Promise<Outcome> {
  const { outcome, detail, problems } = await (input.dryRun ? rehearse : send)(client, input);
  print(`${outcome.padEnd("unchanged".length)}  ${input.key}${detail ? ` (${detail})` : ""}`);
  for (const problem of problems) {
    if (known.some(({ code }) => code === problem.code)) continue;
    printProblem(`  ${input.key}${problem.path ? ` at ${problem.path}` : ""}`, problem);
  }
  return outcome;
}

/** The server takes a version that stored values don't fit, and only warns. A check before a deploy fails it. */
async function rehearse(client: Client, input: RegisterBlueprintInput): Promise<Sent> {
  const { impact, errors, warnings } = (await client.request(RehearseRegisterDocument, { input }))
    .registerBlueprint;
  if (!impact) return { outcome: "refused", problems: errors };

  const problems = warnings.map((it): Problem =>
    it.code === "INVALID_VALUE" ? { ...it, severity: "ERROR" } : it,
  );
  const { changed, changedTasks, shieldedTasks } = impact;
  const reach = changedTasks > 0 ? count(changedTasks, "task") : count(changed, "configuration");
  const kept = shieldedTasks > 0 ? `; ${count(shieldedTasks, "task")} would stay the same` : "";
  return {
    outcome: problems.some(({ severity }) => severity === "ERROR") ? "failed" : "passed",
    detail: `would change ${reach}${kept}`,
    problems,
  };
}

async function send(client: Client, input: RegisterBlueprintInput): Promise<Sent> {
  const current = async (): Promise<DefinitionFragment | null> =>
    (await client.request(CurrentBlueprintDocument, { key: input.key })).blueprint;

  const before = await current();
  const { blueprint, errors, warnings } = (await client.request(RegisterDocument, { input }))
    .registerBlueprint;
  const [outcome, detail] =
    blueprint && errors.length === 0 ? compare(before, blueprint, await current()) : (["refused"] as const);
  return { outcome, detail, problems: [...errors, ...warnings] };
}

function compare(
  before: DefinitionFragment | null,
  sent: DefinitionFragment,
  after: DefinitionFragment | null,
): [Outcome, detail?: string] {
  if (after?.version !== sent.version) {
    return ["stored", "a newer version is alive and stays current; --make-current overrides that"];
  }
  if (!before || before.removed) return ["added"];
  const changed = (Object.keys(after) as (keyof DefinitionFragment)[]).filter(
    (field) => !isDeepStrictEqual(before[field], after[field]),
  );
  if (changed.length === 0) return ["unchanged"];
  return ["updated", changed.filter((field) => field !== "version").join(", ")];
}
