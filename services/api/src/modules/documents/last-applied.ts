import { isDeepStrictEqual } from "node:util";
import { and, eq, sql, type SQL } from "drizzle-orm";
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

  private constructor(
    rows: Row[],
    byLimitedToken: boolean,
    private readonly proposal: number,
  ) {
    this.#stored = new Map(rows.map(({ kind, recordId, digest }) => [kind + recordId, digest]));
    this.#scopes = new Set(rows.map(({ projectId }) => projectId));
    this.#byLimitedToken = byLimitedToken;
  }

  static async read({ db, viewer, proposal }: ChangeSet, projectIds: string[]): Promise<LastApplied> {
    const isLimited = viewer.projects !== null;
    const rows = await db
      .select()
      .from(lastApplied)
      .where(
        and(
          isAnyOf(lastApplied.projectId, ["", ...projectIds]),
          eq(lastApplied.byLimitedToken, isLimited),
          isAnyOf(lastApplied.proposal, proposal && !proposal.replaces ? [0, proposal.number] : [0]),
          isOutsideErasedProjects(lastApplied.projectId),
        ),
      );
    // The proposal's come last, and so win.
    rows.sort((a, b) => a.proposal - b.proposal);
    return new LastApplied(rows, isLimited, proposal?.number ?? 0);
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
    this.#written.push({
      projectId: projectId ?? "",
      byLimitedToken,
      kind,
      recordId,
      digest,
      proposal: this.proposal,
    });
  }

  saveWith(written: ChangeSet): void {
    if (this.#written.length === 0) return;
    const changes = written.proposal?.stored ?? written;
    changes.onSave.push((tx) => saveLastApplied(tx, this.#written));
    for (const row of this.#written) {
      const former = this.proposal === 0 ? this.get(row.kind, row.recordId) : undefined;
      const growth = rowBytes(row) - (former === undefined ? 0 : rowBytes({ ...row, digest: former }));
      changes.addUnloggedBytes(row.projectId, growth);
    }
  }
}

/** Spelt as its index is. */
const ofProposal = (proposal: number): SQL => sql`proposal <> 0 and proposal = ${proposal}`;

export async function dropProposedDigests(tx: Db, proposal: number): Promise<void> {
  await tx.delete(lastApplied).where(ofProposal(proposal));
}

export async function releaseProposedDigests(tx: Db, proposal: number): Promise<void> {
  const rows = await tx.delete(lastApplied).where(ofProposal(proposal)).returning();
  await saveLastApplied(
    tx,
    rows.map((row) => ({ ...row, proposal: 0 })),
  );
}

export async function saveLastApplied(tx: Db, rows: Row[]): Promise<void> {
  const { projectId, byLimitedToken, kind, recordId, proposal } = lastApplied;
  await tx
    .insert(lastApplied)
    .select(sql`select * from ${sentRows(lastApplied, "rows")} where true`)
    .onConflictDoUpdate({
      target: [projectId, byLimitedToken, kind, recordId, proposal],
      set: { digest: sql`excluded.digest` },
    })
    .execute({ rows: asSent(rows) });
}
