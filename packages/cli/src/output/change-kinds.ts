import type { ChangeFragment, ChangeKind } from "../generated/operations.ts";

interface KindWords {
  /** The value of `reins history --kind` that selects this kind. */
  flag: string;
  /** Names the record that a change is about, as in "override of list inbox in shop". */
  describe: (change: ChangeFragment) => string;
}

/** What the command calls each kind of change. A kind that the API adds doesn't compile until it is here. */
export const CHANGE_KINDS: Record<ChangeKind, KindWords> = {
  BLUEPRINT: { flag: "blueprint", describe: ({ blueprintKey }) => `blueprint ${blueprintKey}` },
  PROFILE: {
    flag: "profile",
    describe: ({ projectKey, profileKey, blueprintKey }) =>
      `${projectKey === null ? "global " : ""}profile ${profileKey} of ${blueprintKey}${inProject(projectKey)}`,
  },
  PROJECT: { flag: "project", describe: scopeName },
  LIST: { flag: "list", describe: scopeName },
  TASK: { flag: "task", describe: scopeName },
  OVERRIDE: {
    flag: "override",
    describe: (change) =>
      change.projectKey === null ? "global override" : `override of ${scopeName(change)}`,
  },
  AGENT_TOGGLE: {
    flag: "switch",
    describe: ({ blueprintKey, projectKey }) => `switch for ${blueprintKey}${inProject(projectKey)}`,
  },
  MODEL_REPLACEMENT: { flag: "model", describe: () => "model replacement" },
  SNIPPET: {
    flag: "snippet",
    describe: ({ snippetKey, projectKey }) => `snippet ${snippetKey}${inProject(projectKey)}`,
  },
  RUN: {
    flag: "run",
    describe(change) {
      const agent = change.blueprintKey === null ? "" : ` of ${change.blueprintKey}`;
      return `run${agent}${change.projectKey === null ? "" : ` for ${scopeName(change)}`}`;
    },
  },
  TOKEN: { flag: "token", describe: () => "token" },
  MODEL_PRICE: { flag: "price", describe: () => "model price" },
  ERASURE: { flag: "erasure", describe: () => "erasure" },
};

export function describeChange(change: ChangeFragment): string {
  // A newer server may send a kind that this release doesn't know.
  if (!Object.hasOwn(CHANGE_KINDS, change.kind)) return change.kind.toLowerCase().replaceAll("_", " ");
  return CHANGE_KINDS[change.kind].describe(change);
}

/** The task, list or project that a change or a place belongs to, whichever is narrowest. */
export function scopeName({
  projectKey,
  listKey,
  taskKey,
}: Pick<ChangeFragment, "projectKey" | "listKey" | "taskKey">): string {
  if (taskKey !== null) return `task ${taskKey}${inProject(projectKey)}`;
  if (listKey !== null) return `list ${listKey}${inProject(projectKey)}`;
  return `project ${projectKey}`;
}

export function inProject(projectKey: string | null): string {
  return projectKey === null ? "" : ` in ${projectKey}`;
}
