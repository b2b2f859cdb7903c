import { kindsWith } from "../../client/kinds.ts";
import { allPages } from "../../client/paging.ts";
import { ClientError } from "../../client/request.ts";
import type { Resource, Scope, Send } from "../../client/resource.ts";
import { withScopeErrors } from "../../client/scope-errors.ts";
import { AgentNamesDocument } from "../../fields/generated/agents.ts";
import type { PageRequest } from "../../ui/pager.ts";
import {
  HistoryRowsDocument,
  OneCommitDocument,
  WholeCommitDocument,
  type ChangeKind,
  type ChangePageFragment,
  type HistoryRowsQuery,
  type HistoryRowsQueryVariables,
} from "./generated/history.ts";

export type HistoryPage = HistoryRowsQuery["history"];
export type Commit = HistoryPage["nodes"][number];

/** What the host's attributes narrow the history to. */
export type HistoryKeys = Scope & {
  blueprint?: string;
  profile?: string;
  snippet?: string;
  actorId?: string;
};

/** What the person narrows it to. */
export type HistoryFilter = Pick<
  HistoryRowsQueryVariables,
  "blueprint" | "configOnly" | "search" | "actor" | "actorId" | "since" | "until"
> & { kinds?: ChangeKind[] };

/** Both together, as they are sent. */
export type HistoryRequest = Omit<HistoryRowsQueryVariables, "first">;

export const BOARD_KINDS: ChangeKind[] = ["LIST", "TASK"];

const OPT_IN_KINDS = kindsWith("isOptIn");
/** Runs may change every second, which is more than anyone reads. */
const RUNS_INTERVAL_MS = 2_000;

export function historyOf(
  keys: HistoryKeys,
  filter: HistoryFilter,
  { first, after }: PageRequest,
): Resource<HistoryPage> {
  const matches = (wanted: string | undefined, key: string | null): boolean =>
    !wanted || !key || key === wanted;
  return {
    key: ["history", keys],
    page: [filter, after],
    async load(send) {
      const variables = { ...filter, ...keys, first, after };
      const { history } = await withScopeErrors(send, keys, send(HistoryRowsDocument, variables));
      if (filter.kinds?.join() !== "PROJECT") return history;
      return { ...history, nodes: await Promise.all(history.nodes.map((it) => withErasure(send, it))) };
    },
    affectedBy: ({ kind, projectKey, taskKey, blueprintKey }) =>
      (kind !== "TASK" || !filter.configOnly || !!keys.task) &&
      matches(keys.project, projectKey) &&
      matches(keys.task, taskKey) &&
      matches(keys.blueprint, blueprintKey),
    alsoFollows: filter.kinds?.filter((kind) => OPT_IN_KINDS.includes(kind)),
    pushIntervalMs: filter.kinds?.includes("RUN") ? RUNS_INTERVAL_MS : undefined,
  };
}

/** For a history of configuration that is empty: whether it would hold anything with the board's traffic. */
export function hasBoardTraffic(keys: HistoryKeys, filter: HistoryFilter): Resource<boolean> {
  const newest = historyOf(keys, { ...filter, configOnly: false }, { first: 1, after: null, search: null });
  return {
    ...newest,
    key: ["hasBoardTraffic", keys, filter],
    load: async (send) => (await newest.load(send)).nodes.length > 0,
  };
}

/** A history of projects alone shows an erasure as a deletion, of a project that has its key for a name. */
async function withErasure(send: Send, listed: Commit): Promise<Commit> {
  const mayBeErasure = listed.changes.nodes.some(
    ({ action, projectKey, differences }) =>
      action === "DELETED" && differences.every(({ before }) => before === projectKey),
  );
  const whole = mayBeErasure ? (await send(OneCommitDocument, { revision: listed.revision })).commit : null;
  return whole?.changes.nodes.some(({ kind }) => kind === "ERASURE") ? whole : listed;
}

/** Empty if there is no such commit. `revision` is as an address or an attribute gives it. */
export function commitAt(revision: string): Resource<Commit[]> {
  return {
    key: ["oneCommit", revision],
    async load(send) {
      if (!/^\d{1,15}$/.test(revision)) return [];
      const { commit } = await send(OneCommitDocument, { revision: Number(revision) });
      return commit ? [commit] : [];
    },
    // A commit changes only by being erased.
    affectedBy: ({ kind }) => kind === "ERASURE" || kind === "PROJECT",
    alsoFollows: ["ERASURE"],
  };
}

/** Each agent's key and name. */
export function agentNames(locale: string): Resource<[string, string][]> {
  return {
    key: ["historyAgents"],
    page: locale,
    async load(send) {
      const agents = await allPages(
        async (after) => (await send(AgentNamesDocument, { locale, after })).blueprints,
      );
      return agents.map(({ key, name }) => [key, name]);
    },
    affectedBy: ({ kind }) => kind === "BLUEPRINT",
  };
}

/** A page of one commit's changes: those that match the history that lists it, or without one, all. */
export function changesOf(
  revision: number,
  { first, after }: PageRequest,
  listedBy?: HistoryRequest,
): Resource<ChangePageFragment> {
  async function read(send: Send): Promise<ChangePageFragment | undefined> {
    if (!listedBy) return (await send(WholeCommitDocument, { revision, first, after })).commit?.changes;
    const page = { isOpened: true, changesFirst: first, changesAfter: after };
    return (await send(HistoryRowsDocument, { ...listedBy, revision, first: 1, ...page })).history.nodes[0]
      ?.opened;
  }
  return {
    key: ["commit", revision, listedBy],
    page: after,
    async load(send) {
      const changes = await read(send);
      if (!changes) throw new ClientError("NOT_FOUND", "unknownCommit", { key: String(revision) });
      return changes;
    },
    affectedBy: () => false,
  };
}
