import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { Problem } from "@reins/agent-defs/internal";
import { valueAt, type Values } from "@reins/settings";
import { Refusal } from "../../core/errors.ts";
import type { GuardedInput } from "../../core/expected-revision.ts";
import { idInProject, profileId } from "../../core/ids.ts";
import { badInput, type Patch } from "../../core/input.ts";
import type { AnyRecord } from "../../core/records.ts";
import type { Context } from "../../graphql/context.ts";
import { checkRights } from "../../log/check-changes.ts";
import { commit, type Committed, type WriteInput } from "../../log/commit.ts";
import { anyOf } from "../../log/filter.ts";
import { MAX_PROBLEMS, problemsOf, type RecordProblem } from "../../log/findings.ts";
import { recordOf } from "../../log/kind.ts";
import type { Kinds } from "../../log/kinds.ts";
import { formerProjectIds } from "../../log/read.ts";
import { checkUnchangedSince } from "../../log/unchanged-since.ts";
import { brokenValues } from "../blueprints/broken-values.ts";
import { register, registrationWarnings, type RegisterInput } from "../blueprints/register.ts";
import { unsetRivalDefaults } from "../profiles/defaults.ts";
import { deletedTaskIds } from "../scopes/deleted-tasks.ts";
import { visibleProjects } from "../scopes/lookups.ts";
import { Applying, eachEntry, type Pointers } from "./applying.ts";
import { sectionsIn } from "./format.ts";
import { LastApplied } from "./last-applied.ts";
import { mergeDocument } from "./merge-document.ts";
import { prune, putGlobal, putProject } from "./put-scopes.ts";
import { DOCUMENT, readDocument } from "./read-document.ts";
import { putPreviewed, readPreviewed, readProposedFiles } from "./sent-blueprints.ts";
import { storedRecords } from "./stored-records.ts";

interface ApplyInput extends GuardedInput, WriteInput {
  document: Values;
  prune?: Patch<boolean>;
  overwrite?: Patch<boolean>;
  oneOff?: Patch<boolean>;
  blueprints?: Patch<RegisterInput[]>;
}

export async function applyConfig(context: Context, input: ApplyInput): Promise<Committed<object>> {
  const { kinds } = context.store;
  const document = readDocument(kinds, input.document);
  const [sent, isProposed] = [input.blueprints ?? [], input.proposal != null || input.propose != null];
  if (input.replaceChanges && !isProposed)
    throw badInput("/replaceChanges", "needs a proposal, whose changes it replaces.");
  const files = isProposed ? readProposedFiles(context.viewer, sent) : [];
  const previewed = isProposed ? [] : readPreviewed(context.viewer, sent, input.dryRun ?? false);
  const pointers: Pointers = new Map();
  const locate = (problem: RecordProblem): Problem => ({
    ...problem,
    path: pathInInput(kinds, pointers, problem),
  });

  const committed = await commit(context, input, async (changes) => {
    changes.findings.namesRecords = true;
    const applying = new Applying(changes, document, pointers);
    await putPreviewed(changes, previewed);
    for (const file of files) await register(changes, file);
    await putDocument(applying, input);
    for (const [index, file] of files.entries()) {
      if (!changes.changeTo("BLUEPRINT", file.definition.key)) continue;
      for (const warning of await registrationWarnings(changes, file))
        applying.warnings.push({ ...warning, path: `/blueprints/${index}${warning.path ?? ""}` });
    }
    await unsetRivalDefaults(changes);
    checkEachRight(applying);
    if (input.expectedRevision != null) await checkUnchangedSince(changes, input.expectedRevision);
    changes.findings.warn(applying.warnings);
    changes.allow("RUNNING_TASK");
    changes.allow("MISSING_PROFILE", ({ id }) => applying.missingProfiles.has(id));
    return {};
  }).catch((error: unknown) => {
    throw new Refusal(problemsOf(error).map(locate));
  });
  const broken = files.length > 0 ? await brokenValues(context, committed.written) : [];
  return { ...committed, warnings: [...committed.warnings, ...broken].map(locate) };
}

