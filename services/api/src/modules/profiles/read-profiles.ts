import type { Problem } from "@reins/agent-defs/internal";
import { and, eq, isNotNull, isNull, or, sql, type SQL } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { resolve } from "../../core/cascade/resolve.ts";
import type { Blueprint } from "../../core/definition.ts";
import type { Presentation } from "../../core/display.ts";
import { blueprintNotFound } from "../../core/errors.ts";
import { ID_SEPARATOR, idInProject, profileId } from "../../core/ids.ts";
import type { Page, PageArgs } from "../../core/page.ts";
import type { ProfileRecord } from "../../core/records.ts";
import { isAnyOf } from "../../database/bulk.ts";
import { batched } from "../../database/reading/batched.ts";
import { matchesSearch, translatedText } from "../../database/reading/search.ts";
import { tablePage } from "../../database/reading/table-page.ts";
import type { Context } from "../../graphql/context.ts";
import { findBlueprint } from "../blueprints/find-blueprint.ts";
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
  distinct?: boolean | null;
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

export async function adaptedProfile(
  { store }: Context,
  profile: ProfileRecord,
): Promise<ProfileRecord | null> {
  if (profile.projectId === null || profile.key === "default") return null;
  return store.records.find("PROFILE", profileId(null, profile.blueprintKey, profile.key));
}

const namesake = alias(profiles, "namesake");

/** Selects from the profile with the same blueprint and key in a project, or among the global ones. */
function fromNamesake(selection: SQL, projectId: string | null): SQL {
  const id = sql`concat_ws(${ID_SEPARATOR}::text, ${projectId ?? ""}::text, ${profiles.blueprintKey}, ${profiles.key})`;
  return sql`(select ${selection} from ${profiles} as namesake where ${namesake.id} = ${id})`;
}

export async function defaultProfile(
  { store, past }: Context,
  projectId: string,
  blueprintKey: string,
): Promise<ProfileRecord | null> {
  if (!past) return findDefault(store.db, idInProject(projectId, blueprintKey));
  return (await store.records.findAll("PROFILE", { projectId, blueprintKey, isDefault: true }))[0] ?? null;
}

export async function listProfiles(
  { store, viewer }: Context,
  filter: ProfileFilter,
): Promise<Page<ProfileRecord>> {
  const projectId = await projectIdOf(store.records, viewer, filter.project);
  const inProjects = projectId === null ? inProjectsOf(viewer, profiles.projectId) : belongsTo(projectId);
  const translated = translatedText(profiles.translations);
  const isDistinct = !!filter.distinct && projectId !== null && !filter.globalOnly;
  // A project's profile then stands for the global one, and is found by that one's words too.
  const globalTexts = sql`concat_ws(' ', ${namesake.name}, ${namesake.description}, ${translatedText(namesake.translations)})`;
  const where = and(
    isDistinct ? or(isNotNull(profiles.projectId), isNull(fromNamesake(sql`1`, projectId))) : undefined,
    inProjects && or(inProjects, belongsTo(null)),
    filter.globalOnly ? belongsTo(null) : undefined,
    filter.blueprint == null ? undefined : eq(profiles.blueprintKey, filter.blueprint),
    matchesSearch(filter.search, [
      profiles.key,
      profiles.blueprintKey,
      profiles.name,
      profiles.description,
      translated,
      ...(isDistinct ? [fromNamesake(globalTexts, null)] : []),
    ]),
  );
  return tablePage(store.db, profiles, "id", where, filter);
}

export async function blueprintOfProfile({ store }: Context, profile: ProfileRecord): Promise<Blueprint> {
  const blueprint = await findBlueprint(store.records, profile.blueprintKey);
  if (!blueprint) throw blueprintNotFound(profile.blueprintKey);
  return blueprint;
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
