import { randomUUID } from "node:crypto";
import type { Problem } from "@reins/agent-defs";
import type { Values } from "@reins/settings";
import { and } from "drizzle-orm";
import { idInProject, profileId } from "../../core/ids.ts";
import type { Patch } from "../../core/input.ts";
import { isAnyOf } from "../../database/bulk.ts";
import { checkMayChange } from "../../features/check-changes.ts";
import { checkRecords } from "../../features/history/checks/check-records.ts";
import { rivalDefaults, unsetDefaults } from "../../features/history/checks/profiles.ts";
import { attempt, commitAs, type GuardedInput, type Outcome } from "../../features/write.ts";
import type { Context } from "../../graphql/context.ts";
import { Findings, type RecordProblem } from "../../log/findings.ts";
import { findRecords, inProjectsOf } from "../../log/lookups.ts";
import { projects } from "../scopes/table.ts";
import { Applying, eachEntry, type Pointers } from "./applying.ts";
import { checkUnchangedSince } from "./expected-revision.ts";
import { prune, putGlobal, putProject } from "./put-scopes.ts";
import { DOCUMENT, readDocument } from "./read-document.ts";
import { storedRecords } from "./stored-records.ts";

interface ApplyInput extends GuardedInput {
  document: Values;
  prune?: Patch<boolean>;
}

export async function applyConfig(context: Context, input: ApplyInput): Promise<Outcome> {
  const pointers: Pointers = new Map();
  const outcome = await attempt(context, "edit", input, () => {
    const document = readDocument(input.document);
    return commitAs(context, input, async (tx, changes) => {
      const checking = { context, tx, changes, findings: new Findings(tx, changes) };
      const applying = new Applying(checking, document, pointers);
      await putDocument(applying, input.prune ?? false);
      unsetDefaults(checking, await rivalDefaults(checking));

      // First, so that nobody learns from the other checks about what they may not touch.
      checkMayChange(context.viewer, changes.changes);
      if (input.expectedRevision != null) await checkUnchangedSince(checking, input.expectedRevision);
      await checkRecords(checking, {
        missingProfile: ({ id }) => applying.missingProfiles.has(id),
        misfitValues: false,
      });
      return { warnings: [...applying.warnings, ...(await checking.findings.warnings())] };
    });
  });
  const locate = (problem: RecordProblem): Problem => ({ ...problem, path: pathInInput(pointers, problem) });
  return { ...outcome, errors: outcome.errors.map(locate), warnings: outcome.warnings.map(locate) };
}

async function putDocument(applying: Applying, pruning: boolean): Promise<void> {
  const {
    checking: { context, tx },
    document,
  } = applying;
  const entries = [...(document.projects ?? [])];
  const named = isAnyOf(
    projects.key,
    entries.map(([key]) => key),
  );
  // A project that the caller can't see counts as new, and creating one is refused whether or not it exists.
  const found = await tx
    .select()
    .from(projects)
    .where(and(named, inProjectsOf(context.viewer, projects.id)));
  const ids = new Map(found.map(({ key, id }) => [key, id]));
  const taskIds = found.flatMap(({ id, key }) =>
    [...(document.projects?.get(key)?.tasks?.keys() ?? [])].map((task) => idInProject(id, task)),
  );

  const stored = await storedRecords(tx, {
    global: document.global != null,
    projectIds: [...ids.values()],
    tasks: pruning || taskIds.length > 0,
  });
  applying.remember({ ...stored, PROJECT: found, TASK: await findRecords(tx, "TASK", taskIds) });
  for (const { isDefault, projectId, blueprintKey, key } of pruning ? [] : stored.PROFILE)
    if (isDefault) applying.storedDefaults.set(profileId(projectId, blueprintKey, ""), key);

  if (document.global) await putGlobal(applying, document.global, `${DOCUMENT}/global`);
  await eachEntry(document.projects, `${DOCUMENT}/projects`, (key, entry, pointer) =>
    putProject(applying, { id: ids.get(key) ?? randomUUID(), key }, entry ?? {}, pointer),
  );
  applying.refuseOnErrors();
  if (pruning) await prune(applying, stored, DOCUMENT);
  applying.refuseOnErrors();
}

/** The checks that every write shares point into one record. Here a path points into the input, or nowhere. */
function pathInInput(pointers: Pointers, { kind, record, path }: RecordProblem): string | null {
  if (!record)
    return path === "/to"
      ? `${DOCUMENT}/global/modelReplacements`
      : /^\/(document|note|expectedRevision)/.test(path ?? "")
        ? path
        : null;
  const pointer = pointers.get((kind ?? ("scope" in record ? "OVERRIDE" : "PROFILE")) + record.id);
  return pointer === undefined ? null : pointer + (path ?? "");
}
