import { ReinsError } from "../../client/request.ts";
import type { Resource, Scope } from "../../client/resource.ts";
import { withScopeErrors } from "../../client/scope-errors.ts";
import type { PageRequest } from "../../ui/pager.ts";
import {
  HistoryRowsDocument,
  WholeCommitDocument,
  type HistoryRowsQuery,
  type WholeCommitQuery,
} from "./generated/history.ts";

export type HistoryPage = HistoryRowsQuery["history"];
export type Commit = HistoryPage["nodes"][number];

export function historyOf(
  keys: Scope & { blueprint?: string },
  { first, after }: PageRequest,
): Resource<HistoryPage> {
  const matches = (wanted: string | undefined, key: string | null): boolean =>
    !wanted || !key || key === wanted;
  return {
    key: ["history", keys],
    page: after,
    load: async (send) =>
      (await withScopeErrors(send, keys, send(HistoryRowsDocument, { ...keys, first, after }))).history,
    affectedBy: ({ projectKey, taskKey, blueprintKey }) =>
      matches(keys.project, projectKey) &&
      matches(keys.task, taskKey) &&
      matches(keys.blueprint, blueprintKey),
  };
}

export function changesOf(
  revision: number,
  { first, after }: PageRequest,
): Resource<NonNullable<WholeCommitQuery["commit"]>["changes"]> {
  return {
    key: ["commit", revision],
    page: after,
    async load(send) {
      const { commit } = await send(WholeCommitDocument, { revision, first, after });
      if (!commit) throw new ReinsError("NOT_FOUND", `There is no commit ${revision}.`);
      return commit.changes;
    },
    affectedBy: () => false,
  };
}
