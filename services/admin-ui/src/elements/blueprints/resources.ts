import type { Change, Resource } from "../../client/resource.ts";
import type { Difference } from "../../ui/differences.ts";
import {
  BlueprintDetailsDocument,
  CatalogProblemsDocument,
  CatalogRowsDocument,
  VersionDifferencesDocument,
  type BlueprintDetailsQuery,
  type CatalogProblemsQuery,
  type CatalogRowsQuery,
  type CatalogRowsQueryVariables,
} from "./generated/blueprints.ts";

export type CatalogPage = CatalogRowsQuery["blueprints"];
export type CatalogRow = CatalogPage["nodes"][number];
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

export const catalogProblemList: Resource<CatalogProblemsQuery["catalogProblems"]> = {
  key: ["catalogProblems"],
  load: async (send) => (await send(CatalogProblemsDocument, {})).catalogProblems,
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

export function differencesBetween(key: string, from: string, to: string): Resource<Difference[]> {
  return {
    key: ["versionDifferences", key, from, to],
    load: async (send) =>
      (await send(VersionDifferencesDocument, { key, from, to })).blueprint?.differences ?? [],
    // A stored version never changes.
    affectedBy: () => false,
  };
}
