import type { Values } from "@reins/settings";
import { ReinsError } from "../../core/errors.ts";
import type { Patch } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import { isAnyOf } from "../../database/bulk.ts";
import { findToChange, inProjectsOf, requireProject } from "../../log/lookups.ts";
import { projects as projectsTable, tasks as tasksTable } from "../scopes/table.ts";
import type { Context } from "../../graphql/context.ts";
import { storedRecords } from "./stored-records.ts";
import { writeDocument } from "./write-document.ts";

/** One project alone, or the global scope with every project that the caller sees, as of one revision. */
export function exportConfig(
  { store, viewer }: Context,
  { project, withoutTasks }: { project?: Patch<string>; withoutTasks?: Patch<boolean> },
): Promise<Values> {
  return store.reader.inSnapshot(async (tx) => {
    const projects =
      project == null
        ? await tx.select().from(projectsTable).where(inProjectsOf(viewer, projectsTable.id))
        : [await requireProject(tx, viewer, project)];
    const projectIds = projects.map(({ id }) => id);
    const tasks = withoutTasks
      ? []
      : await findToChange(tx, "TASK", isAnyOf(tasksTable.projectId, projectIds));
    if (tasks.length > LIMITS.recordsInCommit) {
      const message = `This export is over the limit of ${LIMITS.recordsInCommit.toLocaleString("en")} tasks. Export one project at a time, or without tasks.`;
      throw new ReinsError("LIMIT_EXCEEDED", message);
    }
    // The global profiles are read in any case, since a project's overrides may choose them.
    const stored = await storedRecords(tx, { global: true, projectIds, tasks: !withoutTasks });
    return writeDocument(
      viewer,
      { ...stored, PROJECT: projects, TASK: tasks },
      { global: project == null, tasks: !withoutTasks },
    );
  });
}
