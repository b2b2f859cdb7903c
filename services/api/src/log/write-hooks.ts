import type { Problem } from "@reins/agent-defs/internal";
import type { ChangeSet, Plan } from "./change-set.ts";
import type { WriteInput, WrittenChanges } from "./commit.ts";
import type { Rule } from "./kind.ts";
import type { Meter } from "./meter.ts";

/** What modules do in every write, whatever its kinds. */
export interface WriteHooks {
  /** Runs a plan into the input's proposal. `stored` gets the proposal's own change, and none of the plan's. */
  propose<Result>(
    stored: ChangeSet,
    input: WriteInput,
    plan: Plan<Result>,
  ): Promise<{ result: Result; written: Omit<WrittenChanges, "isDryRun"> }>;
  /** Why a set that has passed every rule may be stored only through a proposal. */
  reviewsMissing(changes: ChangeSet): Promise<Problem[]>;
  /** Adds to such a set what it does to trials. */
  endTrials: Rule;
  meter: Meter;
}
