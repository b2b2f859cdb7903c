import { quote, ReinsError } from "../../core/errors.ts";
import { idInProject } from "../../core/ids.ts";
import { anyOf } from "../../log/filter.ts";
import type { Link, Reference } from "../../log/kind.ts";

// The references of records that lie in a project, a list or a task. By default, they go when it is deleted.
// `noun` names such a record, as in "a profile".

type InProject = { projectId: string | null };

export function inProject(noun: string): Reference<InProject, "PROJECT"> {
  const missing = (): ReinsError =>
    new ReinsError("NOT_FOUND", "Its project is gone. Revert that deletion first.");
  return {
    to: "PROJECT",
    linksOf: ({ projectId }) => (projectId === null ? [] : [{ ids: [projectId], missing }]),
    filter: (projects) => ({ projectId: anyOf(projects.map(({ id }) => id)) }),
    inUse: () => hasGained(noun, "deleteProject"),
    onDelete: "DELETE",
    unless: "ERASED_PROJECT",
  };
}

export function inList(noun: string): Reference<InProject & { listKey: string | null }, "LIST"> {
  return {
    to: "LIST",
    linksOf: ({ projectId, listKey }) =>
      linkTo(
        projectId,
        listKey,
        (key) => new ReinsError("NOT_FOUND", `List ${quote(key)} doesn't exist. Create it first.`, "/list"),
      ),
    filter: (lists) => ({
      projectId: anyOf(lists.map((it) => it.projectId)),
      listKey: anyOf(lists.map((it) => it.key)),
    }),
    inUse: () => hasGained(noun, "deleteList"),
    onDelete: "DELETE",
  };
}

export function inTask(noun: string): Reference<InProject & { taskKey: string | null }, "TASK"> {
  return {
    to: "TASK",
    linksOf: ({ projectId, taskKey }) =>
      linkTo(
        projectId,
        taskKey,
        () => new ReinsError("NOT_FOUND", "The task is gone. Revert that deletion first."),
      ),
    filter: (tasks) => ({
      projectId: anyOf(tasks.map((it) => it.projectId)),
      taskKey: anyOf(tasks.map((it) => it.key)),
    }),
    inUse: () => hasGained(noun, "deleteTask"),
    onDelete: "DELETE",
  };
}

function linkTo(projectId: string | null, key: string | null, missing: (key: string) => ReinsError): Link[] {
  return projectId === null || key === null
    ? []
    : [{ ids: [idInProject(projectId, key)], missing: () => missing(key) }];
}

function hasGained(noun: string, mutation: string): ReinsError {
  return new ReinsError(
    "IN_USE",
    `It would be deleted, but has gained ${noun} since. Revert that first, or use ${mutation}.`,
  );
}
