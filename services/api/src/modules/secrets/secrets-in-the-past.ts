import {
  hasSecrets,
  isSecretPlaceholder,
  mapSecrets,
  parsePointer,
  type SettingsSchema,
  type Values,
} from "@reins/settings";
import { sql } from "drizzle-orm";
import type { EffectiveConfig } from "../../core/cascade/types.ts";
import type { OverrideRecord, ProfileRecord, RecordKind, Records } from "../../core/records.ts";
import { isAnyOf } from "../../database/bulk.ts";
import type { ReadDb } from "../../database/database.ts";
import { batched } from "../../database/reading/batched.ts";
import type { Store } from "../../log/store.ts";
import { changes, definitions } from "../../log/table.ts";

// A field that becomes secret has its stored values encrypted at once, and those in the log and in run snapshots
// later, by seal-the-past.ts. Those are read as they were written, so whatever is shown of them goes through here.

type Source = Pick<Store, "definitions"> & { db: ReadDb };

export const MASK = { $secret: "hidden" };

/** For each blueprint: its versions with settings, and the last revision that logged each as current. */
const findVersionHistory = batched(
  async (db, keys: string[]) => {
    const { rows } = await db.execute<{ key: string; versions: Record<string, number> }>(sql`
      select key, json_object_agg(version, revision) as versions from (
        select key, version, max(${changes.revision}) as revision
        from ${changes} join ${definitions} on version = after ->> 'version'
        where kind = 'BLUEPRINT' and ${isAnyOf(changes.recordId, keys)} and settings_schema is not null
        group by key, version
      ) logged group by key`);
    return rows;
  },
  (row) => row.key,
);

/** The schemas with secrets that a blueprint has had as its current one, each with the last revision to log it. */
export async function secretSchemas(
  store: Source,
  blueprintKey: string,
  since = 0,
): Promise<{ schema: SettingsSchema; until: number }[]> {
  const history = (await findVersionHistory(store.db, blueprintKey))?.versions ?? {};
  const versions = Object.entries(history).flatMap(([version, until]) => (until >= since ? version : []));
  const found = await store.definitions.getAll(store.db, versions);
  return [...found.values()].flatMap(({ version, settingsSchema: schema }) =>
    schema && hasSecrets(schema) ? [{ schema, until: history[version] ?? 0 }] : [],
  );
}

/** The schemas that say what to mask in values from a revision. */
export async function pastSecrecy(
  store: Source,
  blueprintKey: string,
  since: number,
): Promise<SettingsSchema[]> {
  return (await secretSchemas(store, blueprintKey, since)).map(({ schema }) => schema);
}

export function maskValues(schemas: SettingsSchema[], values: Values): Values {
  return schemas.reduce((masked, schema) => mapSecrets(schema, masked, () => MASK), values);
}

export async function maskOverride(
  store: Store,
  override: OverrideRecord,
  revision: number,
): Promise<OverrideRecord> {
  const entries = Object.entries(override.values).map(
    async ([key, values]) => [key, maskValues(await pastSecrecy(store, key, revision), values)] as const,
  );
  return { ...override, values: Object.fromEntries(await Promise.all(entries)) };
}

export async function maskProfile(
  store: Store,
  profile: ProfileRecord,
  revision: number,
): Promise<ProfileRecord> {
  const schemas = await pastSecrecy(store, profile.blueprintKey, revision);
  return { ...profile, values: maskValues(schemas, profile.values) };
}

/** A record of any kind as the log has it at a revision. */
export async function maskRecord<Name extends RecordKind>(
  store: Store,
  kind: Name,
  record: Records[Name],
  revision: number,
): Promise<Records[Name]> {
  if (kind === "OVERRIDE")
    return (await maskOverride(store, record as OverrideRecord, revision)) as Records[Name];
  if (kind === "PROFILE")
    return (await maskProfile(store, record as ProfileRecord, revision)) as Records[Name];
  return record;
}

export async function maskConfig(
  store: Store,
  config: EffectiveConfig,
  revision = config.revision,
): Promise<EffectiveConfig> {
  const schemas = config.agent ? await pastSecrecy(store, config.agent.blueprintKey, revision + 1) : [];
  return maskSettings(schemas, config);
}

export function maskSettings<Config extends Pick<EffectiveConfig, "values" | "origins">>(
  schemas: SettingsSchema[],
  config: Config,
): Config {
  if (schemas.length === 0) return config;
  const origins = config.origins.map(({ path, candidates }) => ({
    path,
    candidates: candidates.map((it) =>
      path.startsWith("/values/") ? { ...it, value: maskAt(schemas, path, it.value) } : it,
    ),
  }));
  return { ...config, values: maskValues(schemas, config.values), origins };
}

/** Masks one value by putting it where its path says, in values that hold nothing else. */
function maskAt(schemas: SettingsSchema[], path: string, value: unknown): unknown {
  const names = parsePointer(path)?.slice(1) ?? [];
  const alone = names.reduceRight((inner, name) => ({ [name]: inner }), value) as Values;
  return names.reduce<unknown>(
    (outer, name) => (isSecretPlaceholder(outer) ? outer : (outer as Values)[name]),
    maskValues(schemas, alone),
  );
}
