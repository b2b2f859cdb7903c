import { eq, sql, type SQL } from "drizzle-orm";
import type { AnyPgColumn, PgTable } from "drizzle-orm/pg-core";
import { sees, type Viewer } from "../core/access.ts";
import { blueprintNotFound, listNotFound, projectNotFound } from "../core/errors.ts";
import { idInProject } from "../core/ids.ts";
import { LIMITS } from "../core/limits.ts";
import type { BlueprintRecord, ListRecord, ProjectRecord, RecordKind, Records } from "../core/records.ts";
import { isAnyOf } from "../database/bulk.ts";
import { prepared, type Db } from "../database/database.ts";
import { batched } from "../database/reading/batched.ts";
import { selectRows } from "../database/table-statements.ts";
import { projects } from "../modules/scopes/table.ts";
import { RECORD_TABLES } from "../store/record-tables.ts";
import type { ChangeSet } from "./change-set.ts";

export async function findRecords<Kind extends RecordKind>(
  db: Db,
  kind: Kind,
  ids: readonly string[],
): Promise<Records[Kind][]> {
  return (await selectRows(db, RECORD_TABLES[kind], ids)) as Records[Kind][];
}

const lookups = Object.fromEntries(
  (Object.keys(RECORD_TABLES) as RecordKind[]).map((kind) => [
    kind,
    batched(
      (db, ids: string[]) => findRecords(db, kind, ids),
      (record) => record.id,
    ),
  ]),
) as { [Kind in RecordKind]: (db: Db, id: string) => Promise<Records[Kind] | null> };

export function findRecord<Kind extends RecordKind>(
  db: Db,
  kind: Kind,
  id: string,
): Promise<Records[Kind] | null> {
  return lookups[kind](db, id);
}

/** A record as it will be once the changes are stored. */
export async function findAfter<Kind extends RecordKind>(
  db: Db,
  changes: ChangeSet,
  kind: Kind,
  id: string,
): Promise<Records[Kind] | null> {
  const change = changes.changeTo(kind, id);
  return change ? change.after : findRecord(db, kind, id);
}

const projectByKey = prepared((db) =>
  db
    .select()
    .from(projects)
    .where(eq(projects.key, sql.placeholder("key"))),
);

/** To a token that is limited to projects, no others exist. */
export async function findProject(db: Db, viewer: Viewer, key: string): Promise<ProjectRecord | null> {
  const [project] = await projectByKey(db, { key });
  return project && sees(viewer, project.id) ? project : null;
}

export async function requireProject(db: Db, viewer: Viewer, key: string): Promise<ProjectRecord> {
  const project = await findProject(db, viewer, key);
  if (!project) throw projectNotFound(key);
  return project;
}

/** For an optional `project` argument. Null stands for the global scope. */
export async function projectIdOf(
  db: Db,
  viewer: Viewer,
  key: string | null | undefined,
): Promise<string | null> {
  return key == null ? null : (await requireProject(db, viewer, key)).id;
}

/** Keeps a query to the viewer's projects. It leaves out rows without one. */
export function inProjectsOf({ projects }: Viewer, projectId: AnyPgColumn): SQL | undefined {
  const ids = projects?.map(({ id }) => id);
  return ids && isAnyOf(projectId, ids);
}

export async function requireList(db: Db, project: ProjectRecord, key: string): Promise<ListRecord> {
  const list = await findRecord(db, "LIST", idInProject(project.id, key));
  if (!list) throw listNotFound(project.key, key);
  return list;
}

export async function requireBlueprint(db: Db, key: string, path?: string): Promise<BlueprintRecord> {
  const blueprint = await findRecord(db, "BLUEPRINT", key);
  if (!blueprint) throw blueprintNotFound(key, path);
  return blueprint;
}

/** Reads no further than it takes to show that the records are too many for one commit. */
export async function findToChange<Kind extends RecordKind>(
  db: Db,
  kind: Kind,
  where: SQL | undefined,
): Promise<Records[Kind][]> {
  const table: PgTable = RECORD_TABLES[kind];
  const query = db.select().from(table).where(where);
  return (await query.limit(LIMITS.recordsInCommit + 1)) as unknown as Records[Kind][];
}
