import { DrizzleQueryError } from "drizzle-orm";
import pg from "pg";
import { StartError } from "../core/errors.ts";

/** Drizzle's wrapper quotes the whole query with its values, which belong in no log or message. */
export function unwrapQueryError(error: unknown): unknown {
  return error instanceof DrizzleQueryError ? error.cause : error;
}

/** Thrown in place of trying, while the database is known to be away. */
export class DatabaseUnavailable extends Error {
  constructor() {
    super("It isn't answering.");
  }
}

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

/** Connection trouble, exhausted resources, shutdowns, and the timeouts that guard the write lock. */
const TRANSIENT_STATES = /^(08|53|57|25P03|55P03)/;

/** pg gives these no code. */
const LOST_CONNECTION = /^(Connection terminated|timeout exceeded when trying|Client .* not queryable)/;

/** Whether the database couldn't be reached or was too busy, so that the same call may work later. */
export function isDatabaseUnavailable(thrown: unknown): boolean {
  const error = unwrapQueryError(thrown);
  if (error instanceof DatabaseUnavailable) return true;
  if (error instanceof AggregateError) return error.errors.some(isDatabaseUnavailable);
  if (error instanceof pg.DatabaseError) return TRANSIENT_STATES.test(error.code ?? "");
  return error instanceof Error && ("syscall" in error || LOST_CONNECTION.test(error.message));
}

/** What a caller is told when the database is unavailable. */
export function whyUnavailable(_cause: unknown): string {
  return "The database can't be reached, or is too busy. Try again shortly.";
}

export function describeFailure(thrown: unknown): string {
  const error = unwrapQueryError(thrown);
  // A host with several addresses fails with one error for each, and no message of its own.
  if (error instanceof AggregateError) return error.errors.map(describeFailure).join("; ");
  return error instanceof Error ? error.message : String(error);
}
