import { isDeepStrictEqual } from "node:util";
import type { Client, Problem } from "@reins/client";
import {
  CurrentBlueprintDocument,
  RegisterDocument,
  type DefinitionFragment,
  type RegisterBlueprintInput,
} from "./generated/operations.ts";
import { print } from "./output/print.ts";
import { printProblem } from "./output/problems.ts";

export type Outcome = "added" | "updated" | "unchanged" | "stored" | "refused";

/** Registers one agent, and prints what that changed. `known` problems were printed already. */
export async function sendBlueprint(
  client: Client,
  input: RegisterBlueprintInput,
  known: Problem[] = [],
): Promise<Outcome> {
  const current = async (): Promise<DefinitionFragment | null> =>
    (await client.request(CurrentBlueprintDocument, { key: input.key })).blueprint;

  const before = await current();
  const { blueprint, errors, warnings } = (await client.request(RegisterDocument, { input }))
    .registerBlueprint;
  const [outcome, detail] =
    blueprint && errors.length === 0 ? compare(before, blueprint, await current()) : (["refused"] as const);

  print(`${outcome.padEnd("unchanged".length)}  ${input.key}${detail ? ` (${detail})` : ""}`);
  for (const problem of [...errors, ...warnings]) {
    if (known.some(({ code }) => code === problem.code)) continue;
    printProblem(`  ${input.key}${problem.path ? ` at ${problem.path}` : ""}`, problem);
  }
  return outcome;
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
