import { sql, type SQL } from "drizzle-orm";
import type { SealedSecret } from "../core/keyring.ts";
import type { RecordKind } from "../core/records.ts";
import type { Change } from "./kind.ts";
import type { Kinds } from "./kinds.ts";
import { sealedWith, unmask, type Open } from "./sealed.ts";
import { changes, texts } from "./table.ts";

type Parts = [rest: object, largeFields: object | null, sealed: SealedSecret[] | null];

/** A logged record, or its parts. */
export type WholeRecord = object | Parts | null;

/**
 * Selects one side of a row of `changes`. The database joins the pieces, so each row is charged to its reader's
 * budget at its full size, however many rows share a text.
 */
export function wholeRecord(side: "before" | "after"): SQL<WholeRecord> {
  const column = (suffix: string): SQL => sql.raw(`changes.${side}${suffix}`);
  const [record, pieces, sealed] = [column(""), column("_pieces"), column("_sealed")];
  // A missing text leaves a "?", which is no JSON, so the read fails and gives no wrong record.
  const largeFields = sql`(
    select string_agg(coalesce((
      select text from ${texts} where texts.project_id = coalesce(changes.project_id, '') and hash = piece
    ), '?'), '' order by place)
    from unnest(${pieces}) with ordinality as pieces(piece, place))::json`;
  return sql`
    case when ${pieces} is null and ${sealed} is null then ${record}
    else json_build_array(${record}, ${largeFields}, ${sealedWith(sealed)}) end`;
}

export const WHOLE_CHANGE = {
  kind: changes.kind,
  before: wholeRecord("before"),
  after: wholeRecord("after"),
};

/** In the shape of the release that logged it. Without `open`, settings that have become secret since stay masked. */
export function readRecord(whole: WholeRecord | undefined, open?: Open): object | null {
  if (!Array.isArray(whole)) return whole ?? null;
  const [rest, largeFields, sealed] = whole as Parts;
  const record = { ...rest, ...largeFields };
  return open ? unmask(record, sealed, open) : record;
}

/** A row of `WHOLE_CHANGE`, with its records in today's shape. */
export function readChange(
  kinds: Kinds,
  { kind, before, after }: { kind: RecordKind; before: WholeRecord; after: WholeRecord },
  open?: Open,
): Change {
  const read = (whole: WholeRecord): unknown => kinds.upgrade(kind, readRecord(whole, open));
  return { kind, before: read(before), after: read(after) } as Change;
}
