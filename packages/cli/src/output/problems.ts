import type { Problem } from "@reins/client";
import { print } from "./print.ts";

/** Prints a problem as a compiler would, so that editors and CI turn its `file:line` into a link. */
export function printProblem(location: string | null, { severity, code, message }: Problem): void {
  print(`${location ? `${location}: ` : ""}${severity.toLowerCase()}: ${message} [${code}]`);
}
