import { withSortedKeys } from "@reins/prompt/hash";
import { and, eq, isNull, sql } from "drizzle-orm";
import type { ProposedChange } from "../../configs/proposed/read.ts";
import { proposedChanges } from "../../configs/proposed/table.ts";
import type { Definition } from "../../core/definition.ts";
import { quote, ReinsError } from "../../core/errors.ts";
import { badInput } from "../../core/input.ts";
import { formatBytes, LIMITS } from "../../core/limits.ts";
import { heldFields, WHOLE_RECORD } from "../../core/proposed-fields.ts";
import type { AnyRecord, LayerRecord } from "../../core/records.ts";
import { isEmpty } from "../../core/values.ts";
import { asSent, sentRows } from "../../database/bulk.ts";
import type { Db } from "../../database/database.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import type { Exception } from "../../log/exceptions.ts";
import { recordOf, type Change } from "../../log/kind.ts";
import type { Kinds } from "../../log/kinds.ts";
import { projectKeys } from "../../log/project-keys.ts";
import { rowBytes } from "../quotas/sizes.ts";
import { checkEditable } from "./find-proposal.ts";
import { linksOf } from "./links.ts";
import type { ProposalRecord } from "./record.ts";

/** A change that a proposal is to hold. */
export type WantedChange = Change & {
  definition: Definition | null;
  isDerived: boolean;
  exceptions: Exception[];
};

export const nameOf = (change: Change): string => change.kind + recordOf<AnyRecord>(change).id;

/**
 * Makes `wanted` all that the proposal holds in place of `former`. Where no field differs, nothing is stored, and
 * approvals stand. Otherwise the author becomes one of the proposal's.
 */
export async function saveChanges(
  changes: ChangeSet,
  proposal: ProposalRecord,
  former: ProposedChange[],
  wanted: WantedChange[],
): Promise<ProposalRecord> {
  const { kinds, viewer, revision } = changes;
  const formerByName = new Map(former.map((it) => [nameOf(it), it]));
  const holding = wanted.filter((it) => holdsAnything(kinds, it));
  const projectIds = holding.map((it) => kinds.projectOf(it));
  const keys = await projectKeys(changes, holding, projectIds);
  const rows = holding.map((change) => {
    const stored = formerByName.get(nameOf(change));
    if (stored && (stored === change || contentOf(kinds, stored) === contentOf(kinds, change))) return stored;
    const projectId = kinds.projectOf(change) ?? "";
    const projectKey = keys.get(projectId) ?? stored?.projectKey ?? "";
    return newRow(kinds, change, { proposal: proposal.number, since: revision, projectId, projectKey });
  });
  const kept = new Set(rows);
  const [added, ended] = [
    rows.filter(({ since }) => since === revision),
    former.filter((it) => !kept.has(it)),
  ];
  if (added.length + ended.length === 0) return proposal;

  // Only now, so that CI can send a branch's state again during its trial.
  checkEditable(proposal);
  checkProject(kinds, proposal, added);
  checkSize(proposal, rows);
  for (const row of added) changes.addUnloggedBytes(row.projectId, rowBytes(row));
  changes.onSave.push((tx) => storeRows(tx, { proposal: proposal.number, revision }, ended, added));
  const { actorId, name } = viewer;
  const isNewAuthor = !proposal.authors.some((author) => author.actorId === actorId);
  return changes.put("PROPOSAL", proposal, {
    ...proposal,
    authors: isNewAuthor ? [...proposal.authors, { actorId, name }] : proposal.authors,
    editedIn: revision,
    changeCount: rows.length,
  });
}

/** A new profile that sets nothing is still a new profile. */
function holdsAnything(kinds: Kinds, change: Change): boolean {
  if (!change.before && change.after) return true;
  return heldFields<AnyRecord>(kinds.proposingOf(change.kind), change).length > 0;
}

/** Equal for two changes that a reviewer couldn't tell apart. */
function contentOf(kinds: Kinds, change: WantedChange): string {
  const fields = heldFields<AnyRecord>(kinds.proposingOf(change.kind), change);
  // The order of keys counts inside a setting, and not in a record.
  const ordered = fields.map((it) => (it.path === WHOLE_RECORD ? withSortedKeys(it) : it));
  return JSON.stringify([ordered, change.exceptions.includes("FORCED")]);
}

function newRow(
  kinds: Kinds,
  change: WantedChange,
  place: Pick<ProposedChange, "proposal" | "since" | "projectId" | "projectKey">,
): ProposedChange {
  const sides = change.kind === "PROFILE" || change.kind === "OVERRIDE" ? [change.before, change.after] : [];
  return {
    ...change,
    ...place,
    recordId: recordOf<AnyRecord>(change).id,
    until: null,
    isPending: true,
    paths: heldFields<AnyRecord>(kinds.proposingOf(change.kind), change).map(({ path }) => path),
    links: linksOf(kinds, change, change.definition),
    settingsFor: [...new Set(sides.flatMap(blueprintsWithSettings))],
  };
}

function blueprintsWithSettings(layer: LayerRecord | null): string[] {
  if (!layer || isEmpty(layer.values)) return [];
  return "scope" in layer ? Object.keys(layer.values) : [layer.blueprintKey];
}

function checkProject(kinds: Kinds, proposal: ProposalRecord, rows: ProposedChange[]): void {
  const stray = proposal.projectId !== null && rows.find(({ projectId }) => projectId !== proposal.projectId);
  if (!stray) return;
  const label = kinds.get(stray.kind).label(recordOf<AnyRecord>(stray), `project ${quote(stray.projectKey)}`);
  throw badInput(
    "/proposal",
    `${proposal.number} belongs to project ${quote(proposal.projectKey ?? "")}, so it can't hold ${label}. Use a proposal without a project.`,
  );
}

/** Work on a proposal holds the write lock, and a trial takes room in every server, so a customer's is kept small. */
function checkSize({ number, projectId }: ProposalRecord, rows: ProposedChange[]): void {
  const { records, bytes } = projectId === null ? LIMITS.proposal : LIMITS.proposalOfProject;
  const limit =
    rows.length > records
      ? `${records.toLocaleString("en")} records`
      : rows.reduce((sum, row) => sum + rowBytes(row), 0) > bytes && formatBytes(bytes);
  if (!limit) return;
  const message = `This write would take proposal ${number} over the limit of ${limit}. Put a part of it into another proposal.`;
  throw new ReinsError("LIMIT_EXCEEDED", message, "/proposal");
}

async function storeRows(
  tx: Db,
  { proposal, revision }: { proposal: number; revision: number },
  ended: ProposedChange[],
  added: ProposedChange[],
): Promise<void> {
  const { kind, recordId, until } = proposedChanges;
  const isEnded = sql`${kind} || ${recordId} in (select unnest(${sql.param(ended.map(nameOf))}::text[]))`;
  await tx
    .update(proposedChanges)
    .set({ until: revision, isPending: false })
    .where(and(eq(proposedChanges.proposal, proposal), isNull(until), isEnded));
  await tx
    .insert(proposedChanges)
    .select(sql`select * from ${sentRows(proposedChanges, "rows")}`)
    .execute({ rows: asSent(added) });
}
