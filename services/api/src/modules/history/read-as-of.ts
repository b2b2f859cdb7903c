import { loaderAt } from "../../configs/at-revision.ts";
import type { RecordKind, Records } from "../../core/records.ts";
import type { Context } from "../../graphql/context.ts";
import type { Search } from "../../log/filter.ts";
import { recordIdsSince } from "../../log/last-changes.ts";
import { recordAt } from "../../log/read.ts";
import { RecordReader } from "../../log/record-reader.ts";
import { RequestStore, type Store } from "../../log/store.ts";
import { maskRecord } from "../secrets/secrets-in-the-past.ts";

/** One project's records, and the global ones, as a commit left them. A search takes no limit. */
class PastRecords extends RecordReader {
  constructor(
    private readonly store: Store,
    private readonly revision: number,
    private readonly projectId: string,
  ) {
    super(store, store.db);
  }

  override async find<Name extends RecordKind>(kind: Name, id: string): Promise<Records[Name] | null> {
    const record = await recordAt(this, kind, id, this.revision);
    return record && maskRecord(this.store, kind, record, this.revision);
  }

  /** The table first, so that a record which is written in between is among the later changes. */
  protected override async select<Name extends RecordKind>(
    kind: Name,
    search: Search,
  ): Promise<Records[Name][]> {
    const { store, revision, projectId } = this;
    const stored = await super.select(kind, search, []);
    const strands = [projectId, null].map((id) => ({ kind, projectId: id }));
    const changed = await recordIdsSince(this.db, strands, revision);
    const found = await Promise.all([
      ...stored.flatMap((it) => (changed.has(it.id) ? [] : [maskRecord(store, kind, it, revision)])),
      ...[...changed].map((id) => this.find(kind, id)),
    ]);
    return found.filter((record) => record && search.matches(record)) as Records[Name][];
  }
}

/** Makes the rest of an answer about one project read as of a revision: its records, and the layers of its configs. */
export function readAsOf(context: Context, revision: number, projectId: string): void {
  const now = { ...context };
  context.store = new RequestStore(now.store, now.store.reader.caller, now.budget.load);
  context.store.readThrough(new PastRecords(now.store, revision, projectId));
  context.loadLayers = loaderAt(now, revision);
  context.past = { revision, now };
}
