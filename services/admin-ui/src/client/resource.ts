import type { ChangesSubscription } from "./generated/changes.ts";
import { kindsWith } from "./kinds.ts";
import type { Operation } from "./request.ts";

export type Change = ChangesSubscription["changes"]["changes"]["nodes"][number];

export type Send = <Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
) => Promise<Result>;

/** Something to read from the server and keep up to date. */
export interface Resource<Data> {
  /** What is read. Resources with the same key and page share one request. */
  key: unknown[];
  /** Which part of it. One page stays on screen until the next has loaded. */
  page?: unknown;
  load(send: Send): Promise<Data>;
  affectedBy(change: Change): boolean;
  /** Kinds that a server sends only when asked, such as `RUN`. Without this, `affectedBy` never sees them. */
  alsoFollows?: Change["kind"][];
  /** For what can change without a commit. */
  refreshEveryMs?: number;
  /** For what a busy server changes all the time: the least rest after a refresh that a push caused. */
  pushIntervalMs?: number;
}

const OPT_IN_KINDS = kindsWith("isOptIn");

export function affectsResource(change: Change, resource: Resource<unknown>): boolean {
  const isWanted = !OPT_IN_KINDS.includes(change.kind) || !!resource.alsoFollows?.includes(change.kind);
  return isWanted && resource.affectedBy(change);
}

const AGENT_CHOICE_KINDS = kindsWith("altersAgentChoices");

/** Whether a change can alter which agents and profiles may be chosen in a project, or globally. */
export function affectsAgentChoices(change: Change, project: string | undefined): boolean {
  return AGENT_CHOICE_KINDS.includes(change.kind) && affectsScope(change, { project });
}

/** The global scope when empty, else a project, one of its lists or one of its tasks. */
export interface Scope {
  project?: string;
  list?: string;
  task?: string;
}

/** Whether a change can alter what applies in a scope. */
export function affectsScope(change: Change, { project, list, task }: Scope): boolean {
  if (change.projectKey && change.projectKey !== project) return false;
  if (change.taskKey) return change.taskKey === task;
  // A task's list is often known to the server alone.
  return !change.listKey || change.listKey === list || task !== undefined;
}
