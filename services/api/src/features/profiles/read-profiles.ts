import { and, eq, isNull, or, sql, type SQL } from "drizzle-orm";
import type { Presentation } from "../../core/display.ts";
import { blueprintNotFound } from "../../core/errors.ts";
import { profileId } from "../../core/ids.ts";
import type { Page, PageArgs } from "../../core/page.ts";
import type { Blueprint, ProfileRecord } from "../../core/records.ts";
import { projectIdOf } from "../../store/lookups.ts";
import { matchesSearch } from "../../store/search.ts";
import { tablePage } from "../../store/table-page.ts";
import { profiles } from "../../store/tables.ts";
import type { Context } from "../context.ts";

export interface ProfileAddress {
  project?: string | null;
  blueprint: string;
  key: string;
}

interface ProfileFilter extends PageArgs {
  project?: string | null;
  globalOnly?: boolean | null;
  blueprint?: string | null;
  search?: string | null;
}

export function belongsTo(projectId: string | null): SQL {
  return projectId === null ? isNull(profiles.projectId) : eq(profiles.projectId, projectId);
}

export async function getProfile({ store }: Context, address: ProfileAddress): Promise<ProfileRecord | null> {
  const projectId = await projectIdOf(store.db, address.project);
  return store.load.record("PROFILE", profileId(projectId, address.blueprint, address.key));
}

export function defaultProfile(
  { store }: Context,
  projectId: string,
  blueprintKey: string,
): Promise<ProfileRecord | null> {
  return store.load.defaultProfile(projectId, blueprintKey);
}

export async function listProfiles({ store }: Context, filter: ProfileFilter): Promise<Page<ProfileRecord>> {
  const projectId = await projectIdOf(store.db, filter.project);
  const translated = sql`(select string_agg(concat_ws(' ', it ->> 'name', it ->> 'description'), ' ')
    from jsonb_array_elements(${profiles.translations}) it)`;
  const where = and(
    projectId === null ? undefined : or(belongsTo(projectId), belongsTo(null)),
    filter.globalOnly ? belongsTo(null) : undefined,
    filter.blueprint == null ? undefined : eq(profiles.blueprintKey, filter.blueprint),
    matchesSearch(filter.search, [
      profiles.key,
      profiles.blueprintKey,
      profiles.name,
      profiles.description,
      translated,
    ]),
  );
  return tablePage(store.db, profiles, "id", where, filter);
}

export async function blueprintOf({ store }: Context, profile: ProfileRecord): Promise<Blueprint> {
  const blueprint = await store.load.blueprint(profile.blueprintKey);
  if (!blueprint) throw blueprintNotFound(profile.blueprintKey);
  return blueprint;
}

export async function presentationOf(context: Context, profile: ProfileRecord): Promise<Presentation> {
  return { blueprint: await blueprintOf(context, profile), profiles: [profile] };
}
