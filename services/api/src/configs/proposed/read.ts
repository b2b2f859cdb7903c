import { and, eq, gt, isNull, lte, or, type SQL } from "drizzle-orm";
import { isOutsideErasedProjects } from "../../log/erasing.ts";
import type { Change } from "../../log/kind.ts";
import type { Kinds } from "../../log/kinds.ts";
import type { RecordReader } from "../../log/record-reader.ts";
import { proposedChanges } from "./table.ts";

export type ProposedRow = typeof proposedChanges.$inferSelect;

/** What a proposal does to one record: `before` is as it was when proposed. */
export type ProposedChange = Omit<ProposedRow, keyof Change> & Change;

/** The rows that a proposal had at a revision. */
export function rowsAt(proposal: number, revision: number): SQL | undefined {
  const { since, until, projectId } = proposedChanges;
  return and(
    eq(proposedChanges.proposal, proposal),
    lte(since, revision),
    or(isNull(until), gt(until, revision)),
    isOutsideErasedProjects(projectId),
  );
}

export function toProposedChange(kinds: Kinds, row: ProposedRow): ProposedChange {
  const [before, after] = [row.before, row.after].map((record) => kinds.upgrade(row.kind, record));
  return { ...row, before, after } as ProposedChange;
}

/** With a project's key only that project's, and with an empty one only the global ones. */
export async function readProposed(
  { db, kinds }: Pick<RecordReader, "db" | "kinds">,
  proposal: number,
  revision: number,
  projectKey?: string,
): Promise<ProposedChange[]> {
  const inProject = projectKey === undefined ? undefined : eq(proposedChanges.projectKey, projectKey);
  const rows = await db
    .select()
    .from(proposedChanges)
    .where(and(rowsAt(proposal, revision), inProject))
    .orderBy(proposedChanges.projectKey, proposedChanges.kind, proposedChanges.recordId);
  return rows.map((row) => toProposedChange(kinds, row));
}
