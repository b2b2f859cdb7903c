import { sql } from "drizzle-orm";
import { groupBy } from "../core/group-by.ts";
import type { Keyring } from "../core/keyring.ts";
import type { RecordKind, Records } from "../core/records.ts";
import { sharedReads } from "../database/reading/shared-reads.ts";
import type { RecordReader } from "./record-reader.ts";
import { openIfPossible } from "./sealed.ts";
import { changes } from "./table.ts";
import { readRecord, wholeRecord, type WholeRecord } from "./whole-record.ts";

interface Entry<Row> {
  revision: number;
  before: Row | null;
  after: Row | null;
}

const FIRST_PAGE = 4;
const LARGEST_PAGE = 256;

type PageRow = Record<"before" | "after", WholeRecord> & { key: string; revision: string };

/** Each key is the JSON of a kind, an id, the newest revision to take and a number of changes. */
const findPage = sharedReads(async (db, keys: string[]) => {
  const { rows } = await db.execute<PageRow>(sql`
    select key, revision, before, after from unnest(${sql.param([...new Set(keys)])}::text[]) key, lateral (
      select revision, ${wholeRecord("before")} as before, ${wholeRecord("after")} as after from ${changes}
      where kind = key::json ->> 0 and record_id = (key::json ->> 1) collate "C" and revision <= (key::json ->> 2)::bigint
      order by revision desc limit (key::json ->> 3)::int) entry`);
  const pages = groupBy(rows, ({ key }) => key);
  return keys.map((key) => pages.get(key) ?? []);
});

/** One record's changes up to a revision, newest first. They are read only as far back as a question needs. */
export class RecordLog<Name extends RecordKind> {
  readonly #pages: Promise<Entry<Records[Name]>[]>[] = [];

  constructor(
    private readonly reader: RecordReader,
    private readonly kind: Name,
    private readonly id: string,
    private readonly upTo: number,
    /** Without it, settings that have become secret since stay masked. */
    private readonly keyring?: Keyring,
  ) {}

  /** The revision of the newest change that passes the test. */
  async lastChange(
    test: (before: Records[Name] | null, after: Records[Name] | null) => boolean,
  ): Promise<number | null> {
    let upTo = this.upTo;
    for (let index = 0; ; index++) {
      const size = Math.min(FIRST_PAGE * 4 ** index, LARGEST_PAGE);
      const page = await (this.#pages[index] ??= this.#read(upTo, size));
      const found = page.find(({ before, after }) => test(before, after));
      const last = page[size - 1];
      if (found || !last) return found?.revision ?? null;
      upTo = last.revision - 1;
    }
  }

  async #read(upTo: number, size: number): Promise<Entry<Records[Name]>[]> {
    const { db, kinds } = this.reader;
    const page = await findPage(db, JSON.stringify([this.kind, this.id, upTo, size]));
    const read = (whole: WholeRecord): Records[Name] | null =>
      kinds.upgrade(this.kind, readRecord(whole, openIfPossible(this.keyring)));
    return page
      .map((row) => ({ revision: Number(row.revision), before: read(row.before), after: read(row.after) }))
      .sort((a, b) => b.revision - a.revision);
  }
}
