/** The only ways in which a write may depart from the rules. A write asks for one with `changes.allow()`. */
export type Exception =
  /** A revert or an apply may change the override of a running task, with a warning. The run keeps its snapshot. */
  | "RUNNING_TASK"
  /** An override may choose a profile that is gone, as after a forced deletion. The default applies meanwhile. */
  | "MISSING_PROFILE"
  /** A snippet may go while texts include it, as in a forced deletion. The includes then stay as written. */
  | "MISSING_SNIPPET"
  /** A forced revert of a deletion may bring back settings that no longer fit their schema, with a warning. */
  | "MISFIT_VALUES"
  /** A deleted project or blueprint comes back whole, with the values that a lock leaves unused. */
  | "LOCKED_VALUES"
  /** An erased project goes before what is in it, which is hidden meanwhile. */
  | "ERASED_PROJECT"
  /** A forced deletion takes along what depends on the record. A proposed one does so as things stand at its release. */
  | "FORCED"
  /** A revert into a proposal leaves out what no proposal holds, with a warning. */
  | "PARTLY_PROPOSED"
  /** A release has its approvals, and a project that comes back is as it was, so neither needs a review. */
  | "REVIEWED"
  /** A change that only encrypts values sets none, so it needs no review and ends no trial. */
  | "ONLY_SEALED";
