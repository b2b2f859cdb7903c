import {
  childPointer,
  hasModels,
  mapModels,
  mergeValues,
  type SettingsSchema,
  type Values,
} from "@reins/settings";
import { and, eq, isNotNull, isNull, or, sql, type SQL } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import type { Viewer } from "../../core/access.ts";
import { kindOfProfile } from "../../core/cascade/stack.ts";
import { LAYER_KINDS, type LayerKind } from "../../core/cascade/types.ts";
import type { Db } from "../../database/database.ts";
import type { Store } from "../../log/store.ts";
import { blueprints } from "../blueprints/table.ts";
import { overrides } from "../overrides/table.ts";
import { profiles } from "../profiles/table.ts";
import { inProjectsOf } from "../scopes/lookups.ts";
import { projects, tasks } from "../scopes/table.ts";

interface Site extends Partial<
  Record<"projectKey" | "listKey" | "taskKey" | "blueprintKey" | "profileKey", string | null>
> {
  layer: LayerKind;
}

export interface ModelPlace extends Site {
  model: string;
  /** Into the layer's record. */
  path: string;
}

/** Every place that names a model, in the blueprints' current and pinned versions and in the viewer's layers. */
export async function readModelPlaces(store: Store, tx: Db, viewer: Viewer): Promise<ModelPlace[]> {
  const visibleProfiles = await readProfiles(tx, viewer);
  const current = await tx.select({ version: blueprints.version }).from(blueprints).orderBy(blueprints.id);
  const definitions = await store.definitions.getAll(tx, [
    ...current.map(({ version }) => version),
    ...visibleProfiles.flatMap(({ blueprintVersion }) => blueprintVersion ?? []),
  ]);

  // By their JSON, as two versions of one blueprint mostly name the same models.
  const places = new Map<string, ModelPlace>();
  const add = (site: Site, model: string | null, path = "/model"): void => {
    if (model) places.set(JSON.stringify([site, model, path]), { ...site, model, path });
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
  for (const { key: blueprintKey, model, settingsSchema: schema } of definitions.values()) {
    add({ layer: "BLUEPRINT", blueprintKey }, model);
    if (!schema || !hasModels(schema)) continue;
    schemas.set(blueprintKey, [...(schemas.get(blueprintKey) ?? []), schema]);
    addSettings({ layer: "SCHEMA_DEFAULT", blueprintKey }, [schema], mergeValues(schema, []).values);
  }
  for (const { projectId, blueprintVersion, model, values, ...keys } of visibleProfiles) {
    const site = { layer: kindOfProfile({ projectId }), ...keys };
    add(site, model);
    addSettings(site, schemas.get(keys.blueprintKey), values);
  }
  for (const { projectId, model, values, ...site } of await readOverrides(tx, viewer, [...schemas.keys()])) {
    add(site, model);
    for (const [blueprintKey, settings] of Object.entries(values)) {
      addSettings(
        { ...site, blueprintKey },
        schemas.get(blueprintKey),
        settings,
        childPointer("/values", blueprintKey),
      );
    }
  }
  return [...places.values()].sort((a, b) => LAYER_KINDS.indexOf(a.layer) - LAYER_KINDS.indexOf(b.layer));
}

interface StoredSite<Settings> extends Omit<Site, "layer"> {
  projectId: string | null;
  model: string | null;
  values: Settings;
}

function isSeenBy(viewer: Viewer, projectId: AnyPgColumn): SQL | undefined {
  const inOwn = inProjectsOf(viewer, projectId);
  return inOwn && or(inOwn, isNull(projectId));
}

function readProfiles(
  tx: Db,
  viewer: Viewer,
): Promise<(StoredSite<Values> & { blueprintKey: string; blueprintVersion: string | null })[]> {
  const { projectId, blueprintKey, blueprintVersion, model, values } = profiles;
  return tx
    .select({
      projectId,
      projectKey: projects.key,
      blueprintKey,
      profileKey: profiles.key,
      blueprintVersion,
      model,
      values,
    })
    .from(profiles)
    .leftJoin(projects, eq(projects.id, projectId))
    .where(isSeenBy(viewer, projectId))
    .orderBy(projects.key, blueprintKey, profiles.key);
}

function readOverrides(
  tx: Db,
  viewer: Viewer,
  withModelSettings: string[],
): Promise<(StoredSite<Record<string, Values>> & Site)[]> {
  const { scope, projectId, taskKey, model, values } = overrides;
  const listKey = sql<string | null>`coalesce(${overrides.listKey}, ${tasks.listKey})`;
  return tx
    .select({ layer: scope, projectId, projectKey: projects.key, listKey, taskKey, model, values })
    .from(overrides)
    .leftJoin(projects, eq(projects.id, projectId))
    .leftJoin(tasks, and(eq(tasks.projectId, projectId), eq(tasks.key, taskKey)))
    .where(
      and(
        isSeenBy(viewer, projectId),
        or(isNotNull(model), sql`${values}::jsonb ?| ${sql.param(withModelSettings)}::text[]`),
      ),
    )
    .orderBy(projects.key, listKey, taskKey);
}