async function putDocument(applying: Applying, input: ApplyInput): Promise<void> {
  const { changes, document } = applying;
  const [pruning, overwrite] = [input.prune ?? false, Boolean(input.overwrite || input.oneOff)];
  const key = anyOf(document.projects?.keys() ?? []);
  // A project that the caller can't see counts as new, and creating one is refused whether or not it exists.
  const found = await changes.findAll("PROJECT", { ...visibleProjects(changes.viewer), key });
  const ids = new Map(found.map(({ key, id }) => [key, id]));
  const taskIds = found.flatMap(({ id, key }) =>
    [...(document.projects?.get(key)?.tasks?.keys() ?? [])].map((task) => idInProject(id, task)),
  );

  const stored = await storedRecords(changes, {
    global: document.global != null,
    projectIds: [...ids.values()],
    tasks: pruning || taskIds.length > 0,
  });
  applying.remember({
    ...stored,
    PROJECT: found,
    TASK: await changes.findAll("TASK", { id: anyOf(taskIds) }),
  });
  applying.deletedTasks = await deletedTaskIds(
    changes,
    taskIds.filter((id) => !applying.stored("TASK", id)),
  );
  for (const { isDefault, projectId, blueprintKey, key } of pruning ? [] : (stored.PROFILE ?? []))
    if (isDefault) applying.storedDefaults.set(profileId(projectId, blueprintKey, ""), key);

  const missing = [...(document.projects?.keys() ?? [])].filter((key) => !ids.has(key));
  // To a limited token, a deleted project is no different from one that never was.
  const deleted =
    overwrite || changes.viewer.projects
      ? new Map<string, string>()
      : await formerProjectIds(changes.db, missing);
  const last = await LastApplied.read(changes, [...ids.values(), ...deleted.values()]);
  for (const key of missing)
    ids.set(key, deleted.get(key) ?? changes.proposal?.projectIds.get(key) ?? randomUUID());

  if (document.global) await putGlobal(applying, document.global, `${DOCUMENT}/global`);
  await eachEntry(document.projects, `${DOCUMENT}/projects`, (key, entry, pointer) =>
    putProject(applying, { id: ids.get(key) ?? "", key }, entry ?? {}, pointer),
  );
  applying.refuseOnErrors();
  if (pruning) await prune(applying, stored, DOCUMENT);
  applying.refuseOnErrors();

  const projectKeys = new Map([...ids].map(([key, id]) => [id, key]));
  await mergeDocument(applying, { last, overwrite, projectKeys, deletedProjects: new Set(deleted.values()) });
  if (!input.oneOff) last.saveWith(changes);
  warnOfRemovedSecrets(applying);
}

/** commit() checks the same, but stops at the first, and can't say where in the document that is. */
function checkEachRight({ changes, pointers }: Applying): void {
  const refused = changes.requested.flatMap((change) => {
    const record = recordOf<AnyRecord>(change);
    try {
      if (pointers.has(change.kind + record.id)) checkRights(changes.kinds, changes.viewer, [change]);
      return [];
    } catch (error) {
      return problemsOf(error).map((problem) => ({ ...problem, kind: change.kind, record }));
    }
  });
  if (refused.length > 0) throw new Refusal(refused.slice(0, MAX_PROBLEMS));
}

function warnOfRemovedSecrets({ changes, secretWarnings, warnings }: Applying): void {
  for (const { kind, id, pointer, problems } of secretWarnings) {
    const { before, after } = changes.changeTo(kind, id) ?? {};
    const isGone = ({ path }: Problem): boolean =>
      !isDeepStrictEqual(valueAt(before, path ?? ""), valueAt(after, path ?? ""));
    warnings.push(...problems.filter(isGone).map((it) => ({ ...it, path: pointer + (it.path ?? "") })));
  }
}

/** The checks that every write shares point into one record. Here a path points into the input, or nowhere. */
function pathInInput(kinds: Kinds, pointers: Pointers, { kind, record, path }: RecordProblem): string | null {
  if (!kind)
    return /^\/(document|blueprints|note|expectedRevision|proposal|replaceChanges)/.test(path ?? "")
      ? path
      : null;
  if (!record) {
    const section = sectionsIn(kinds, "global").find((it) => it.kind === kind);
    return section ? `${DOCUMENT}/global/${section.key}` : null;
  }
  const pointer = pointers.get(kind + record.id);
  return pointer === undefined ? null : pointer + (path ?? "");
}
