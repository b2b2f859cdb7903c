import type { Change, Resource } from "../../client/resource.ts";
import {
  BlueprintDetailsDocument,
  CatalogFaultsDocument,
  CatalogRowsDocument,
  type BlueprintDetailsQuery,
  type CatalogFaultsQuery,
  type CatalogRowsQuery,
  type CatalogRowsQueryVariables,
} from "./generated/blueprints.ts";

export type CatalogPage = CatalogRowsQuery["blueprints"];
export type Entry = CatalogPage["nodes"][number];
export type Definition = NonNullable<BlueprintDetailsQuery["shown"]>;

const affectedBy = ({ kind }: Change): boolean => kind === "BLUEPRINT";

export function catalog(page: CatalogRowsQueryVariables): Resource<CatalogPage> {
  return {
    key: ["catalog"],
    page,
    load: async (send) => (await send(CatalogRowsDocument, page)).blueprints,
    affectedBy,
  };
}

export const catalogFaults: Resource<CatalogFaultsQuery["catalogProblems"]> = {
  key: ["catalogFaults"],
  load: async (send) => (await send(CatalogFaultsDocument, {})).catalogProblems,
  affectedBy,
  // A file that never loaded makes no commit.
  refreshEveryMs: 5_000,
};

export function detailsOf(key: string, version: string | undefined): Resource<BlueprintDetailsQuery> {
  return {
    key: ["blueprintDetails", key],
    page: version,
    load: (send) => send(BlueprintDetailsDocument, { key, version }),
    affectedBy,
  };
}
