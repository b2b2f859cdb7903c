import { and, isNull, or, type SQL } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import { sees, type Viewer } from "../../core/access.ts";
import { listNotFound, projectNotFound } from "../../core/errors.ts";
import { idInProject } from "../../core/ids.ts";
import type { ListRecord, ProjectRecord } from "../../core/records.ts";
import { isAnyOf } from "../../database/bulk.ts";
import { isOutsideErasedProjects } from "../../log/erasing.ts";
import { anyOf, exactly, type Filter } from "../../log/filter.ts";
import { formerProjectId } from "../../log/read.ts";
import type { RecordReader } from "../../log/record-reader.ts";

/** To a token that is limited to projects, no others exist. */
export async function findProject(
  records: RecordReader,
  viewer: Viewer,
  key: string,
): Promise<ProjectRecord | null> {
  const [project] = await records.findAll("PROJECT", { key: exactly(key) });
  return project && records.kinds.showsRecord(viewer, "PROJECT", project) ? project : null;
}

export async function requireProject(
  records: RecordReader,
  viewer: Viewer,
  key: string,
): Promise<ProjectRecord> {
  const project = await findProject(records, viewer, key);
  if (!project) throw projectNotFound(key);
  return project;
}

/** For an optional `project` argument. Null stands for the global scope. */
export async function projectIdOf(
  records: RecordReader,
  viewer: Viewer,
  key: string | null | undefined,
): Promise<string | null> {
  return key == null ? null : (await requireProject(records, viewer, key)).id;
}

/** A deleted project keeps its history and its runs until its key is used again, so that its deletion can be found and undone. */
export async function projectInLog(records: RecordReader, viewer: Viewer, key: string): Promise<string> {
  const id = (await findProject(records, viewer, key))?.id ?? (await formerProjectId(records.db, key));
  if (id === null || !sees(viewer, id)) throw projectNotFound(key);
  return id;
}

/** Keeps a query to the viewer's projects, and out of erased ones. A limited viewer gets no row without a project. */
export function inProjectsOf({ projects }: Viewer, projectId: AnyPgColumn | SQL): SQL | undefined {
  const ids = projects?.map(({ id }) => id);
  return and(ids && isAnyOf(projectId, ids), isOutsideErasedProjects(projectId));
}

/** The same, with the global rows. */
export function isSeenBy(viewer: Viewer, projectId: AnyPgColumn): SQL | undefined {
  return or(inProjectsOf(viewer, projectId), isNull(projectId));
}

export async function requireList(
  records: RecordReader,
  project: ProjectRecord,
  key: string,
): Promise<ListRecord> {
  const list = await records.find("LIST", idInProject(project.id, key));
  if (!list) throw listNotFound(project.key, key);
  return list;
}

export function visibleProjects({ projects }: Viewer): Filter<ProjectRecord> {
  return projects ? { id: anyOf(projects.map(({ id }) => id)) } : {};
}
