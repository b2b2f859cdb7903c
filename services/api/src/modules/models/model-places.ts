import {
  childPointer,
  hasModels,
  mapModels,
  mergeValues,
  type SettingsSchema,
  type Values,
} from "@reins/settings";
import { and, eq, isNotNull, or, sql } from "drizzle-orm";
import type { Viewer } from "../../core/access.ts";
import { kindOfProfile } from "../../core/cascade/stack.ts";
import { furthestFirst, type Place } from "../../core/place.ts";
import type { ReadDb } from "../../database/database.ts";
import type { Store } from "../../log/store.ts";
import { blueprints } from "../blueprints/table.ts";
import { overrides } from "../overrides/table.ts";
import { profiles } from "../profiles/table.ts";
import { isSeenBy } from "../scopes/lookups.ts";
import { projects, tasks } from "../scopes/table.ts";
import { mentionedModels, type ModelFields } from "./mentions.ts";

type Site = Omit<Place, "path"> & { projectId?: string | null };

export type ModelPlace = Site & { model: string; path: string };

/** Every place that names a model, in the blueprints' current and pinned versions and in the viewer's layers. */
export async function readModelPlaces(store: Store, tx: ReadDb, viewer: Viewer): Promise<ModelPlace[]> {
  const visibleProfiles = await readProfiles(tx, viewer);
  const current = await tx.select({ version: blueprints.version }).from(blueprints).orderBy(blueprints.id);
  const definitions = await store.definitions.getAll(tx, [
    ...current.map(({ version }) => version),
    ...visibleProfiles.flatMap(({ blueprintVersion }) => blueprintVersion ?? []),
  ]);

  // By their JSON, as two versions of one blueprint mostly name the same models.
  const places = new Map<string, ModelPlace>();
  const add = (site: Site, model: string, path: string): void => {
    if (model) places.set(JSON.stringify([site, model, path]), { ...site, model, path });
  };
  const addFields = (site: Site, fields: ModelFields): void => {
    for (const { model, path } of mentionedModels(fields)) add(site, model, path);
  };
  const addSettings = (
    site: Site,
    schemas: SettingsSchema[] = [],
    values: Values,
    prefix = "/values",
  ): void => {
    for (const schema of schemas) {
      mapModels(schema, values, (model, path) => {
        add(site, model, prefix + path);
        return model;
      });
    }
  };

  const schemas = new Map<string, SettingsSchema[]>();
  for (const { key: blueprintKey, settingsSchema: schema, ...fields } of definitions.values()) {
    addFields({ layer: "BLUEPRINT", blueprintKey }, fields);
    if (!schema || !hasModels(schema)) continue;
    schemas.set(blueprintKey, [...(schemas.get(blueprintKey) ?? []), schema]);
    addSettings({ layer: "SCHEMA_DEFAULT", blueprintKey }, [schema], mergeValues(schema, []).values);
  }
  for (const { blueprintVersion, model, fallbackModels, values, ...keys } of visibleProfiles) {
    const site = { layer: kindOfProfile(keys), ...keys };
    addFields(site, { model, fallbackModels });
    addSettings(site, schemas.get(keys.blueprintKey), values);
  }
  for (const { model, fallbackModels, values, ...site } of await readOverrides(tx, viewer, [
    ...schemas.keys(),
  ])) {
    addFields(site, { model, fallbackModels });
    for (const [blueprintKey, settings] of Object.entries(values)) {
      addSettings(
        { ...site, blueprintKey },
        schemas.get(blueprintKey),
        settings,
        childPointer("/values", blueprintKey),
      );
    }
  }
  return [...places.values()].sort(furthestFirst);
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
        or(
          isNotNull(model),
          isNotNull(fallbackModels),
          sql`${values}::jsonb ?| ${sql.param(withModelSettings)}::text[]`,
        ),
      ),
    )
    .orderBy(projects.key, listKey, taskKey);
}
