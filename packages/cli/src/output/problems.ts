import type { Problem } from "@reins/client";
import { print } from "./print.ts";

/** In the form that compilers use, which editors and CI turn into links. */
export function printProblem(place: string | null, { severity, code, message }: Problem): void {
  print(`${place ? `${place}: ` : ""}${severity.toLowerCase()}: ${message} [${code}]`);
}
