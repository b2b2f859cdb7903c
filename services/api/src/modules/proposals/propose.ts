import { isDeepStrictEqual } from "node:util";
import { readProposed, type ProposedChange } from "../../configs/proposed/read.ts";
import { counted, warning } from "../../core/errors.ts";
import { badInput } from "../../core/input.ts";
import { overlaps } from "../../core/pointers.ts";
import { heldFields, rebased, type ConflictSide } from "../../core/proposed-fields.ts";
import type { AnyRecord } from "../../core/records.ts";
import type { ChangeSet, IntoProposal, Plan } from "../../log/change-set.ts";
import { checkChanges, checkRights } from "../../log/check-changes.ts";
import type { WriteInput, WrittenChanges } from "../../log/commit.ts";
import { definitionsIn } from "../../log/definitions.ts";
import type { Exception } from "../../log/exceptions.ts";
import { problemsOf } from "../../log/findings.ts";
import { ofKind, recordOf, type Change } from "../../log/kind.ts";
import { definitions } from "../../log/table.ts";
import { dropProposedDigests } from "../documents/last-applied.ts";
import { requireProposal } from "./find-proposal.ts";
import { layProposal, type LaidChange } from "./lay-proposal.ts";
import type { ProposalRecord } from "./record.ts";
import { nameOf, saveChanges, type WantedChange } from "./save-changes.ts";

/** The exceptions that a change keeps for its release. The others are about tasks, or about reviews. */
const KEPT_EXCEPTIONS: Exception[] = [
  "FORCED",
  "LOCKED_VALUES",
  "MISFIT_VALUES",
  "MISSING_PROFILE",
  "MISSING_SNIPPET",
];

/** Runs a plan against the live records with a proposal laid over, and stores its changes in that proposal. */
export async function propose<Result>(
  stored: ChangeSet,
  input: WriteInput,
  plan: Plan<Result>,
): Promise<{ result: Result; written: Omit<WrittenChanges, "isDryRun"> }> {
  const proposal = await requireProposal(stored, input.proposal ?? 0);
  const { number } = proposal;
  const former = await readProposed(stored, number, stored.revision);
  const replaces = input.replaceChanges ?? false;
  const created = ofKind(former, "PROJECT").flatMap(({ before, after }) => (after && !before ? [after] : []));
  const into = { number, replaces, stored, projectIds: new Map(created.map(({ key, id }) => [key, id])) };
  if (replaces) stored.onSave.push((tx) => dropProposedDigests(tx, number));

  const { changes, laid } = await setOver(stored, replaces ? [] : former, into, "PROPOSED");
  const result = await plan(changes);
  await checkChanges(changes);
  const written = proposable(changes);
  stored.findings.warn(await changes.findings.warnings());
  for (const [table, rows] of changes.content) if (table !== definitions) stored.content.set(table, rows);

  const rewritten = laid.some(({ conflicts }) => conflicts.length > 0)
    ? await changesOverLive(stored, former, into, plan)
    : [];
  const wanted = await wantedChanges(stored, changes, laid, [written, rewritten]);
  if (replaces) checkDropped(stored, proposal, former, wanted);
  await saveChanges(stored, proposal, former, wanted);

  const { revision, content } = changes;
  const release = { revision, isDryRun: true, changes: combined(changes.beneath, changes.all), content };
  return { result, written: { revision, changes: written, content, release, proposal: number } };
}

/** An empty set whose reads find the proposal's changes as if they were stored. */
async function setOver(
  stored: ChangeSet,
  proposed: ProposedChange[],
  proposal: IntoProposal,
  winner: ConflictSide,
): Promise<{ changes: ChangeSet; laid: LaidChange[] }> {
  const beneath = stored.fork();
  const laid = await layProposal(beneath, proposed, winner);
  const since = new Map(proposed.map((it) => [nameOf(it), it.since]));
  // The revision that the write of a record answered with holds until that record changes, here or live.
  const changes = beneath.all.map((change) => {
    const revision = Math.max(since.get(nameOf(change)) ?? 0, change.before?.revision ?? 0);
    return { ...change, after: change.after && { ...change.after, revision } } as Change;
  });
  return { changes: stored.fork({ changes, content: beneath.content, proposal }), laid };
}

/**
 * Writing a field again settles its conflict, even with the value that is proposed already, which is no change. So
 * the plan runs once more with the live values in those fields, and whatever it writes changes in one of the runs.
 */
async function changesOverLive(
  stored: ChangeSet,
  proposed: ProposedChange[],
  into: IntoProposal,
  plan: Plan<unknown>,
): Promise<Change[]> {
  const { changes } = await setOver(stored, proposed, { ...into, stored: stored.fork() }, "LIVE");
  return plan(changes).then(
    () => changes.all,
    (error: unknown) => (problemsOf(error), []),
  );
}

