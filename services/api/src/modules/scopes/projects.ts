import { randomUUID } from "node:crypto";
import { and } from "drizzle-orm";
import { quote, ReinsError } from "../../core/errors.ts";
import { checkExpectedRevision, type GuardedInput } from "../../core/expected-revision.ts";
import { badInput, checkKey, patched, type Patch } from "../../core/input.ts";
import type { Page, PageArgs } from "../../core/page.ts";
import type { ProjectRecord } from "../../core/records.ts";
import { matchesSearch } from "../../database/reading/search.ts";
import { tablePage } from "../../database/reading/table-page.ts";
import type { Context } from "../../graphql/context.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { checkNeedsNoForce, deleteWithDependents } from "../../log/references.ts";
import { displayName } from "./fields.ts";
import { findProject, inProjectsOf } from "./lookups.ts";
import { projects } from "./table.ts";

export function getProject({ store, viewer }: Context, key: string): Promise<ProjectRecord | null> {
  return findProject(store.records, viewer, key);
}

/** The project that a record belongs to. */
export async function projectOf({ store }: Context, projectId: string): Promise<ProjectRecord> {
  const project = await store.records.find("PROJECT", projectId);
  if (!project) throw new ReinsError("NOT_FOUND", "This record's project has been deleted.");
  return project;
}

export function listProjects(
  { store, viewer }: Context,
  args: PageArgs & { search?: string | null },
): Promise<Page<ProjectRecord>> {
  const matching = matchesSearch(args.search, [projects.key, projects.name]);
  return tablePage(store.db, projects, "key", and(inProjectsOf(viewer, projects.id), matching), args);
}

export async function saveProject(
  changes: ChangeSet,
  input: GuardedInput & { key: string; name?: Patch<string>; quotaMb?: Patch<number> },
): Promise<{ project: ProjectRecord }> {
  checkKey(input.key, "/key");
  const current = await findProject(changes, changes.viewer, input.key);
  checkExpectedRevision(input, current, `Project ${quote(input.key)}`, { project: current });
  const name = displayName(input.name, current?.name, input.key);
  const quotaMb = patched(input.quotaMb, current?.quotaMb);
  if (quotaMb !== null && quotaMb < 0)
    throw badInput("/quotaMb", "can't be negative. Give null to use the server's quota.");
  const draft = { id: current?.id ?? randomUUID(), key: input.key, name, quotaMb };
  return { project: changes.put("PROJECT", current, draft) };
}

export async function deleteProject(
  changes: ChangeSet,
  input: GuardedInput & { key: string; force?: boolean | null },
): Promise<{ deleted: boolean }> {
  const project = await findProject(changes, changes.viewer, input.key);
  const subject = `Project ${quote(input.key)}`;
  checkExpectedRevision(input, project, subject);
  if (!project) return { deleted: false };

  const describe = (found: string): string =>
    `${subject} still has ${found}. Pass force to delete it with all it holds.`;
  if (!input.force) await checkNeedsNoForce(changes, "PROJECT", project, describe);
  await deleteWithDependents(changes, "PROJECT", [project]);
  return { deleted: true };
}
