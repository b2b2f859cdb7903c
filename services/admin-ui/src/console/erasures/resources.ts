import type { Resource } from "../../client/resource.ts";
import type { PageRequest } from "../../ui/pager.ts";
import { ErasuresDocument, RunRetentionDocument, type ErasuresQuery } from "./generated/erasures.ts";

export type Erasures = ErasuresQuery["erasures"];
export type Erasure = Erasures["nodes"][number];

const POLL_MS = 2_000;

export function erasures({ first, after }: PageRequest): Resource<Erasures> {
  const resource: Resource<Erasures> = {
    key: ["consoleErasures"],
    page: after,
    async load(send) {
      const page = (await send(ErasuresDocument, { first, after })).erasures;
      // No commit says that an erasure has deleted its last batch.
      resource.refreshEveryMs = page.nodes.every(({ done }) => done) ? undefined : POLL_MS;
      return page;
    },
    affectedBy: ({ kind }) => kind === "ERASURE",
    alsoFollows: ["ERASURE"],
  };
  return resource;
}

/** In days. Null keeps runs. */
export const runRetention: Resource<{ runRetentionDays: number | null }> = {
  key: ["consoleRunRetention"],
  load: (send) => send(RunRetentionDocument, {}),
  affectedBy: () => false,
};
