import type { Problem } from "@reins/client";
import { print } from "./print.ts";

/** Where the server's advice names a field of the API, and what the command says in its place. */
const COMMAND_WORDS: [RegExp, string][] = [
  [/ Propose it: make a proposal with saveProposal, [^"]*$/, ""],
  [/The proposals query lists [^"]*$/, "reins proposals lists those that do."],
  [/\bsettleConflict(?=[^"]*$)/, "reins settle"],
  [/\bsetTrial(?=[^"]*$)/, "reins try"],
  [/\bstopTrial(?=[^"]*$)/, "reins stop"],
];

export function messageOf({ message }: Pick<Problem, "message">): string {
  return COMMAND_WORDS.reduce((text, [api, command]) => text.replace(api, command), message);
}

export function printProblem(location: string | null, problem: Problem): void {
  print(problemLine(location, problem));
}

/** Words a problem as a compiler would, so that editors and CI turn its `file:line` into a link. */
export function problemLine(location: string | null, problem: Problem): string {
  return `${location ? `${location}: ` : ""}${problem.severity.toLowerCase()}: ${messageOf(problem)} [${problem.code}]`;
}

/** A write's errors as one to throw, for a command that keeps stdout for its result. */
export function errorOf(errors: Pick<Problem, "message">[]): Error {
  return new Error(errors.map(messageOf).join("\n"));
}

/** The last line of a write whose errors have been printed. */
export function refusalText(errors: Problem[]): string {
  return `Nothing was changed, because of the ${errors.length === 1 ? "error" : "errors"} above.`;
}
