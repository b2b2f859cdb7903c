import { and, asc, sql, type SQL } from "drizzle-orm";
import type { RecordKind } from "../core/records.ts";
import { asSent, sentRows } from "../database/bulk.ts";
import type { Db, ReadDb } from "../database/database.ts";
import { deleteUnusedTexts } from "./delete-changes.ts";
import { CHANGE_IS_NOT_ERASED } from "./erasing.ts";
import { Splitter } from "./pieces.ts";
import { ALL_PIECES, changes, texts } from "./table.ts";
import { readRecord, WHOLE_CHANGE } from "./whole-record.ts";

/** A record as it is stored: in its own release's shape, and with its masks. */
interface Side {
  record: object | null;
  sealed: string[] | null;
}

type Sides = Record<"before" | "after", Side>;

export interface StoredChange extends Sides {
  revision: number;
  position: number;
  kind: RecordKind;
  recordId: string;
  projectId: string | null;
  pieces: string[];
}

type Place = Pick<StoredChange, "revision" | "position">;

function isAt(places: Place[]): SQL {
  const asked = places.map((place) => sql`(${place.revision}, ${place.position})`);
  return sql`(${changes.revision}, ${changes.position}) in ${asked}`;
}

/** In the order of the log. */
export async function readStoredChanges(db: ReadDb, places: Place[]): Promise<StoredChange[]> {
  const { revision, position, recordId, projectId, beforeSealed, afterSealed } = changes;
  const pieces = sql<string[]>`coalesce(${ALL_PIECES}, '{}')`;
  const rows = await db
    .select({ ...WHOLE_CHANGE, revision, position, recordId, projectId, beforeSealed, afterSealed, pieces })
    .from(changes)
    .where(isAt(places))
    .orderBy(asc(revision), asc(position));
  return rows.map((row) => ({
    ...row,
    before: { record: readRecord(row.before), sealed: row.beforeSealed },
    after: { record: readRecord(row.after), sealed: row.afterSealed },
  }));
}

/** Stores changes in another form, and deletes the texts that nothing points to any more. */
export class Rewrite {
  readonly #splitter = new Splitter();
  readonly #rows: (Place & Record<string, unknown>)[] = [];
  /** The project of each text that the changes pointed to, by its hash. */
  readonly #formerTexts = new Map<string, string>();

  replace({ revision, position, projectId, pieces }: StoredChange, sides: Sides): void {
    const before = this.#splitter.split(projectId, sides.before.record);
    const after = this.#splitter.split(projectId, sides.after.record);
    this.#rows.push({
      revision,
      position,
      before: before.record,
      after: after.record,
      beforePieces: before.pieces,
      afterPieces: after.pieces,
      beforeSealed: sides.before.sealed,
      afterSealed: sides.after.sealed,
    });
    for (const hash of pieces) this.#formerTexts.set(hash, projectId ?? "");
  }

  /** False if one of the changes has been erased since it was read. */
  async isCurrent(tx: Db): Promise<boolean> {
    const rows = this.#rows;
    return (
      rows.length === 0 || (await tx.$count(changes, and(isAt(rows), CHANGE_IS_NOT_ERASED))) === rows.length
    );
  }

  /** Only under the write lock. */
  async save(tx: Db): Promise<void> {
    if (this.#rows.length === 0) return;
    const kept = this.#splitter.texts;
    await tx
      .insert(texts)
      .select(sql`select * from ${sentRows(texts, "rows")}`)
      .onConflictDoNothing()
      .execute({ rows: asSent(kept) });
    // A row is found by its address first, as a join could be planned to go through the whole log.
    await tx
      .update(changes)
      .set({
        before: sql`sent.before`,
        after: sql`sent.after`,
        beforePieces: sql`sent."beforePieces"`,
        afterPieces: sql`sent."afterPieces"`,
        beforeSealed: sql`sent."beforeSealed"`,
        afterSealed: sql`sent."afterSealed"`,
      })
      .from(sentRows(changes, "rows"))
      .where(
        sql`changes.ctid = (select ctid from ${changes} it where it.revision = sent.revision and it.position = sent.position)`,
      )
      .execute({ rows: asSent(this.#rows) });

    const keptHashes = new Set(kept.map(({ hash }) => hash));
    const dropped = [...this.#formerTexts].filter(([hash]) => !keptHashes.has(hash));
    await deleteUnusedTexts(tx, new Map(dropped));
  }
}
