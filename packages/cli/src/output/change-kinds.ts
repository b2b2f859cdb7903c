import type { ChangeFragment, ChangeKind } from "../generated/operations.ts";
import { count } from "./print.ts";

interface KindWords {
  /** The value of `reins history --kind` that selects this kind. */
  flag: string;
  /** Names the record that a change is about, as in "override of list inbox in shop". */
  describe: (change: ChangeFragment) => string;
  /** The paths of the differences that `describe` has told already. */
  described?: string[];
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
  MODEL_REPLACEMENT: { flag: "model", describe: ({ model }) => `model replacement for ${model}` },
  SNIPPET: {
    flag: "snippet",
    describe: ({ snippetKey, projectKey }) => `snippet ${snippetKey}${inProject(projectKey)}`,
  },
  RUN: {
    flag: "run",
    describe(change) {
      const recorded = valueAt(change, "/recorded");
      if (typeof recorded === "number") return count(recorded, "recorded run") + inProject(change.projectKey);
      const agent = change.blueprintKey === null ? "" : ` of ${change.blueprintKey}`;
      return `run${agent}${change.projectKey === null ? "" : ` for ${scopeName(change)}`}`;
    },
    described: ["/recorded"],
  },
  TOKEN: { flag: "token", describe: () => "token" },
  MODEL_PRICE: {
    flag: "price",
    describe: ({ model }) => `price of model ${model}, in US dollars for a million tokens`,
  },
  ERASURE: {
    flag: "erasure",
    describe: (change) => `erasure of ${erasedName(valueAt(change, "/kind"), change.projectKey)}`,
    described: ["/kind"],
  },
  WEBHOOK: { flag: "webhook", describe: ({ webhookKey }) => `webhook ${webhookKey}` },
  PROPOSAL: {
    flag: "proposal",
    describe: ({ proposal, projectKey }) => `proposal ${proposal}${inProject(projectKey)}`,
  },
  TRIAL: {
    flag: "trial",
    describe: ({ proposal, projectKey }) => `trial of proposal ${proposal}${inProject(projectKey)}`,
    described: ["/proposal"],
  },
  REVIEW_RULE: {
    flag: "rule",
    describe: ({ projectKey }) =>
      projectKey === null ? "global review rule" : `review rule of ${projectKey}`,
  },
};

/** The command's word for a kind, or the API's for one that only a newer server knows. */
export function kindFlag(kind: ChangeKind): string {
  return Object.hasOwn(CHANGE_KINDS, kind) ? CHANGE_KINDS[kind].flag : kind;
}

export function describeChange(change: ChangeFragment): string {
  // A newer server may send a kind that this release doesn't know.
  if (!Object.hasOwn(CHANGE_KINDS, change.kind)) return change.kind.toLowerCase().replaceAll("_", " ");
  return CHANGE_KINDS[change.kind].describe(change);
}

/** The differences that a change's description leaves to be told. */
export function undescribedDifferences({ kind, differences }: ChangeFragment): ChangeFragment["differences"] {
  const described = (CHANGE_KINDS[kind] as KindWords | undefined)?.described ?? [];
  return differences.filter(({ path }) => !described.includes(path));
}

/** What an erasure of this kind took. Reins doesn't keep who a subject was. */
export function erasedName(kind: unknown, projectKey: string | null): string {
  return kind === "PROJECT" ? `project ${projectKey}` : `a subject${inProject(projectKey)}`;
}

/** A field's value after the change, or before it if it is gone. */
function valueAt({ differences }: ChangeFragment, path: string): unknown {
  const difference = differences.find((it) => it.path === path);
  return difference?.after ?? difference?.before;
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
