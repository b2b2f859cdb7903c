import type { Problem } from "@reins/client";
import { print } from "./print.ts";

export function printProblem(location: string | null, problem: Problem): void {
  print(problemLine(location, problem));
}

/** Words a problem as a compiler would, so that editors and CI turn its `file:line` into a link. */
export function problemLine(location: string | null, problem: Problem): string {
  return `${location ? `${location}: ` : ""}${problem.severity.toLowerCase()}: ${problem.message} [${problem.code}]`;
}

/** A write's errors as one to throw, for a command that keeps stdout for its result. */
export function errorOf(errors: Pick<Problem, "message">[]): Error {
  return new Error(errors.map(({ message }) => message).join("\n"));
}

/** The end of a write whose errors have been printed. The server names no command, so advice goes by code and path. */
export function refusalText(errors: Problem[]): string {
  const refusal = `Nothing was changed, because of the ${errors.length === 1 ? "error" : "errors"} above.`;
  const lacksProposal = errors.some(({ code, path }) => code === "NOT_FOUND" && path === "/proposal");
  return lacksProposal ? `${refusal}\nreins proposals lists those that there are.` : refusal;
}
