import type { Problem } from "@reins/client";
import { print, printAside, printJson } from "../output/print.ts";
import { problemLine, refusalText } from "../output/problems.ts";

interface Payload {
  errors: Problem[];
  warnings: Problem[];
}

/**
 * Prints a write's problems on stderr, which leaves stdout to `--json`, and throws if it was refused.
 * `locate` turns the path of a problem into a file and a line, and `advice` follows a refusal.
 */
export function accepted<Result extends Payload>(
  result: Result,
  locate?: (path: string | null) => string | null,
  advice: string[] = [],
): Result {
  const { errors, warnings } = result;
  for (const problem of [...errors, ...warnings])
    printAside(problemLine(locate?.(problem.path) ?? null, problem));
  if (errors.length > 0) throw new Error([refusalText(errors), ...advice].join("\n"));
  return result;
}

/** Prints the lines, or with `--json` the result. */
export function printResult({ json }: { json?: boolean }, result: unknown, ...lines: string[]): void {
  if (json) printJson(result);
  else for (const line of lines) print(line);
}

/** As `accepted`, for a release or a trial, which a proposal's conflicts refuse. */
export function acceptedUnlessBlocked<Result extends Payload>(result: Result, proposal: number): Result {
  const hasConflicts = result.errors.some(
    ({ code, path }) => code === "CONFLICT" && path !== "/expectedRevision",
  );
  const advice = `reins status ${proposal} shows both sides of each conflict, and reins settle ${proposal} keeps one.`;
  return accepted(result, undefined, hasConflicts ? [advice] : []);
}