function proposable(changes: ChangeSet): Change[] {
  const { all, kinds, findings } = changes;
  const held = all.filter((change) => kinds.isProposable(change));
  const isForced = held.some((change) => changes.allows("FORCED", recordOf<AnyRecord>(change)));
  const left = all.length - held.length;
  if (left === 0 || isForced) return held;
  const fact = `no tasks, overrides of tasks or review rules, and this write changes ${left} of those`;
  if (held.length === 0 || !changes.allows("PARTLY_PROPOSED"))
    throw badInput("/proposal", `can hold ${fact}. Write them directly: they need no review.`);
  const message = `A proposal holds ${fact}. Send it again without the proposal after the release.`;
  findings.warn([warning("NOT_PROPOSED", message, "/proposal")]);
  return held;
}

/** All that the proposal holds once it has the set's changes. `runs` has those first. */
async function wantedChanges(
  stored: ChangeSet,
  changes: ChangeSet,
  laid: LaidChange[],
  runs: [written: Change[], rewritten: Change[]],
): Promise<WantedChange[]> {
  const [written, rewritten] = runs.map((run) => new Map(run.map((it) => [nameOf(it), it])));
  const requested = new Set(changes.requested);
  const brought = new Map(definitionsIn(changes.content).map((it) => [it.version, it]));

  function wanted(change: Change, own: Change | undefined, earlier?: ProposedChange): WantedChange {
    const asked = own ? changes.exceptionsFor(recordOf<AnyRecord>(own)) : [];
    const exceptions = new Set([...(earlier?.exceptions ?? []), ...asked]);
    const isNewVersion = change.kind === "BLUEPRINT" && change.after?.version !== change.before?.version;
    return {
      ...change,
      definition: isNewVersion ? (brought.get(change.after?.version ?? "") ?? null) : null,
      isDerived: (earlier?.isDerived ?? true) && !(own && requested.has(own)),
      exceptions: KEPT_EXCEPTIONS.filter((it) => exceptions.has(it)),
    };
  }

  const edited = laid.map(({ change: earlier, live, record, conflicts }) => {
    const rules = stored.kinds.proposingOf(earlier.kind);
    const own = written?.get(nameOf(earlier));
    const paths = [own, rewritten?.get(nameOf(earlier))]
      .flatMap((it) => (it ? heldFields<AnyRecord>(rules, it) : []))
      .map(({ path }) => path);
    const unsettled = conflicts.filter((conflict) => !paths.some((path) => overlaps(path, conflict)));
    if (!own && isDeepStrictEqual(unsettled, conflicts)) return earlier;
    const versions = rebased<AnyRecord>(
      rules,
      earlier,
      { before: live, after: own ? own.after : record },
      unsettled,
    );
    return wanted({ kind: earlier.kind, ...versions } as Change, own, earlier);
  });

  const known = new Set(laid.map(({ change }) => nameOf(change)));
  const added = runs[0]
    .filter((own) => !known.has(nameOf(own)))
    .map(async (own) => {
      const before = await stored.find(own.kind, recordOf<AnyRecord>(own).id);
      return wanted({ kind: own.kind, before, after: own.after } as Change, own);
    });
  return [...edited, ...(await Promise.all(added))].filter(({ before, after }) => before ?? after);
}

/** Taking a change out takes the right to make it, as writing its live value would. */
function checkDropped(
  { kinds, viewer, findings }: ChangeSet,
  { number, authors }: ProposalRecord,
  former: ProposedChange[],
  wanted: WantedChange[],
): void {
  const staying = new Set(wanted.map(nameOf));
  const dropped = former.filter((it) => !staying.has(nameOf(it)) && !it.isDerived);
  checkRights(kinds, viewer, dropped);
  if (former.length === 0 || authors.every(({ actorId }) => actorId === viewer.actorId)) return;
  const message = `Others have written into proposal ${number} too. It now holds only this write's ${counted(wanted.length, "change")}.`;
  findings.warn([warning("CHANGES_REPLACED", message, "/replaceChanges")]);
}

/** One change for each record, from before the first of two lists to after the second. */
function combined(first: Change[], second: Change[]): Change[] {
  const byName = new Map(first.map((it) => [nameOf(it), it]));
  for (const change of second) {
    const earlier = byName.get(nameOf(change)) ?? change;
    byName.set(nameOf(change), { ...change, before: earlier.before } as Change);
  }
  return [...byName.values()].filter(({ before, after }) => before ?? after);
}
