import type { OverrideRecord } from "../../../core/records.ts";
import type { ChangeSet } from "../../../log/change-set.ts";
import type { Db } from "../../../database/database.ts";
import type { Context } from "../../../graphql/context.ts";
import type { Findings } from "../../../log/findings.ts";

/** A write of many records, while it is being put together. */
export interface Checking {
  context: Context;
  tx: Db;
  changes: ChangeSet;
  findings: Findings;
}

export interface Allowances {
  /** Whether an override may be left choosing a profile that isn't there, as after a forced deletion. */
  missingProfile(override: OverrideRecord): boolean;
  /** Whether settings that don't fit their schema are stored all the same, with a warning. */
  misfitValues: boolean;
}
