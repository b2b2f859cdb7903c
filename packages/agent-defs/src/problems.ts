import { TextError } from "@reins/text-files/read-text";
import type { Problem } from "./types.ts";

const severities = {
  BAD_CHARACTER: "ERROR",
  BAD_CONTRACT: "ERROR",
  BAD_ENCODING: "ERROR",
  BAD_FIELD: "ERROR",
  BAD_FOLDER: "ERROR",
  BAD_FRONT_MATTER: "ERROR",
  BAD_KEY: "ERROR",
  BAD_MESSAGE: "ERROR",
  BAD_PROMPT: "ERROR",
  BAD_SCHEMA: "ERROR",
  NO_PROMPT: "ERROR",
  TOO_LARGE: "ERROR",
  UNFILLABLE_VARIABLE: "ERROR",
  UNREADABLE: "ERROR",
  DUPLICATE_KEY: "WARNING",
  HIDDEN_REQUIRED: "WARNING",
  IGNORED_FIELD: "WARNING",
  LOOSE_YAML: "WARNING",
  NO_DESCRIPTION: "WARNING",
  NOT_AN_AGENT: "WARNING",
  NOT_PASSED_ON: "WARNING",
  UNFENCED_PROMPT: "WARNING",
  UNMAPPED_RESTRICTION: "WARNING",
  UNUSED_VARIABLE: "WARNING",
} as const satisfies Record<string, Problem["severity"]>;

type ProblemCode = keyof typeof severities;

export interface Finding {
  code: ProblemCode;
  message: string;
  line?: number | null;
}

/** Thrown with the reason why one file gives no agent. */
export class Refusal extends Error implements Finding {
  readonly code: ProblemCode;
  readonly line: number | null;

  constructor(code: ProblemCode, message: string, line: number | null = null) {
    super(message);
    this.code = code;
    this.line = line;
  }
}

export function toProblem({ code, message, line = null }: Finding, path: string | null): Problem {
  return { severity: severities[code], code, message, path, line };
}

/** Whatever goes wrong with one file is that file's problem, and never the catalog's. */
export function toRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof TextError) return new Refusal(error.code, error.message, error.line);
  return new Refusal("UNREADABLE", `The file can't be read: ${explain(error)}.`);
}

const systemErrors = new Map([
  ["ENOENT", "it doesn't exist, or is a link to something that doesn't. Create it, or correct the path"],
  ["ENOTDIR", "a file stands where its path needs a folder. Correct the path"],
  ["ELOOP", "it is a link that leads back to itself. Correct the link"],
  ["EACCES", "permission is denied. Let the user that runs Reins read it"],
]);

export function explain(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return systemErrors.get((error as NodeJS.ErrnoException).code ?? "") ?? error.message;
}
