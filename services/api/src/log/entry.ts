import { idInProject } from "../core/ids.ts";
import type { AnyRecord, RecordKind } from "../core/records.ts";
import type { WrittenChanges } from "./commit.ts";
import { recordOf, type RecordScope } from "./kind.ts";
import type { Kinds } from "./kinds.ts";
import { Splitter, type Text } from "./pieces.ts";
import type { MemberScope } from "./table.ts";

export interface LogRow extends RecordScope {
  revision: number;
  kind: RecordKind;
  position: number;
  recordId: string;
  before: object | null;
  after: object | null;
  beforePieces: string[] | null;
  afterPieces: string[] | null;
  scopes: MemberScope[] | null;
}

/** What a write adds to the log: a row for each change, and the texts that those point to. */
interface Entry {
  rows: LogRow[];
  /** Most are stored already. */
  texts: Text[];
}

/** A write may be measured before it is stored, and both happen under the lock. */
const entries = new WeakMap<WrittenChanges, Entry>();

export function entryOf(kinds: Kinds, written: WrittenChanges): Entry {
  const entry = entries.get(written) ?? buildEntry(kinds, written);
  entries.set(written, entry);
  return entry;
}

function buildEntry(kinds: Kinds, { revision, changes }: WrittenChanges): Entry {
  const splitter = new Splitter();
  const rows = changes.map((change, position): LogRow => {
    const record = recordOf<AnyRecord>(change);
    const scope = kinds.scopeOf(change.kind, record);
    const before = splitter.split(scope.projectId, change.before);
    const after = splitter.split(scope.projectId, change.after);
    // Spelt out, as copying the scope's fields takes several times as long, and a commit may have 100,000 rows.
    return {
      revision,
      projectId: scope.projectId,
      projectKey: scope.projectKey,
      listKey: scope.listKey,
      taskKey: scope.taskKey,
      blueprintKey: scope.blueprintKey,
      profileKey: scope.profileKey,
      snippetKey: scope.snippetKey,
      kind: change.kind,
      position,
      recordId: record.id,
      before: before.record,
      after: after.record,
      beforePieces: before.pieces,
      afterPieces: after.pieces,
      scopes: change.batch?.scopes ?? null,
    };
  });
  addOwnersKeys(rows);
  return { rows, texts: splitter.texts };
}

/**
 * A record doesn't hold its project's key, nor a task's override its task's list. The insert looks those up,
 * which finds nothing when this very commit writes them, so the commit's own records are asked first.
 */
function addOwnersKeys(rows: LogRow[]): void {
  const owners = new Map(
    rows.filter(({ kind }) => kind === "PROJECT" || kind === "TASK").map((row) => [row.recordId, row]),
  );
  for (const row of rows) {
    if (!row.projectId) continue;
    row.projectKey ??= owners.get(row.projectId)?.projectKey ?? null;
    if (row.taskKey) row.listKey ??= owners.get(idInProject(row.projectId, row.taskKey))?.listKey ?? null;
  }
}
