export const COMMIT_TYPES = [
  "chore",
  "feat",
  "fix",
  "refactor",
  "docs",
  "test",
  "ci",
  "perf",
  "style",
  "build",
];

export const DEFAULT_COMMIT_TYPE = "chore";
