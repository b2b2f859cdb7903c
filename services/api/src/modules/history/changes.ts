import type { Viewer } from "../../core/access.ts";
import { quote, ReinsError, unknownRevision } from "../../core/errors.ts";
import { hidesGlobalNotes } from "../../core/hidden-prompts.ts";
import { checkScope } from "../../core/input.ts";
import type { RecordKind } from "../../core/records.ts";
import { throughOutage } from "../../database/through-outage.ts";
import type { Context } from "../../graphql/context.ts";
import { followLog } from "../../log/follow.ts";
import type { Kinds } from "../../log/kinds.ts";
import { newestRevision, scopesOf, type ChangeHeader, type LoggedCommit } from "../../log/read.ts";
import type { Strand } from "../../log/strands.ts";
import { findTombstones, type Tombstones } from "../erasures/tombstones.ts";
import { deletesScope, scopeDeleted } from "../scopes/scope-deleted.ts";
import { projectToFollow } from "./followed-project.ts";

export interface ChangeFilter {
  project?: string | null;
  list?: string | null;
  task?: string | null;
  blueprint?: string | null;
  kinds?: RecordKind[] | null;
  after?: number | null;
}

/** Every commit that has a matching change, in order, cut down to those changes. */
export async function* watchChanges(
  { store, viewer }: Context,
  filter: ChangeFilter,
  signal: AbortSignal,
): AsyncGenerator<LoggedCommit & { tombstones: Tombstones | null }> {
  // Taken before any query, so that a write sent right behind the subscription can't slip in ahead of it.
  const start = filter.after ?? store.feed.newest;
  checkScope(filter);
  if (start > store.feed.newest && start > (await newestRevision(store.db))) throw unknownRevision(start);
  const projectId = await projectToFollow(store.records, viewer, filter.project, start);

  const kinds = wantedKinds(store.kinds, filter);
  const checkHistory = earlierProjectCheck(filter.project, projectId);
  const tombstonesOf = ({ revision }: LoggedCommit): Promise<Tombstones | null> =>
    findTombstones(store.db, revision, strandsOf(store.kinds, viewer, kinds, projectId));

  for await (const page of followLog(store, start, signal)) {
    for (const logged of page) {
      const commit = visibleCommit(store.kinds, viewer, logged);
      const deletion = commit.changes.find((change) => deletesScope(change, projectId));
      // An erasure also deletes each earlier project of that key.
      if (!deletion) commit.changes.forEach(checkHistory);
      const changes = commit.changes.flatMap((change) =>
        kinds.includes(change.kind) ? (matching(change, filter, projectId) ?? []) : [],
      );
      const erases = logged.changes.some(({ kind }) => store.kinds.get(kind).isErasure);
      const tombstones =
        erases && wantsTombstones(filter) ? await throughOutage(() => tombstonesOf(logged), signal) : null;
      if (changes.length > 0 || tombstones) yield { ...commit, changes, tombstones };
      // A replay goes on past a deletion that has been reverted.
      if (deletion && !(await throughOutage(() => store.records.find("PROJECT", deletion.recordId), signal)))
        throw scopeDeleted(deletion);
    }
  }
}

/** A replay may start while another project had this key. Whoever asks for it still holds that one's records. */
function earlierProjectCheck(
  key: string | null | undefined,
  projectId: string | null,
): (change: ChangeHeader) => void {
  const createdSince = new Set<string | null>();
  return (change) => {
    if (change.kind !== "PROJECT" || change.projectKey !== key || change.projectId === projectId) return;
    if (change.action === "CREATED") createdSince.add(change.projectId);
    if (createdSince.has(change.projectId)) return;
    const message = `Project ${quote(key ?? "")} has been deleted and made anew since that revision. Drop what you have kept, and start afresh.`;
    throw new ReinsError("UNKNOWN_REVISION", message);
  };
}

/** Null unless the change matches. One that stands for records in several places keeps only the places that do. */
function matching(change: ChangeHeader, filter: ChangeFilter, projectId: string | null): ChangeHeader | null {
  if (projectId !== null && change.projectId !== null && change.projectId !== projectId) return null;
  const scopes = scopesOf(change).filter(
    ({ listKey, taskKey, blueprintKey }) =>
      (filter.list == null || listKey === filter.list || change.formerListKey === filter.list) &&
      (filter.task == null || taskKey === filter.task) &&
      (filter.blueprint == null || blueprintKey === filter.blueprint),
  );
  if (scopes.length === 0) return null;
  return change.scopes ? { ...change, scopes } : change;
}

export function wantedKinds({ all }: Kinds, { kinds }: Pick<ChangeFilter, "kinds">): RecordKind[] {
  return all
    .filter(({ name, listedByDefault }) => kinds?.includes(name) ?? listedByDefault)
    .map(({ name }) => name);
}

export function strandsOf(
  kinds: Kinds,
  viewer: Viewer,
  names: RecordKind[],
  projectId: string | null,
): Strand[] {
  const projectIds = projectId === null ? viewer.projects?.map(({ id }) => id) : [projectId];
  const strands = names.flatMap((kind): Strand[] =>
    projectIds ? [null, ...new Set(projectIds)].map((id) => ({ kind, projectId: id })) : [{ kind }],
  );
  return strands.filter(({ kind, projectId = null }) => kinds.isVisible(viewer, { kind, projectId }));
}

/** A tombstone doesn't say which list, task or blueprint it was of. */
export function wantsTombstones({ list, task, blueprint }: ChangeFilter): boolean {
  return (list ?? task ?? blueprint) == null;
}

/** The note goes too where the commit also touched other projects, erased ones too, as it may speak of them. */
function visibleCommit(kinds: Kinds, viewer: Viewer, commit: LoggedCommit): LoggedCommit {
  const changes = commit.changes.filter((change) => kinds.isVisible(viewer, change));
  const isGlobal = hidesGlobalNotes(viewer) && changes.some(({ projectId }) => projectId === null);
  const all = viewer.projects === null ? commit.changes.length : commit.changeCount;
  return changes.length === all && !isGlobal ? commit : { ...commit, note: null, changes };
}
