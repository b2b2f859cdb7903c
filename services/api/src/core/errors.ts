import type { Problem } from "@reins/agent-defs/internal";

export type ErrorCode =
  | "AGENT_DISABLED"
  | "BAD_USER_INPUT"
  | "CHANGES_REQUESTED"
  | "CONFLICT"
  | "ERASED"
  | "FORBIDDEN"
  | "HASH_MISMATCH"
  | "IN_USE"
  | "KEY_TAKEN"
  | "LEASE_LOST"
  | "LIMIT_EXCEEDED"
  | "LOCKED"
  | "MODEL_NOT_ALLOWED"
  | "NO_APPROVER"
  | "NO_CHANGES"
  | "NO_SECRET_KEY"
  | "NOT_FOUND"
  | "NOT_REVERTIBLE"
  | "ON_TRIAL"
  | "PROPOSAL_ENDED"
  | "REVIEW_REQUIRED"
  | "SECRET_UNMATCHED"
  | "TASK_RUNNING"
  | "UNAUTHENTICATED"
  | "UNAVAILABLE"
  | "UNKNOWN_REVISION";

/** A failure whose message is written for the caller. Any other error is a bug, and is hidden from them. */
export class ReinsError extends Error {
  /** Set where waiting for so many seconds may help. */
  retryAfter: number | undefined;

  constructor(
    readonly code: ErrorCode,
    message: string,
    /** A JSON Pointer to the part of the input that is at fault. */
    readonly path: string | null = null,
  ) {
    super(message);
  }

  toProblem(): Problem & { retryAfter?: number } {
    const { code, message, path, retryAfter } = this;
    return { severity: "ERROR", code, message, path, line: null, ...(retryAfter && { retryAfter }) };
  }
}

/** Ends work whose result nobody is waiting for. */
export class CallerLeft extends ReinsError {
  constructor() {
    super("UNAVAILABLE", "The caller stopped waiting, so the request was dropped.");
  }
}

/** Refuses a write for several reasons at once. */
export class Refusal extends Error {
  constructor(readonly problems: Problem[]) {
    super(problems.map((problem) => problem.message).join(" "));
  }
}

/** Why the server can't start, written for whoever started it. */
export class StartError extends Error {}

export function warning(code: string, message: string, path: string | null = null): Problem {
  return { severity: "WARNING", code, message, path, line: null };
}

/** Quotes a user's text for a message, which stays short however long the text is. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 200 ? `${text.slice(0, 200)}…` : text);
}

export function projectNotFound(key: string, path = "/project"): ReinsError {
  const message = `Project ${quote(key)} doesn't exist. Create it in the console, or with saveProject.`;
  return new ReinsError("NOT_FOUND", message, path);
}

export function listNotFound(
  projectKey: string,
  key: string,
  path = "/list",
  remedy = "Create it with saveList.",
): ReinsError {
  const message = `List ${quote(key)} doesn't exist in project ${quote(projectKey)}. ${remedy}`;
  return new ReinsError("NOT_FOUND", message, path);
}

export function blueprintNotFound(key: string, path = "/blueprint"): ReinsError {
  const message = `Blueprint ${quote(key)} doesn't exist. The blueprints query lists those that do, and catalogProblems the files that didn't load.`;
  return new ReinsError("NOT_FOUND", message, path);
}

export function versionNotFound(key: string, version: string, path: string): ReinsError {
  const remedy = /^\d{1,4}$/.test(version)
    ? `Write its number as v${version}.`
    : "Push or register that version on this server first.";
  const message = `Blueprint ${quote(key)} has no version ${quote(version)}. ${remedy}`;
  return new ReinsError("NOT_FOUND", message, path);
}

export function profileNotFound(blueprintKey: string, key: string, path = "/profile"): ReinsError {
  const message = `Profile ${quote(key)} of blueprint ${quote(blueprintKey)} doesn't exist here. Create it with saveProfile.`;
  return new ReinsError("NOT_FOUND", message, path);
}

export function unknownRevision(revision: number): ReinsError {
  const message = `This database doesn't hold revision ${revision}. Drop what you have kept, and start afresh without it.`;
  return new ReinsError("UNKNOWN_REVISION", message);
}

/** As in "1 task" and "2 tasks". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
