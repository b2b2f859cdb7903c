export interface Problem {
  readonly severity: "ERROR" | "WARNING";
  /** A stable word such as `MISSING_VALUE`. */
  readonly code: string;
  /** Says what is wrong and what to do. */
  readonly message: string;
  /** A JSON Pointer, such as `/values/apiKey`. */
  readonly path: string | null;
}

export class ReinsError extends Error {
  override readonly name = "ReinsError";
  /** A stable word such as `TASK_RUNNING`. `UNAVAILABLE` means that trying again later may help. */
  readonly code: string;
  /** Every reason for a refusal. Empty for other failures. */
  readonly problems: readonly Problem[];

  constructor(code: string, message: string, options: ErrorOptions & { problems?: readonly Problem[] } = {}) {
    super(message, options);
    this.code = code;
    this.problems = options.problems ?? [];
  }
}

/** Hears of a failure in the background, which no call can throw. */
export type ReportError = (error: ReinsError) => void;

export function hasCode(error: unknown, ...codes: string[]): error is ReinsError {
  return error instanceof ReinsError && codes.includes(error.code);
}

/**
 * Throws unless there are no errors. The first one gives the code. An operation that asks for `retryAfter` gets
 * `UNAVAILABLE` for a refusal that waiting helps against, such as the write rate's.
 */
export function throwIfRefused(errors: readonly (Problem & { retryAfter?: number | null })[]): void {
  const [first] = errors;
  if (!first) return;
  const code = first.retryAfter == null ? first.code : "UNAVAILABLE";
  throw new ReinsError(code, errors.map(({ message }) => message).join("\n"), { problems: errors });
}

/** The same failure, after a sentence that says what was being done. */
export function explained(context: string, cause: unknown): ReinsError {
  const { code, problems } = cause instanceof ReinsError ? cause : { code: "UNEXPECTED", problems: [] };
  const reason = cause instanceof Error ? cause.message : String(cause);
  return new ReinsError(code, `${context} ${reason}`, { cause, problems });
}

export function clientClosed(): ReinsError {
  return new ReinsError("CLOSED", "The Reins client has been closed.");
}
