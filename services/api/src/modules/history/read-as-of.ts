import { loaderAt } from "../../configs/at-revision.ts";
import type { AnyRecord, RecordKind, Records } from "../../core/records.ts";
import type { Context } from "../../graphql/context.ts";
import type { Search } from "../../log/filter.ts";
import { lastChanges } from "../../log/last-changes.ts";
import { recordAt } from "../../log/read.ts";
import { RecordReader } from "../../log/record-reader.ts";
import { RequestStore, type Store } from "../../log/store.ts";
import { maskRecord } from "../secrets/secrets-in-the-past.ts";

/** One project's records, and the global ones, as a commit left them. A search finds them in the order of their ids. */
class PastRecords extends RecordReader {
  /** Each kind is read once, however many fields search it. */
  readonly #all = new Map<RecordKind, Promise<(AnyRecord | null)[]>>();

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

  protected override async select<Name extends RecordKind>(
    kind: Name,
    search: Search,
  ): Promise<Records[Name][]> {
    const all = this.#all.get(kind) ?? this.#readAll(kind);
    this.#all.set(kind, all);
    return (await all).filter((record) => record && search.matches(record)) as Records[Name][];
  }

  async #readAll(kind: RecordKind): Promise<(AnyRecord | null)[]> {
    const { revision, projectId } = this;
    const last = await lastChanges(this, { kind, projectIds: [null, projectId], revision });
    return Promise.all(last.map(({ recordId }) => this.find(kind, recordId)));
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
