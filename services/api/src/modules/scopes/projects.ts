import { randomUUID } from "node:crypto";
import { and, eq, or, type SQL } from "drizzle-orm";
import { forbidden, type Viewer } from "../../core/access.ts";
import { quote, ReinsError } from "../../core/errors.ts";
import { checkExpectedRevision, type GuardedInput } from "../../core/expected-revision.ts";
import { badInput, checkKey, patched, type Patch } from "../../core/input.ts";
import type { Page, PageArgs } from "../../core/page.ts";
import type { LayerRecord, ProjectRecord } from "../../core/records.ts";
import { isAnyOf } from "../../database/bulk.ts";
import { matchesSearch } from "../../database/reading/search.ts";
import { tablePage } from "../../database/reading/table-page.ts";
import type { Context } from "../../graphql/context.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { ofKind } from "../../log/kind.ts";
import { checkNeedsNoForce, deleteWithDependents } from "../../log/references.ts";
import { allowedBytes } from "../quotas/usage.ts";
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
  return tablePage(
    store.db,
    projects,
    "key",
    and(inProjectsOf(viewer, projects.id), provisionedBy(viewer), matching),
    args,
  );
}

function provisionedBy({ role, lineageId, managedProjects }: Viewer): SQL | undefined {
  if (role !== "PROVISIONER") return undefined;
  const named = (managedProjects ?? []).map(({ id }) => id);
  return or(eq(projects.provisionerId, lineageId), isAnyOf(projects.id, named));
}

export async function saveProject(
  changes: ChangeSet,
  input: GuardedInput & { key: string; name?: Patch<string>; quotaMb?: Patch<number> },
): Promise<{ project: ProjectRecord }> {
  checkKey(input.key, "/key");
  const { viewer } = changes;
  const [current = null] = await changes.findAll("PROJECT", { key: input.key });
  if (current && !changes.kinds.showsRecord(viewer, "PROJECT", current)) {
    const message = `The key ${quote(input.key)} belongs to a project that this token didn't make. Use another key.`;
    throw new ReinsError("KEY_TAKEN", message, "/key");
  }
  checkExpectedRevision(input, current, `Project ${quote(input.key)}`, { project: current });
  const name = displayName(input.name, current?.name, input.key);
  const quotaMb = patched(input.quotaMb, current?.quotaMb);
  if (quotaMb !== null && quotaMb < 0)
    throw badInput("/quotaMb", "can't be negative. Give null to use the server's quota.");
  const provisionerId = viewer.role === "PROVISIONER" ? viewer.lineageId : null;
  const draft = { ...(current ?? { id: randomUUID(), key: input.key, provisionerId }), name, quotaMb };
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
  if (changes.viewer.role !== "ADMIN" && isRestricted(changes, project)) {
    const message = `${subject} has locks, allowed models or a lowered quota, which a project made anew would be rid of. Only an ADMIN can delete it.`;
    throw forbidden(message, "/key");
  }
  return { deleted: true };
}

/** For a project whose deletion, with all it holds, is among these changes. */
function isRestricted(changes: ChangeSet, project: ProjectRecord): boolean {
  const { store } = changes.context;
  const hasLowerQuota = allowedBytes(store, project) < store.projectQuotaBytes;
  return hasLowerQuota || ofKind(changes.all, "OVERRIDE", "PROFILE").some(restricts);
}

function restricts({ before }: { before: LayerRecord | null }): boolean {
  return before !== null && (before.locks.length > 0 || ("scope" in before && before.allowedModels !== null));
}
