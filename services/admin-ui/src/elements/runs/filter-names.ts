/** What narrows the runs besides their status, in the order that the list shows. The API's `runs` has the same names. */
export const RUN_FILTER_NAMES = [
  "project",
  "blueprint",
  "blueprintVersion",
  "model",
  "subject",
  "failed",
  "since",
  "until",
] as const;

export type RunFilterName = (typeof RUN_FILTER_NAMES)[number];
