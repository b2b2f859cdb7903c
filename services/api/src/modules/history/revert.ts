import type { Problem } from "@reins/agent-defs/internal";
import { forbidden } from "../../core/access.ts";
import { Refusal, ReinsError, unknownRevision } from "../../core/errors.ts";
import { idInProject } from "../../core/ids.ts";
import type { Patch } from "../../core/input.ts";
import type { AnyRecord, LayerRecord, RecordKind, TaskRecord } from "../../core/records.ts";
import type { Undone } from "../../core/undo-change.ts";
import type { Context } from "../../graphql/context.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { checkRights } from "../../log/check-changes.ts";
import { commit, type Committed, type WriteInput } from "../../log/commit.ts";
import { anyOf } from "../../log/filter.ts";
import { problemsOf } from "../../log/findings.ts";
import { ofKind, recordOf, type Change } from "../../log/kind.ts";
import { changesOf, findCommit } from "../../log/read.ts";
import { refusalsToDelete } from "../../log/references.ts";
import { sealForNewVersions } from "../blueprints/seal-stored.ts";
import { unsetRivalDefaults } from "../profiles/defaults.ts";
import { removeIncidental } from "../scopes/deleted-tasks.ts";
import { sealRestoredSecrets } from "../secrets/seal-restored.ts";

interface RevertInput extends WriteInput {
  revision: number;
  force?: Patch<boolean>;
}

export function revert(context: Context, input: RevertInput): Promise<Committed<object>> {
  const note = input.note?.trim() ? input.note : `Revert of revision ${input.revision}`;
  let undeletes = false;
  return commit(context, { ...input, note }, async (changes) => {
    const force = input.force ?? false;
    const { undoings, isRelease } = await undoingsOf(changes, input.revision);
    const logged = undoings.map(({ change }) => change);
    checkRights(changes.kinds, changes.viewer, logged);
    changes.findings.namesRecords = true;

    const incidental = tasksWithOverride(logged);
    const placeholders = await tasksStoredByRuns(changes, undoings);
    const spareTasks: TaskRecord[] = [];
    for (const { change, current, draft, conflicts } of undoings) {
      if (!force && !placeholders.has(current)) changes.findings.add(change, ...conflicts);
      if (draft) changes.put<RecordKind>(change.kind, current, draft);
      else if (change.kind === "TASK" && current && incidental.has(current.id))
        spareTasks.push(current as TaskRecord);
      else changes.remove<RecordKind>(change.kind, [current]);
    }
    const inUse = await refusalsToDelete(changes, "TASK", spareTasks);
    await removeIncidental(
      changes,
      spareTasks.filter(({ id }) => !inUse.has(id)),
      input.revision,
    );
    await sealForNewVersions(changes);
    await sealRestoredSecrets(changes, input.revision);
    if (force) await unsetRivalDefaults(changes);
    const deletions = ofKind(logged, "PROJECT", "LIST", "TASK", "BLUEPRINT").filter(({ after }) => !after);
    undeletes = deletions.length > 0;
    allowExceptions(changes, deletions, force);
    if (isRelease) allowFormerState(changes, input.revision, force);
    // A text that named a snippet before it was made only goes back to how it was.
    changes.allow(
      "MISSING_SNIPPET",
      ({ revision }) => force || revision <= input.revision || revision === changes.revision,
    );
    return {};
  }).catch((error: unknown) => {
    throw undeletes ? offeringForce(error) : error;
  });
}

interface Undoing extends Undone<AnyRecord> {
  change: Change;
  current: AnyRecord | null;
}

