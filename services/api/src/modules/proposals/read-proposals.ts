import { and, desc, eq, inArray, isNull, lt, sql, type SQL } from "drizzle-orm";
import { rowsAt, toProposedChange, type ProposedChange } from "../../configs/proposed/read.ts";
import { proposedChanges } from "../../configs/proposed/table.ts";
import { overrideAddress, idInProject, profileId, snippetId } from "../../core/ids.ts";
import { badInput, checkScope } from "../../core/input.ts";
import { numericCursor, pageSize, readPage, type Page, type PageArgs } from "../../core/page.ts";
import type { AnyRecord, RecordKind } from "../../core/records.ts";
import { isAnyOf } from "../../database/bulk.ts";
import { batched } from "../../database/reading/batched.ts";
import type { Context } from "../../graphql/context.ts";
import { isOutsideErasedProjects } from "../../log/erasing.ts";
import { recordOf } from "../../log/kind.ts";
import type { Kinds } from "../../log/kinds.ts";
import type { ChangeHeader } from "../../log/read.ts";
import { definitions } from "../../log/table.ts";
import { inProjectsOf, projectIdOf } from "../scopes/lookups.ts";
import type { ProposalRecord, ProposalStatus } from "./record.ts";
import { proposals } from "./table.ts";

interface ProposalFilter extends PageArgs {
  project?: string | null;
  status?: ProposalStatus[] | null;
  key?: string | null;
}

/** Newest first. */
export async function listProposals(
  { store, viewer }: Context,
  filter: ProposalFilter,
): Promise<Page<ProposalRecord>> {
  const projectId = await projectIdOf(store.records, viewer, filter.project);
  const where = and(
    inProjectsOf(viewer, proposals.projectId),
    projectId === null ? undefined : eq(proposals.projectId, projectId),
    filter.status ? inArray(proposals.status, filter.status) : undefined,
    filter.key == null ? undefined : eq(proposals.key, filter.key),
  );
  return readPage<ProposalRecord>(filter, {
    sortKey: ({ id }) => id,
    read: (after, limit) =>
      store.db
        .select()
        .from(proposals)
        .where(
          and(where, after === null ? undefined : lt(proposals.number, sql`${numericCursor(after)}::bigint`)),
        )
        .orderBy(desc(proposals.number))
        .limit(limit),
    count: async () => store.db.$count(proposals, where),
  });
}

const findRelease = batched(
  (db, revisions: number[]) => {
    const { releasedIn, number, projectId, forced } = proposals;
    return db
      .select({ releasedIn, number, projectId, forced })
      .from(proposals)
      .where(and(isAnyOf(releasedIn, revisions), isOutsideErasedProjects(projectId)));
  },
  (row) => row.releasedIn ?? 0,
);

/** The proposal that a commit released, if the caller may know of it. */
export async function releasedBy(
  { store, viewer }: Context,
  revision: number,
): Promise<Pick<ProposalRecord, "number" | "forced"> | null> {
  const release = await findRelease(store.db, revision);
  return release && store.kinds.isVisible(viewer, { kind: "PROPOSAL", ...release }) ? release : null;
}

/** A proposed change in the shape of a logged one. */
export function headerOf(kinds: Kinds, change: ProposedChange): ChangeHeader {
  const { kind, recordId, before, after, since, definition } = change;
  return {
    ...kinds.scopeOf(kind, recordOf<AnyRecord>(change)),
    ...{ kind, recordId, revision: since, position: 0, scopes: null, formerListKey: null },
    projectKey: change.projectKey || null,
    action: !before ? "CREATED" : !after ? "DELETED" : "UPDATED",
    records: change,
    proposed: new Map([[definitions, definition ? [definition] : []]]),
  };
}

/** The global ones first, then each project's. */
export function listChanges(
  { store }: Context,
  proposal: ProposalRecord,
  args: PageArgs,
): Promise<Page<ChangeHeader>> {
  const { db, kinds } = store;
  const where = rowsAt(proposal.number, proposal.editedIn);
  const order = [proposedChanges.projectKey, proposedChanges.kind, proposedChanges.recordId];
  return readPage<ChangeHeader>(args, {
    sortKey: ({ projectKey, kind, recordId }) => [projectKey ?? "", kind, recordId].join("\n"),
    async read(after, limit) {
      const place = after?.split("\n");
      if (place && place.length !== order.length) throw badInput("/after", "is a cursor of another list.");
      const rows = await db
        .select()
        .from(proposedChanges)
        .where(and(where, place && sql`${order} > ${place}`))
        .orderBy(...order)
        .limit(limit);
      return rows.map((row) => headerOf(kinds, toProposedChange(kinds, row)));
    },
    count: async () => db.$count(proposedChanges, where),
  });
}

export type RecordAddress = Partial<
  Record<"project" | "list" | "blueprint" | "profile" | "snippet", string | null>
> & { first?: number | null };

export interface ProposedFields {
  proposal: ProposalRecord;
  change: ChangeHeader;
  paths: string[];
}

/** What the proposals that haven't ended, and that the caller sees, hold of the records that one editor shows. */
export async function proposedFields(context: Context, address: RecordAddress): Promise<ProposedFields[]> {
  const { store, viewer } = context;
  checkScope(address);
  const projectId = await projectIdOf(store.records, viewer, address.project);
  const rows = await store.db
    .select({ row: proposedChanges, proposal: proposals })
    .from(proposedChanges)
    .innerJoin(proposals, eq(proposals.number, proposedChanges.proposal))
    .where(
      and(
        proposedChanges.isPending,
        isNull(proposedChanges.until),
        isAtAddress(projectId, address),
        inProjectsOf(viewer, proposals.projectId),
      ),
    )
    .orderBy(desc(eq(proposals.status, "ON_TRIAL")), desc(proposals.number))
    .limit(pageSize(address.first));
  return rows.map(({ row, proposal }) => ({
    proposal,
    change: headerOf(store.kinds, toProposedChange(store.kinds, row)),
    paths: row.paths,
  }));
}

function isAtAddress(projectId: string | null, { list, blueprint, profile, snippet }: RecordAddress): SQL {
  const is = (kind: RecordKind, id: string): SQL =>
    sql`(${proposedChanges.recordId} = ${id} and ${proposedChanges.kind} = ${kind})`;
  if (profile != null && blueprint == null) throw badInput("/blueprint", "is needed with a profile.");
  if (snippet != null) return is("SNIPPET", snippetId(projectId, snippet));
  if (blueprint == null) return is("OVERRIDE", overrideAddress(projectId, { listKey: list }).id);
  if (profile != null) return is("PROFILE", profileId(projectId, blueprint, profile));
  return projectId === null
    ? is("BLUEPRINT", blueprint)
    : is("AGENT_TOGGLE", idInProject(projectId, blueprint));
}
