import DataLoader from "dataloader";
import { and, eq, sql } from "drizzle-orm";
import { idInProject, ID_SEPARATOR } from "../core/ids.ts";
import type { Blueprint, BlueprintBody, ProfileRecord, RecordKind, Records } from "../core/records.ts";
import { isAnyOf } from "./bulk.ts";
import type { Db } from "./database.ts";
import { blueprintColumns, findRecords } from "./lookups.ts";
import { RECORD_TABLES } from "./record-tables.ts";
import { blueprints, changes, commits, definitions, profiles } from "./tables.ts";

export interface ChangeRecords {
  before: Record<string, unknown> | null;
  after: Record<string, unknown> | null;
}

/** Lookups made in the same tick share one query. Nothing is remembered, so every answer is fresh. */
export interface Loaders {
  record<Kind extends RecordKind>(kind: Kind, id: string): Promise<Records[Kind] | null>;
  blueprint(key: string): Promise<Blueprint | null>;
  blueprintBody(version: string): Promise<BlueprintBody | null>;
  defaultProfile(projectId: string, blueprintKey: string): Promise<ProfileRecord | null>;
  commitTime(revision: number): Promise<Date | null>;
  changeRecords(revision: number, position: number): Promise<ChangeRecords | null>;
}

function batched<Key, Row>(
  fetch: (keys: Key[]) => Promise<Row[]>,
  keyOf: (row: Row) => Key,
): (key: Key) => Promise<Row | null> {
  const loader = new DataLoader<Key, Row | null>(
    async (keys) => {
      const rows = new Map((await fetch([...new Set(keys)])).map((row) => [keyOf(row), row]));
      return keys.map((key) => rows.get(key) ?? null);
    },
    { cache: false },
  );
  return (key) => loader.load(key);
}

export function createLoaders(db: Db): Loaders {
  const records = Object.fromEntries(
    (Object.keys(RECORD_TABLES) as RecordKind[]).map((kind) => [
      kind,
      batched(
        (ids: string[]) => findRecords(db, kind, ids),
        (record) => record.id,
      ),
    ]),
  ) as { [Kind in RecordKind]: (id: string) => Promise<Records[Kind] | null> };

  const commit = batched(
    (revisions: number[]) =>
      db
        .select({ revision: commits.revision, at: commits.at })
        .from(commits)
        .where(isAnyOf(commits.revision, revisions)),
    (row) => row.revision,
  );

  const defaultProfile = batched(
    (ids: string[]) => {
      const pairs = ids.map((id) => id.split(ID_SEPARATOR));
      const part = (index: number): string[] => pairs.map((pair) => pair[index] ?? "");
      const asked = and(isAnyOf(profiles.projectId, part(0)), isAnyOf(profiles.blueprintKey, part(1)));
      return db
        .select()
        .from(profiles)
        .where(and(asked, eq(profiles.isDefault, true)));
    },
    (profile) => idInProject(profile.projectId ?? "", profile.blueprintKey),
  );

  const changeRecords = batched(
    (pairs: string[]) => {
      const asked = sql`select (pair ->> 0)::bigint, (pair ->> 1)::int from json_array_elements(${`[${pairs.join()}]`}) pair`;
      return db
        .select()
        .from(changes)
        .where(sql`(${changes.revision}, ${changes.position}) in (${asked})`);
    },
    (row) => JSON.stringify([row.revision, row.position]),
  );

  return {
    record: (kind, id) => records[kind](id),
    blueprint: batched(
      (keys) =>
        db
          .select(blueprintColumns)
          .from(blueprints)
          .innerJoin(definitions, eq(definitions.version, blueprints.version))
          .where(isAnyOf(blueprints.id, keys)),
      (blueprint) => blueprint.id,
    ),
    blueprintBody: batched(
      (versions) => db.select().from(definitions).where(isAnyOf(definitions.version, versions)),
      (definition) => definition.version,
    ),
    defaultProfile: (projectId, blueprintKey) => defaultProfile(idInProject(projectId, blueprintKey)),
    commitTime: async (revision) => (await commit(revision))?.at ?? null,
    changeRecords: (revision, position) =>
      changeRecords(JSON.stringify([revision, position])) as Promise<ChangeRecords | null>,
  };
}
