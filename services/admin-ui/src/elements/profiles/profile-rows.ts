import { affectsScope, type Resource } from "../../client/resource.ts";
import { withScopeErrors } from "../../client/scope-errors.ts";
import type { PageRequest } from "../../ui/pager.ts";
import { ProfileRowsDocument, type ProfileRowsQuery } from "./generated/profiles.ts";

export type ProfileRow = ProfileRowsQuery["profiles"]["nodes"][number];
export type ProfilePage = ProfileRowsQuery["profiles"];

export function profileRows(
  filter: { project?: string; blueprint?: string },
  page: PageRequest & { locale: string },
): Resource<ProfilePage> {
  return {
    key: ["profileRows", filter],
    page,
    async load(send) {
      const sent = send(ProfileRowsDocument, { ...filter, ...page, globalOnly: !filter.project });
      const { profiles } = await withScopeErrors(send, filter, sent);
      return { ...profiles, nodes: profiles.nodes.map(withAdapted) };
    },
    affectedBy: (change) => change.kind !== "OVERRIDE" && affectsScope(change, filter),
  };
}

/** An adapted profile shows the global one's fields where it sets none, which then read as the agent's own. */
function withAdapted(profile: ProfileRow): ProfileRow {
  const { adapts, blueprint } = profile;
  if (!adapts) return profile;
  const shown = (field: "displayName" | "displayDescription" | "displayIcon", agents: string): string =>
    (profile[field] === agents ? adapts : profile)[field];
  return {
    ...profile,
    displayName: shown("displayName", blueprint.name),
    displayDescription: shown("displayDescription", blueprint.description),
    displayIcon: shown("displayIcon", blueprint.icon),
    model: profile.model ?? adapts.model,
    blueprintVersionNumber: profile.blueprintVersionNumber ?? adapts.blueprintVersionNumber,
  };
}

/** A profile without a name of its own goes by its key. */
export function ownName({ key, displayName, blueprint }: ProfileRow): string {
  return displayName === blueprint.name ? key : displayName;
}

export function fullName(profile: ProfileRow): string {
  return `${profile.blueprint.name} · ${ownName(profile)}`;
}
