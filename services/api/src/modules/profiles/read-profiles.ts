import type { Problem } from "@reins/agent-defs/internal";
import { and, eq, isNull, or, type SQL } from "drizzle-orm";
import { resolve } from "../../core/cascade/resolve.ts";
import type { Blueprint } from "../../core/definition.ts";
import type { Presentation } from "../../core/display.ts";
import { ID_SEPARATOR, idInProject, profileId } from "../../core/ids.ts";
import type { Page, PageArgs } from "../../core/page.ts";
import type { ProfileRecord } from "../../core/records.ts";
import { isAnyOf } from "../../database/bulk.ts";
import { batched } from "../../database/reading/batched.ts";
import { matchesSearch, translatedText } from "../../database/reading/search.ts";
import { tablePage } from "../../database/reading/table-page.ts";
import type { Context } from "../../graphql/context.ts";
import { requireBlueprint } from "../blueprints/find-blueprint.ts";
import { inProjectsOf, projectIdOf } from "../scopes/lookups.ts";
import { profiles } from "./table.ts";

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

const findDefault = batched(
  (db, ids: string[]) => {
    const part = (index: number): string[] => ids.map((id) => id.split(ID_SEPARATOR)[index] ?? "");
    const asked = and(isAnyOf(profiles.projectId, part(0)), isAnyOf(profiles.blueprintKey, part(1)));
    return db
      .select()
      .from(profiles)
      .where(and(asked, eq(profiles.isDefault, true)));
  },
  (profile) => idInProject(profile.projectId ?? "", profile.blueprintKey),
);

function belongsTo(projectId: string | null): SQL {
  return projectId === null ? isNull(profiles.projectId) : eq(profiles.projectId, projectId);
}

export async function getProfile(
  { store, viewer }: Context,
  address: ProfileAddress,
): Promise<ProfileRecord | null> {
  const projectId = await projectIdOf(store.records, viewer, address.project);
  return store.records.find("PROFILE", profileId(projectId, address.blueprint, address.key));
}

export function defaultProfile(
  { store }: Context,
  projectId: string,
  blueprintKey: string,
): Promise<ProfileRecord | null> {
  return findDefault(store.db, idInProject(projectId, blueprintKey));
}

export async function listProfiles(
  { store, viewer }: Context,
  filter: ProfileFilter,
): Promise<Page<ProfileRecord>> {
  const projectId = await projectIdOf(store.records, viewer, filter.project);
  const inProjects = projectId === null ? inProjectsOf(viewer, profiles.projectId) : belongsTo(projectId);
  const translated = translatedText(profiles.translations);
  const where = and(
    inProjects && or(inProjects, belongsTo(null)),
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

export async function blueprintOfProfile({ store }: Context, profile: ProfileRecord): Promise<Blueprint> {
  return store.definitions.current(store.db, await requireBlueprint(store.records, profile.blueprintKey));
}

export async function presentationOf(context: Context, profile: ProfileRecord): Promise<Presentation> {
  return { blueprint: await blueprintOfProfile(context, profile), profiles: [profile] };
}

/** What is wrong with its blueprint, and with its values as merged at its own layer. */
export async function profileProblems(context: Context, profile: ProfileRecord): Promise<Problem[]> {
  const project =
    profile.projectId === null ? null : await context.store.records.find("PROJECT", profile.projectId);
  const request = { project: project?.key, blueprint: profile.blueprintKey, profile: profile.key };
  const layers = await context.loadLayers(request, context);
  const { problems } = context.budget.buildConfig(() => resolve(layers, request));
  return problems
    .filter(({ code }) => code !== "MISSING_VARIABLE")
    .map((problem) => (problem.code === "MISSING_VALUE" ? { ...problem, severity: "WARNING" } : problem));
}
