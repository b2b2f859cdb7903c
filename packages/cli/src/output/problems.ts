import type { Problem } from "@reins/client";
import { print } from "./print.ts";

export function printProblem(location: string | null, problem: Problem): void {
  print(problemLine(location, problem));
}

/** Words a problem as a compiler would, so that editors and CI turn its `file:line` into a link. */
export function problemLine(location: string | null, { severity, code, message }: Problem): string {
  return `${location ? `${location}: ` : ""}${severity.toLowerCase()}: ${message} [${code}]`;
}

/** A write's errors as one to throw, for a command that keeps stdout for its result. */
export function errorOf(errors: Pick<Problem, "message">[]): Error {
  return new Error(errors.map(({ message }) => message).join("\n"));
}
