import { projectNotFound, unknownRevision } from "../../core/errors.ts";
import { badInput, checkScope } from "../../core/input.ts";
import { decodeOpaque } from "../../core/opaque.ts";
import { readUncountedPage, type Page, type PageArgs } from "../../core/page.ts";
import type { RecordKind } from "../../core/records.ts";
import type { Context } from "../../graphql/context.ts";
import { holdsRevision } from "../../log/gaps.ts";
import { lastChanges } from "../../log/last-changes.ts";
import { newestRevision, recordAt, type ChangeHeader } from "../../log/read.ts";
import { strandsOf, wantedKinds } from "../history/changes.ts";
import { projectIdFrom } from "../history/followed-project.ts";

interface RecordFilter extends PageArgs {
  project?: string | null;
  kinds?: RecordKind[] | null;
  asOf?: number | null;
}

export type RecordPage = Omit<Page<ChangeHeader>, "totalCount"> & { revision: number };

interface Cursor {
  revision: number;
  kind: RecordKind;
  id: string;
}

/** The records at one revision, by kind and id. Each is given as its last change, so it reads as `changes` shows it. */
export async function listRecords(context: Context, filter: RecordFilter): Promise<RecordPage> {
  const { store, viewer } = context;
  const { kinds, records } = store;
  checkScope(filter);
  if (filter.kinds?.includes("RUN"))
    throw badInput("/kinds", "can't hold RUN. List runs with the runs query.");
  const cursor = filter.after == null ? null : readCursor(filter.after, kinds.names);
  const revision = await revisionFor(context, filter, cursor);
  const projectId = filter.project == null ? null : await projectAt(context, filter.project, revision);
  const firstKind = cursor ? kinds.names.indexOf(cursor.kind) : 0;

  async function read(_after: string | null, most: number): Promise<ChangeHeader[]> {
    let found: ChangeHeader[] = [];
    for (const kind of wantedKinds(kinds, filter)) {
      const strands = strandsOf(kinds, viewer, [kind], projectId);
      if (kinds.names.indexOf(kind) < firstKind || strands.length === 0) continue;
      const projectIds =
        strands[0]?.projectId === undefined ? undefined : strands.map((it) => it.projectId ?? null);
      const after = kind === cursor?.kind ? cursor.id : undefined;
      const limit = most - found.length;
      found = found.concat(await lastChanges(records, { kind, projectIds, revision, after, limit }));
      if (found.length === most) break;
    }
    return found;
  }
  const sortKey = ({ kind, recordId }: ChangeHeader): string => `${revision} ${kind} ${recordId}`;
  return { ...(await readUncountedPage(filter, { sortKey, read })), revision };
}

function readCursor(text: string, names: RecordKind[]): Cursor {
  const [, at, name, id] = /^(\d{1,15}) (\w+) (.+)$/s.exec(decodeOpaque(text)?.value ?? "") ?? [];
  const kind = names.find((it) => it === name);
  if (!kind || id === undefined)
    throw badInput("/after", "isn't a cursor of records. Pass the endCursor of the previous page.");
  return { revision: Number(at), kind, id };
}

async function revisionFor(
  { store }: Context,
  { asOf }: RecordFilter,
  cursor: Cursor | null,
): Promise<number> {
  if (cursor && asOf != null && asOf !== cursor.revision)
    throw badInput(
      "/asOf",
      `is ${asOf}, but the cursor goes on with revision ${cursor.revision}. Leave it out.`,
    );
  const revision = cursor?.revision ?? asOf;
  if (revision == null) return newestRevision(store.db);
  if (await holdsRevision(store.db, revision)) return revision;
  throw unknownRevision(revision);
}

/** One that is only made later has no records yet. One that has been erased has none at any revision. */
async function projectAt({ store, viewer }: Context, key: string, revision: number): Promise<string> {
  const { records, db } = store;
  const id = await projectIdFrom(db, viewer, key, revision);
  if ((await recordAt(records, "PROJECT", id, revision)) ?? (await records.find("PROJECT", id))) return id;
  throw projectNotFound(key);
}
