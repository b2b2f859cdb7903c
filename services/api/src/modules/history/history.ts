import { sees, seesChange, type Viewer } from "../../core/access.ts";
import { projectNotFound } from "../../core/errors.ts";
import { checkScope } from "../../core/input.ts";
import { numericCursor, readPage, type Page, type PageArgs } from "../../core/page.ts";
import type { RecordKind } from "../../core/records.ts";
import type { Db } from "../../database/database.ts";
import { countCommits, searchCommits, type LogSearch, type Strand } from "../../log/search.ts";
import { formerProjectId } from "../../log/read.ts";
import { findProject } from "../../log/lookups.ts";
import { RECORD_TABLES } from "../../store/record-tables.ts";
import type { Context } from "../../graphql/context.ts";
import { isWanted, type ChangeFilter } from "./changes.ts";
import { commitShower, type ShownCommit } from "./shown-commit.ts";

type HistoryFilter = Omit<ChangeFilter, "after"> & { profile?: string | null };

const KINDS = Object.keys(RECORD_TABLES) as RecordKind[];

/** Newest first, each commit cut down to the changes that match and that the caller may see. */
export async function history(
  { store: { db }, viewer }: Context,
  filter: HistoryFilter & PageArgs,
): Promise<Page<ShownCommit>> {
  checkScope(filter);
  const kinds = KINDS.filter((kind) => isWanted(kind, filter.kinds));
  const projectId = filter.project == null ? null : await projectInLog(db, viewer, filter.project);
  const { list, task, blueprint, profile } = filter;
  const search: LogSearch = { list, task, blueprint, profile, strands: strandsOf(viewer, kinds, projectId) };
  const show = commitShower(db, search, everythingSeenBy(viewer));

  return readPage<ShownCommit>(filter, {
    sortKey: (commit) => String(commit.revision),
    async read(after, limit) {
      const before = after === null ? Number.MAX_SAFE_INTEGER : numericCursor(after);
      return (await searchCommits(db, search, before, limit)).map(show);
    },
    count: () => countCommits(db, search),
  });
}

/** With all of its changes that the caller may see. Null where there are none. */
export async function getCommit(
  { store: { db }, viewer }: Context,
  revision: number,
): Promise<ShownCommit | null> {
  const search = everythingSeenBy(viewer);
  const [found] = await searchCommits(db, search, revision + 1, 1);
  return found?.commit.revision === revision ? commitShower(db, search, search)(found) : null;
}

/** A deleted project keeps its history until its key is used again, so that its deletion can be found and undone. */
async function projectInLog(db: Db, viewer: Viewer, key: string): Promise<string> {
  const id = (await findProject(db, viewer, key))?.id ?? (await formerProjectId(db, key));
  if (id === null || !sees(viewer, id)) throw projectNotFound(key);
  return id;
}

function everythingSeenBy(viewer: Viewer): LogSearch {
  return { strands: strandsOf(viewer, KINDS, null) };
}

function strandsOf(viewer: Viewer, kinds: RecordKind[], projectId: string | null): Strand[] {
  const projectIds = projectId === null ? viewer.projects?.map(({ id }) => id) : [projectId];
  const strands = kinds.flatMap((kind): Strand[] =>
    projectIds ? [null, ...new Set(projectIds)].map((id) => ({ kind, projectId: id })) : [{ kind }],
  );
  return strands.filter(({ kind, projectId = null }) => seesChange(viewer, { kind, projectId }));
}
