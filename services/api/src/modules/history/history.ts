import { ADMIN, type Viewer } from "../../core/access.ts";
import { hidesGlobalNotes } from "../../core/hidden-prompts.ts";
import { checkLength, checkScope } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import { numericCursor, readPage, type Page, type PageArgs } from "../../core/page.ts";
import type { Db } from "../../database/database.ts";
import type { Context } from "../../graphql/context.ts";
import type { Kinds } from "../../log/kinds.ts";
import { findCommit, revisionAt } from "../../log/read.ts";
import { countCommits, searchCommits, type LogSearch } from "../../log/search.ts";
import type { Words } from "../../log/words.ts";
import { projectInLog } from "../scopes/lookups.ts";
import { kindCounter, type CountableCommit } from "./change-counts.ts";
import { strandsOf, wantedKinds, type ChangeFilter } from "./changes.ts";
import { inheritedLayers } from "./inherited-layers.ts";
import { commitShower, type ShownCommit } from "./shown-commit.ts";

interface HistoryFilter extends Omit<ChangeFilter, "after"> {
  profile?: string | null;
  snippet?: string | null;
  includeInherited?: boolean | null;
  configOnly?: boolean | null;
  search?: string | null;
  actor?: string | null;
  actorId?: string | null;
  since?: Date | null;
  until?: Date | null;
  revision?: number | null;
}

/** Newest first, each commit cut down to the changes that match and that the caller may see. */
export async function history(
  { store, viewer }: Context,
  filter: HistoryFilter & PageArgs,
): Promise<Page<ShownCommit>> {
  const { db, records, kinds } = store;
  checkScope(filter);
  const projectId = filter.project == null ? null : await projectInLog(records, viewer, filter.project);
  const { list, task, blueprint, profile, snippet } = filter;
  const keys = Object.entries({
    listKey: list,
    taskKey: task,
    blueprintKey: blueprint,
    profileKey: profile,
    snippetKey: snippet,
  });
  const configOnly = filter.configOnly ?? false;
  // A task's moves are part of its own configuration, and to any wider history they are the board's traffic.
  const wanted = wantedKinds(kinds, filter).filter((name) => !configOnly || name !== "TASK" || task != null);
  const names = wanted.filter((name) =>
    keys.every(([key, value]) => value == null || key in kinds.get(name).scope),
  );
  const spans =
    filter.includeInherited && projectId !== null && task != null && snippet == null
      ? await inheritedLayers(store, projectId, task)
      : [];
  const search: LogSearch = {
    list,
    task,
    blueprint,
    profile,
    snippet,
    configOnly,
    strands: strandsOf(kinds, viewer, names, projectId),
    spans: spans.filter(
      (it) =>
        wanted.includes(it.kind) &&
        it.blueprint === (blueprint ?? it.blueprint) &&
        it.profile === (profile ?? it.profile),
    ),
    between: await revisionsBetween(db, filter),
    words: wordsOf(kinds, viewer, filter),
  };
  const show = showerFor(db, kinds, viewer, search);

  return readPage<ShownCommit>(filter, {
    sortKey: (commit) => String(commit.revision),
    async read(after, limit) {
      const before = after === null ? Number.MAX_SAFE_INTEGER : numericCursor(after);
      return (await searchCommits(db, search, before, limit)).map(show);
    },
    count: () => countCommits(db, search),
  });
}

export function showerFor(
  db: Db,
  kinds: Kinds,
  viewer: Viewer,
  search: LogSearch,
): ReturnType<typeof commitShower> {
  const everything = viewer.projects === null ? everythingSeenBy(kinds, ADMIN) : null;
  const show = commitShower(db, search, withNotesFor(kinds, viewer), everything);
  const count = kindCounter(db, search);
  return (found): CountableCommit => ({
    ...show(found),
    countInLog: (total) => count(found.commit.revision, total),
  });
}

const showers = new WeakMap<Context, ReturnType<typeof commitShower>>();

/** For a commit of which the caller is known to see a change. Lookups share their statements. */
export async function visibleCommitAt(context: Context, revision: number): Promise<ShownCommit | null> {
  const {
    store: { db, kinds },
    viewer,
  } = context;
  const show = showers.get(context) ?? showerFor(db, kinds, viewer, everythingSeenBy(kinds, viewer));
  showers.set(context, show);
  const commit = await findCommit(db, revision);
  return commit && show({ commit, onlyChange: null });
}

/** The first and the last revision that the filter allows. A commit's time is in whole milliseconds. */
async function revisionsBetween(
  db: Db,
  { since, until, revision }: HistoryFilter,
): Promise<[number, number] | undefined> {
  if (!since && !until && revision == null) return undefined;
  const lastBefore = (time: Date): Promise<number> =>
    revisionAt(db, new Date(Math.max(0, time.getTime() - 1)));
  const from = since ? (await lastBefore(since)) + 1 : 0;
  const to = until ? await lastBefore(until) : Number.MAX_SAFE_INTEGER;
  return revision == null ? [from, to] : [Math.max(from, revision), Math.min(to, revision)];
}

function wordsOf(kinds: Kinds, viewer: Viewer, { search, actor, actorId }: HistoryFilter): Words | undefined {
  checkLength(search ?? "", LIMITS.searchCharacters, "/search");
  checkLength(actor ?? "", LIMITS.searchCharacters, "/actor");
  checkLength(actorId ?? "", LIMITS.searchCharacters, "/actorId");
  if (!search?.trim() && !actor?.trim() && actorId == null) return undefined;
  const { strands } = withNotesFor(kinds, viewer);
  const readsAllNotes = viewer.projects === null && strands.length === kinds.names.length;
  return { search, actor, actorId, notesOf: readsAllNotes ? undefined : strands };
}

function everythingSeenBy(kinds: Kinds, viewer: Viewer): LogSearch {
  return { strands: strandsOf(kinds, viewer, kinds.names, null) };
}

/** The changes whose commit's note the viewer may read, if it has no others. */
function withNotesFor(kinds: Kinds, viewer: Viewer): LogSearch {
  const { strands } = everythingSeenBy(kinds, viewer);
  return { strands: strands.filter(({ projectId }) => projectId !== null || !hidesGlobalNotes(viewer)) };
}
