import type { SQL } from "drizzle-orm";
import type { ChangeSet } from "./change-set.ts";
import type { WrittenChanges } from "./commit.ts";

/** Counts what a write stores, once it has passed every rule, and may throw to refuse it. Dry runs too. */
export type Meter = (
  changes: ChangeSet,
  written: WrittenChanges,
  note: string | null,
) => Promise<Tally | undefined>;

/** A statement that goes along with the one that logs a commit, and sees the tables as they were before it. */
export interface Tally {
  /** Built only once, so all that differs between writes is in placeholders. */
  statement(): SQL;
  values: Record<string, unknown>;
  /** Gets the statement's rows, and throws to take the write back. */
  check(rows: unknown[]): void;
}
