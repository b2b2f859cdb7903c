import type { Fields } from "../../core/undo-fields.ts";
import type { Context } from "../../graphql/context.ts";
import type { Kind, Reading } from "../../log/kind.ts";
import { recordAt, type ChangeHeader } from "../../log/read.ts";
import { RecordReader } from "../../log/record-reader.ts";
import type { AnyRecord } from "../../core/records.ts";

/** The keys of a record's scope, under the names that the API's arguments have. */
const SCOPE_NAMES = {
  listKey: "list",
  taskKey: "task",
  blueprintKey: "blueprint",
  profileKey: "profile",
  snippetKey: "snippet",
} as const;

/** The whole record as a change left it, with only what the viewer may read. Null where it was deleted. */
export async function changeRecord(context: Context, header: ChangeHeader): Promise<Fields | null> {
  const { records, kinds } = context.store;
  if (header.action === "DELETED") return null;
  const record =
    header.records?.after ?? (await recordAt(records, header.kind, header.recordId, header.revision));
  if (!record) return null;
  const kind = kinds.get(header.kind);
  const reading = readingOf(context, header);
  return {
    ...scopeFields(kind, record, header),
    ...(await kind.publicFields(record, reading)),
    ...(await kind.recordFields?.(record, reading)),
  };
}

export function readingOf({ store, viewer }: Context, { proposed, revision }: ChangeHeader): Reading {
  return {
    store,
    viewer,
    revision,
    records: proposed ? new RecordReader(store, store.db, proposed) : store.records,
  };
}

/** From the record, and not from the change: that also has the list that a task's override was in at the time. */
function scopeFields({ scope }: Kind, record: AnyRecord, { projectKey }: ChangeHeader): Fields {
  const fields: Fields = (scope.projectId ?? scope.projectKey) ? { project: projectKey } : {};
  for (const [key, name] of Object.entries(SCOPE_NAMES)) {
    const field = scope[key as keyof typeof SCOPE_NAMES];
    if (field) fields[name] = record[field];
  }
  return fields;
}
