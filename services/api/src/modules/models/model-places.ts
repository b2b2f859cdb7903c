import {
  childPointer,
  hasModels,
  mapModels,
  mergeValues,
  type SettingsSchema,
  type Values,
} from "@reins/settings";
import { and, eq, isNotNull, ne, or, sql, type SQL } from "drizzle-orm";
import type { Viewer } from "../../core/access.ts";
import { kindOfProfile } from "../../core/cascade/stack.ts";
import { groupBy } from "../../core/group-by.ts";
import { furthestFirst, type Place } from "../../core/place.ts";
import type { ReadDb } from "../../database/database.ts";
import type { Store } from "../../log/store.ts";
import { blueprints } from "../blueprints/table.ts";
import { overrides } from "../overrides/table.ts";
import { profiles } from "../profiles/table.ts";
import { isSeenBy } from "../scopes/lookups.ts";
import { projects, tasks } from "../scopes/table.ts";
import { mentionedModels, type ModelFields, type ModelMention } from "./mentions.ts";
import { mayNameModels, readAlikeTasks, type AlikeTasks } from "./task-models.ts";

type Site = Omit<Place, "path"> & { projectId?: string | null };

export type ModelPlace = Site & { model: string; path: string };

/** The schemas that have a setting with the `model` widget, by their blueprint's key. */
type ModelSchemas = Map<string, SettingsSchema[]>;

/** Every place that names a model, in the blueprints' current and pinned versions and in the viewer's layers. */
export async function readModelPlaces(store: Store, tx: ReadDb, viewer: Viewer): Promise<ModelPlace[]> {
  return (await readPlaces(store, tx, viewer)).places;
}

/** How many of those places name each model. It doesn't load each task's override. */
export async function countModelPlaces(
  store: Store,
  tx: ReadDb,
  viewer: Viewer,
): Promise<Map<string, number>> {
  const { places, schemas } = await readPlaces(store, tx, viewer, ne(overrides.scope, "TASK"));
  const counts = new Map<string, number>();
  const add = (model: string, count: number): unknown => counts.set(model, (counts.get(model) ?? 0) + count);
  for (const { model } of places) add(model, 1);
  for (const { tasks, ...override } of await readAlikeTasks(tx, viewer, [...schemas.keys()]))
    for (const { model } of placesInOverride({ layer: "TASK" }, override, schemas)) add(model, tasks);
  return counts;
}

async function readPlaces(
  store: Store,
  tx: ReadDb,
  viewer: Viewer,
  ofOverrides?: SQL,
): Promise<{ places: ModelPlace[]; schemas: ModelSchemas }> {
  const visibleProfiles = await readProfiles(tx, viewer);
  const current = await tx.select({ version: blueprints.version }).from(blueprints).orderBy(blueprints.id);
  const definitions = await store.definitions.getAll(tx, [
    ...current.map(({ version }) => version),
    ...visibleProfiles.flatMap(({ blueprintVersion }) => blueprintVersion ?? []),
  ]);

  const places: ModelPlace[] = [];
  const schemas: ModelSchemas = new Map();
  for (const [blueprintKey, versions] of groupBy([...definitions.values()], ({ key }) => key)) {
    const own = versions
      .map(({ settingsSchema }) => settingsSchema)
      .filter((it): it is SettingsSchema => hasModels(it));
    if (own.length > 0) schemas.set(blueprintKey, own);
    places.push(
      ...placesOf({ layer: "BLUEPRINT", blueprintKey }, versions.flatMap(mentionedModels)),
      ...placesOf({ layer: "SCHEMA_DEFAULT", blueprintKey }, own.flatMap(defaultModels)),
    );
  }
  for (const { blueprintVersion, model, fallbackModels, values, ...keys } of visibleProfiles) {
    const inSettings = modelsInSettings(schemas.get(keys.blueprintKey), values);
    const mentions = [...mentionedModels({ model, fallbackModels }), ...inSettings];
    places.push(...placesOf({ layer: kindOfProfile(keys), ...keys }, mentions));
  }
  const found = await readOverrides(tx, viewer, [...schemas.keys()], ofOverrides);
  for (const { model, fallbackModels, values, ...site } of found)
    places.push(...placesInOverride(site, { model, fallbackModels, values }, schemas));
  return { places: places.sort(furthestFirst), schemas };
}

function placesInOverride(
  site: Site,
  override: Omit<AlikeTasks, "tasks">,
  schemas: ModelSchemas,
): ModelPlace[] {
  const inSettings = Object.entries(override.values ?? {}).flatMap(([blueprintKey, values]) =>
    placesOf(
      { ...site, blueprintKey },
      modelsInSettings(schemas.get(blueprintKey), values, childPointer("/values", blueprintKey)),
    ),
  );
  return [...placesOf(site, mentionedModels(override)), ...inSettings];
}

/** Each once, as two versions of one blueprint mostly name the same models. */
function placesOf(site: Site, mentions: ModelMention[]): ModelPlace[] {
  const distinct = new Map(mentions.map((it) => [`${it.path}\n${it.model}`, it]));
  return [...distinct.values()].flatMap((mention) => (mention.model ? { ...site, ...mention } : []));
}

function modelsInSettings(
  schemas: SettingsSchema[] = [],
  values: Values,
  prefix = "/values",
): ModelMention[] {
  const mentions: ModelMention[] = [];
  for (const schema of schemas) {
    mapModels(schema, values, (model, path) => {
      mentions.push({ model, path: prefix + path });
      return model;
    });
  }
  return mentions;
}

const modelsInDefaults = new WeakMap<SettingsSchema, ModelMention[]>();

function defaultModels(schema: SettingsSchema): ModelMention[] {
  const mentions = modelsInDefaults.get(schema) ?? modelsInSettings([schema], mergeValues(schema, []).values);
  modelsInDefaults.set(schema, mentions);
  return mentions;
}

interface StoredSite<Settings> extends Omit<Site, "layer">, ModelFields {
  projectId: string | null;
  values: Settings;
}

function readProfiles(
  tx: ReadDb,
  viewer: Viewer,
): Promise<(StoredSite<Values> & { blueprintKey: string; blueprintVersion: string | null })[]> {
  const { projectId, blueprintKey, blueprintVersion, model, fallbackModels, values } = profiles;
  return tx
    .select({
      projectId,
      projectKey: projects.key,
      blueprintKey,
      profileKey: profiles.key,
      blueprintVersion,
      model,
      fallbackModels,
      values,
    })
    .from(profiles)
    .leftJoin(projects, eq(projects.id, projectId))
    .where(isSeenBy(viewer, projectId))
    .orderBy(projects.key, blueprintKey, profiles.key);
}

function readOverrides(
  tx: ReadDb,
  viewer: Viewer,
  withModelSettings: string[],
  where?: SQL,
): Promise<(StoredSite<Record<string, Values>> & Site)[]> {
  const { scope, projectId, taskKey, model, fallbackModels, values } = overrides;
  const listKey = sql<string | null>`coalesce(${overrides.listKey}, ${tasks.listKey})`;
  return tx
    .select({
      layer: scope,
      projectId,
      projectKey: projects.key,
      listKey,
      taskKey,
      model,
      fallbackModels,
      values,
    })
    .from(overrides)
    .leftJoin(projects, eq(projects.id, projectId))
    .leftJoin(tasks, and(eq(tasks.projectId, projectId), eq(tasks.key, taskKey)))
    .where(
      and(
        isSeenBy(viewer, projectId),
        where,
        or(isNotNull(model), isNotNull(fallbackModels), mayNameModels(withModelSettings)),
      ),
    )
    .orderBy(projects.key, listKey, taskKey);
}
