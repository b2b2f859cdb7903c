import { DrizzleQueryError } from "drizzle-orm";
import { StartError } from "../core/errors.ts";

/** Drizzle's wrapper quotes the whole query with its values, which belong in no log or message. */
export function unwrapQueryError(error: unknown): unknown {
  return error instanceof DrizzleQueryError ? unwrapQueryError(error.cause) : error;
}

/** Thrown in place of trying, while the database is known to be away. */
export class DatabaseUnavailable extends Error {
  constructor() {
    super("It isn't answering.");
  }
}

/** The embedded database has stopped or can't start, with PostgreSQL's last words as the message. */
export class StorageFailed extends Error {}

export class FolderInUse extends StartError {
  constructor(
    folder: string,
    /** The id of the process that has it. */
    readonly holder: string,
  ) {
    super(
      `The data folder ${folder} is in use by another Reins server (process ${holder}). ` +
        "Stop that one, or set REINS_DATA_DIR to another folder. Several servers can share a PostgreSQL, with REINS_DATABASE_URL.",
    );
  }
}

/** PostgreSQL's code for a failed statement. PGlite has an error class of its own, so this goes by the fields. */
export function sqlState(thrown: unknown): string | undefined {
  const error = unwrapQueryError(thrown);
  return error instanceof Error && "severity" in error && "code" in error ? String(error.code) : undefined;
}

/** What keeps a database from storing any write, as `/readyz` and the metrics name it, and as callers are told. */
export const WRITE_BLOCKS = {
  "disk full": "The database's disk is full.",
  "read-only database": "The database is read-only.",
  "storage failure": "The database's storage has failed.",
};

export type WriteBlock = keyof typeof WRITE_BLOCKS;

/** The system's words for ENOSPC, EDQUOT and EFBIG. PostgreSQL has a code only for the first. */
const NO_ROOM = /No space left|quota exceeded|File too large/i;

export function writeBlockOf(thrown: unknown): WriteBlock | null {
  const error = unwrapQueryError(thrown);
  const state = sqlState(error);
  if (state === "25006") return "read-only database";
  if (state === "53100") return "disk full";
  const hasStopped = error instanceof StorageFailed;
  // Errors of other classes may quote a caller's text.
  if ((hasStopped || /^(58|XX)/.test(state ?? "")) && NO_ROOM.test(describeFailure(error)))
    return "disk full";
  return hasStopped || state === "58030" ? "storage failure" : null;
}

/** Connection trouble, exhausted resources, shutdowns, and the timeouts that guard the write lock. */
const TRANSIENT_STATES = /^(08|53|57|25P03|55P03)/;

/** pg gives these no code. */
const LOST_CONNECTION = /^(Connection terminated|timeout exceeded when trying|Client .* not queryable)/;

/** Whether the database couldn't be reached, was too busy or can't store writes, so that the same call may work later. */
export function isDatabaseUnavailable(thrown: unknown): boolean {
  const error = unwrapQueryError(thrown);
  if (error instanceof DatabaseUnavailable || writeBlockOf(error)) return true;
  if (error instanceof AggregateError) return error.errors.some(isDatabaseUnavailable);
  const state = sqlState(error);
  if (state) return TRANSIENT_STATES.test(state);
  return error instanceof Error && ("syscall" in error || LOST_CONNECTION.test(error.message));
}

/** What a caller is told when the database is unavailable. */
export function whyUnavailable(cause: unknown): string {
  const block = writeBlockOf(cause);
  if (block) return `${WRITE_BLOCKS[block]} Nothing can be saved until that is put right.`;
  return "The database can't be reached, or is too busy. Try again shortly.";
}

export function describeFailure(thrown: unknown): string {
  const error = unwrapQueryError(thrown);
  // A host with several addresses fails with one error for each, and no message of its own.
  if (error instanceof AggregateError) return error.errors.map(describeFailure).join("; ");
  return error instanceof Error ? error.message : String(error);
}
