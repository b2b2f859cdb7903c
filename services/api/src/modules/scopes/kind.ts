import { provisions, requireAbility, sees, type Viewer } from "../../core/access.ts";
import { quote, ReinsError } from "../../core/errors.ts";
import { groupBy } from "../../core/group-by.ts";
import type { ProjectRecord, TaskRecord } from "../../core/records.ts";
import { undoChange } from "../../core/undo-change.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { eraseRows } from "../../log/erasing.ts";
import { anyOf } from "../../log/filter.ts";
import { defineKind, ofKind, recordOf, unchanged } from "../../log/kind.ts";
import { checkNotReserved } from "../locks/check-locks-kept.ts";
import { inList, inProject } from "./references.ts";
import { lists, projects, tasks } from "./table.ts";

export const projectKind = defineKind({
  name: "PROJECT",
  description: "A project.",
  table: projects,
  upgrade: (logged) => ({ quotaMb: null, provisionerId: null, ...logged }) as ProjectRecord,
  scope: { projectId: "id", projectKey: "key" },
  references: [],
  access: { read: sees, owns: provisions, write: requireMayWriteProject },
  rules: [checkKeysAreFree],
  config: {
    cacheParts: { projectKey: "{project}" },
    reach: (change) => (change.before && change.after ? [] : [{ projectId: recordOf(change).id }]),
  },
  listedByDefault: true,
  publicFields: ({ name, quotaMb }, { viewer }) => (viewer.role === "ADMIN" ? { name, quotaMb } : { name }),
  label: (_record, project) => project,
  revert: undoChange,
  proposing: { isReviewed: () => false },
  document: "OUTLINE",
  erase: null,
  nodeType: "Project",
});

export const listKind = defineKind({
  name: "LIST",
  description: "A list.",
  table: lists,
  upgrade: unchanged,
  scope: { projectId: "projectId", listKey: "key" },
  references: [{ ...inProject("a list"), needsForce: "list" }],
  access: { read: sees, write: (viewer) => requireAbility(viewer, "edit") },
  rules: [checkWorkingDirs],
  config: {
    cacheParts: { list: "{project}/{list}" },
    reach: (change) => [{ projectId: recordOf(change).projectId, listKey: recordOf(change).key }],
  },
  listedByDefault: true,
  publicFields: ({ id, revision, projectId, key, ...fields }) => fields,
  label: ({ key }, project) => `list ${quote(key)} in ${project}`,
  revert: undoChange,
  proposing: { isReviewed: () => false },
  document: "OUTLINE",
  erase: eraseRows(lists),
  nodeType: "TaskList",
});

export const taskKind = defineKind({
  name: "TASK",
  description: "A task.",
  table: tasks,
  // The mark that removeIncidental() logs is no part of the record.
  upgrade: ({ wasIncidental, ...task }: { wasIncidental?: true }) => task as TaskRecord,
  scope: { projectId: "projectId", listKey: "listKey", taskKey: "key" },
  references: [
    { ...inProject("a task"), needsForce: "task" },
    { ...inList("a task"), needsForce: "task" },
  ],
  access: { read: sees, write: (viewer) => requireAbility(viewer, "edit") },
  rules: [],
  config: {
    cacheParts: { task: "{project}/{task}" },
    reach: (change) => [{ projectId: recordOf(change).projectId, taskKey: recordOf(change).key }],
  },
  listedByDefault: true,
  publicFields: ({ listKey, title }) => ({ list: listKey, title }),
  label: ({ key }, project) => `task ${quote(key)} in ${project}`,
  revert: undoChange,
  proposing: null,
  document: "OUTLINE",
  erase: eraseRows(tasks),
  nodeType: "Task",
});

function requireMayWriteProject(
  viewer: Viewer,
  { before, after }: Record<"before" | "after", ProjectRecord | null>,
): void {
  requireAbility(viewer, after ? "saveProjects" : "deleteProjects");
  if (after && after.quotaMb !== (before?.quotaMb ?? null)) requireAbility(viewer, "administer");
}

/** A deleted project comes back under its old id, which a newer project with its key doesn't have. */
async function checkKeysAreFree(changes: ChangeSet): Promise<void> {
  const created = ofKind(changes.all, "PROJECT").filter(({ before }) => !before);
  if (created.length === 0) return;
  const holders = await changes.findAll("PROJECT", { key: anyOf(created.map((it) => recordOf(it).key)) });
  const byKey = groupBy(holders, ({ key }) => key);
  await changes.findings.checkEach(created, ({ key }) => {
    if (byKey.get(key)?.length === 1) return [];
    throw new ReinsError(
      "KEY_TAKEN",
      `Another project has the key ${quote(key)} by now. Delete that one first.`,
    );
  });
}

function checkWorkingDirs(changes: ChangeSet): Promise<void> {
  const moved = ofKind(changes.requested, "LIST").filter(
    ({ before, after }) => (before?.workingDir ?? null) !== (after?.workingDir ?? null),
  );
  return checkNotReserved(
    changes,
    moved,
    "/workingDir",
    ({ key }) => `set, change or remove the working directory of list ${quote(key)}`,
  );
}
