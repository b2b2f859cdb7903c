import { affectsScope, type Resource } from "../../client/resource.ts";
import { withScopeErrors } from "../../client/scope-errors.ts";
import type { PageRequest } from "../../ui/pager.ts";
import { ProfileRowsDocument, type ProfileRowsQuery } from "./generated/profiles.ts";

export type ProfilePage = ProfileRowsQuery["profiles"];
export type ProfileRow = ProfilePage["nodes"][number];

export function profileRows(
  filter: { project?: string; blueprint?: string },
  page: PageRequest & { locale: string },
): Resource<ProfilePage> {
  return {
    key: ["profileRows", filter],
    page,
    load: async (send) =>
      (
        await withScopeErrors(
          send,
          filter,
          send(ProfileRowsDocument, { ...filter, ...page, globalOnly: !filter.project }),
        )
      ).profiles,
    affectedBy: (change) => change.kind !== "OVERRIDE" && affectsScope(change, filter),
  };
}

/** A profile without a name of its own goes by its key. */
export function ownName({ key, displayName, blueprint }: ProfileRow): string {
  return displayName === blueprint.name ? key : displayName;
}

export function fullName(profile: ProfileRow): string {
  return `${profile.blueprint.name} · ${ownName(profile)}`;
}
