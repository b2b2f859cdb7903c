import { Command, InvalidArgumentError, Option } from "@commander-js/extra-typings";
import type { RunStatsQueryVariables } from "../generated/operations.ts";
import { parseTime, periodOf, type TypedTime } from "./times.ts";
import type { FlagsOf } from "./with-options.ts";

type RunFilter = Omit<RunStatsQueryVariables, "groupBy" | "orderBy" | "first">;

/** The options by which both `runs` and `stats` choose runs, and the form of their output. */
export const runFilterOptions = new Command()
  .option("--project <key>", "only this project's")
  .option("--list <key>", "only those of a list of that project")
  .option("--agent, --blueprint <key>", "only this agent's")
  .option("--blueprint-version <version>", "only those of a version of that agent, such as v3", parseVersion)
  .option("--model <name>", "only those that were configured with this model")
  .option("--since <time>", "only those started from then on: 7d, 12h, today, a day or a time", parseTime)
  .option("--until <time>", "only those started before then", parseTime)
  .option("--json", "print JSON")
  .addOption(new Option("--csv", "print CSV").conflicts("json"));

/** Those options as the arguments of `runs` and `runStats`. */
export function runFilterOf(flags: FlagsOf<typeof runFilterOptions>, zone?: keyof TypedTime): RunFilter {
  const { project, list, blueprint, blueprintVersion, model } = flags;
  if (blueprintVersion?.startsWith("v") && blueprint === undefined)
    throw new Error(`Each agent has its own ${blueprintVersion}. Name one with --agent.`);
  return { project, list, blueprint, blueprintVersion, model, ...periodOf(flags, zone) };
}

/** The server takes any other text for a hash, which would match no run and say nothing of the slip. */
function parseVersion(text: string): string {
  if (/^(v\d+|[\da-f]{32})$/i.test(text)) return text.toLowerCase();
  throw new InvalidArgumentError("Give its number, such as v3, or its whole hash.");
}