/** What becomes of each record that a commit changed. Refuses a commit that can't be undone. */
async function undoingsOf(
  changes: ChangeSet,
  revision: number,
): Promise<{ undoings: Undoing[]; isRelease: boolean }> {
  const { kinds, viewer } = changes;
  const all = await changesOf(changes, revision, changes.context.keyring);
  if (all.length === 0 && !(await findCommit(changes.db, revision))?.changeCount)
    throw unknownRevision(revision);
  const visible = all.filter(({ kind, ...change }) =>
    kinds.showsRecord(viewer, kind, recordOf<AnyRecord>(change)),
  );
  if (visible.length === 0)
    throw new ReinsError("NOT_FOUND", `There is no commit ${revision} in this token's history.`, "/revision");

  const results = await Promise.all(
    all.map(async (change) => {
      const current = await changes.find(change.kind, recordOf<AnyRecord>(change).id);
      return { change, current, ...kinds.get(change.kind).revert(change, current) };
    }),
  );
  const undoings = results.filter((result) => "draft" in result);
  const refused = results.filter((result) => "reason" in result);
  const seen = new Set(visible);
  const obstacle = refused
    .filter(({ change }) => undoings.length > 0 || seen.has(change))
    .find(({ warnings }) => !warnings || undoings.length === 0);
  if (obstacle) throw new ReinsError("NOT_REVERTIBLE", `Commit ${revision} ${obstacle.reason}`, "/revision");
  if (undoings.some(({ change }) => !seen.has(change)))
    throw forbidden(`This token can't revert commit ${revision}. Ask an ADMIN.`);

  const oneOfEachKind = new Map(
    refused.filter(({ change }) => seen.has(change)).map(({ change, warnings }) => [change.kind, warnings]),
  );
  changes.findings.warn([...oneOfEachKind.values()].flatMap((warnings) => warnings?.(revision) ?? []));
  return { undoings, isRelease: ofKind(all, "PROPOSAL").some(({ after }) => after?.releasedIn === revision) };
}

/** The removed tasks that a run has stored again, and nobody has written since. They hold nothing to overrule. */
async function tasksStoredByRuns(changes: ChangeSet, undoings: Undoing[]): Promise<Set<AnyRecord | null>> {
  const tasks = undoings.flatMap(({ change, current }) =>
    change.kind === "TASK" && !change.after && current ? [current] : [],
  );
  if (tasks.length === 0) return new Set();
  const runs = await changes.findAll("RUN", { startRevision: anyOf(tasks.map(({ revision }) => revision)) });
  const starts = new Set(runs.map(({ startRevision }) => startRevision));
  return new Set(tasks.filter(({ revision }) => starts.has(revision)));
}

/** The tasks that may have been stored only for their override's sake. One that holds something by now stays. */
function tasksWithOverride(logged: Change[]): Set<string> {
  const overrides = ofKind(logged, "OVERRIDE").flatMap(({ after }) => after ?? []);
  return new Set(
    overrides.flatMap(({ projectId, taskKey }) =>
      projectId === null || taskKey === null ? [] : idInProject(projectId, taskKey),
    ),
  );
}

/** What a deletion took along comes back as it was. Had it stayed, nothing would have been cleaned out of it. */
function allowExceptions(changes: ChangeSet, deletions: Change[], force: boolean): void {
  const projectIds = new Set<unknown>(ofKind(deletions, "PROJECT").map((it) => recordOf(it).id));
  const restored = new Set<unknown>(
    ofKind(changes.all, "PROJECT").flatMap(({ before, after }) => (before ? [] : after?.id)),
  );
  const undeletesBlueprint = ofKind(deletions, "BLUEPRINT").length > 0;

  changes.allow("RUNNING_TASK");
  changes.allow("PARTLY_PROPOSED");
  changes.allow("REVIEWED", (layer) => restored.has((layer as LayerRecord).projectId));
  changes.allow(
    "LOCKED_VALUES",
    (layer) => undeletesBlueprint || projectIds.has((layer as LayerRecord).projectId),
  );
  if (deletions.length > 0) changes.allow("MISSING_PROFILE");
  else if (force) changes.allow("MISSING_PROFILE", ({ id }) => !changes.changeTo("OVERRIDE", id));
  if (deletions.length > 0 && force) changes.allow("MISFIT_VALUES");
}

/** A release has one undo, so what stood before it may stand again: a value under a lock, or a choice of no profile. */
function allowFormerState(changes: ChangeSet, released: number, force: boolean): void {
  changes.allow("LOCKED_VALUES");
  changes.allow(
    "MISSING_PROFILE",
    ({ revision }) => force || revision < released || revision === changes.revision,
  );
}

function offeringForce(error: unknown): Refusal {
  const offer = (problem: Problem): Problem =>
    problem.code === "INVALID_VALUE"
      ? { ...problem, message: `${problem.message} Pass force to bring it back as it was.` }
      : problem;
  return new Refusal(problemsOf(error).map(offer));
}
