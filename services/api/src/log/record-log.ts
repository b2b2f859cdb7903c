import { sql } from "drizzle-orm";
import type { RecordKind, Records } from "../core/records.ts";
import { batched } from "../database/reading/batched.ts";
import type { RecordReader } from "./record-reader.ts";
import { changes } from "./table.ts";

interface Entry<Row> {
  revision: number;
  before: Row | null;
  after: Row | null;
}

const FIRST_PAGE = 4;
const LARGEST_PAGE = 256;

/** Each key is the JSON of a kind, an id, the newest revision to take and a number of changes. */
const findPage = batched(
  async (db, keys: string[]) => {
    const { rows } = await db.execute<{ key: string; entries: Entry<object>[] | null }>(sql`
      select key, (
        select json_agg(entry order by revision desc) from (
          select revision, before, after from ${changes}
          where kind = key::json ->> 0 and record_id = (key::json ->> 1) collate "C" and revision <= (key::json ->> 2)::bigint
          order by revision desc limit (key::json ->> 3)::int) entry) as entries
      from unnest(${sql.param(keys)}::text[]) key`);
    return rows;
  },
  (row) => row.key,
);

/** One record's changes up to a revision, newest first. They are read only as far back as a question needs. */
export class RecordLog<Name extends RecordKind> {
  readonly #pages: Promise<Entry<Records[Name]>[]>[] = [];

  constructor(
    private readonly reader: RecordReader,
    private readonly kind: Name,
    private readonly id: string,
    private readonly upTo = Number.MAX_SAFE_INTEGER,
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
    return (page?.entries ?? []).map((row) => ({
      revision: row.revision,
      before: kinds.upgrade(this.kind, row.before),
      after: kinds.upgrade(this.kind, row.after),
    }));
  }
}
