import { isDeepStrictEqual } from "node:util";
import { and, eq, sql } from "drizzle-orm";
import type { RecordKind } from "../../core/records.ts";
import { asSent, isAnyOf, sentRows } from "../../database/bulk.ts";
import type { Db } from "../../database/database.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { isOutsideErasedProjects } from "../../log/erasing.ts";
import { rowBytes } from "../quotas/sizes.ts";
import { lastApplied } from "./table.ts";
import type { Digest } from "./three-way.ts";

type Row = typeof lastApplied.$inferSelect;

/** What earlier applies said of the records in some scopes, and what this one says. */
export class LastApplied {
  readonly #stored: Map<string, Digest>;
  readonly #scopes: Set<string>;
  readonly #byLimitedToken: boolean;
  readonly #written: Row[] = [];

  private constructor(rows: Row[], byLimitedToken: boolean) {
    this.#stored = new Map(rows.map(({ kind, recordId, digest }) => [kind + recordId, digest]));
    this.#scopes = new Set(rows.map(({ projectId }) => projectId));
    this.#byLimitedToken = byLimitedToken;
  }

  static async read({ db, viewer }: ChangeSet, projectIds: string[]): Promise<LastApplied> {
    const isLimited = viewer.projects !== null;
    const rows = await db
      .select()
      .from(lastApplied)
      .where(
        and(
          isAnyOf(lastApplied.projectId, ["", ...projectIds]),
          eq(lastApplied.byLimitedToken, isLimited),
          isOutsideErasedProjects(lastApplied.projectId),
        ),
      );
    return new LastApplied(rows, isLimited);
  }

  get(kind: RecordKind, id: string): Digest | undefined {
    return this.#stored.get(kind + id);
  }

  /** Whether a document has ever been applied to a project, or with null to the global scope. */
  knows(projectId: string | null): boolean {
    return this.#scopes.has(projectId ?? "");
  }

  set(projectId: string | null, kind: RecordKind, recordId: string, digest: Digest): void {
    const byLimitedToken = this.#byLimitedToken;
    // Limited tokens change nothing global, and mustn't share rows across projects.
    if ((byLimitedToken && projectId === null) || isDeepStrictEqual(this.get(kind, recordId), digest)) return;
    this.#written.push({ projectId: projectId ?? "", byLimitedToken, kind, recordId, digest });
  }

  saveWith(changes: ChangeSet): void {
    if (this.#written.length === 0) return;
    changes.onSave.push((tx) => saveLastApplied(tx, this.#written));
    for (const row of this.#written) {
      const former = this.get(row.kind, row.recordId);
      const growth = rowBytes(row) - (former === undefined ? 0 : rowBytes({ ...row, digest: former }));
      changes.addUnloggedBytes(row.projectId, growth);
    }
  }
}

export async function saveLastApplied(tx: Db, rows: Row[]): Promise<void> {
  const { projectId, byLimitedToken, kind, recordId } = lastApplied;
  await tx
    .insert(lastApplied)
    .select(sql`select * from ${sentRows(lastApplied, "rows")} where true`)
    .onConflictDoUpdate({
      target: [projectId, byLimitedToken, kind, recordId],
      set: { digest: sql`excluded.digest` },
    })
    .execute({ rows: asSent(rows) });
}
