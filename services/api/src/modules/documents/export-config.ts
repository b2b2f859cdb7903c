import type { Values } from "@reins/settings";
import { ReinsError } from "../../core/errors.ts";
import type { Patch } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import type { Context } from "../../graphql/context.ts";
import { anyOf } from "../../log/filter.ts";
import { RecordReader } from "../../log/record-reader.ts";
import { requireProject, visibleProjects } from "../scopes/lookups.ts";
import { storedRecords } from "./stored-records.ts";
import { writeDocument } from "./write-document.ts";

/** One project alone, or the global scope with every project that the caller sees, as of one revision. */
export function exportConfig(
  { store, viewer }: Context,
  { project, withoutTasks }: { project?: Patch<string>; withoutTasks?: Patch<boolean> },
): Promise<Values> {
  return store.reader.inSnapshot(async (tx) => {
    const records = new RecordReader(store, tx);
    const projects =
      project == null
        ? await records.findAll("PROJECT", visibleProjects(viewer))
        : [await requireProject(records, viewer, project)];
    const projectIds = projects.map(({ id }) => id);
    const tasks = withoutTasks
      ? []
      : await records.findAll("TASK", { projectId: anyOf(projectIds) }, LIMITS.recordsInCommit + 1);
    if (tasks.length > LIMITS.recordsInCommit) {
      const message = `This export is over the limit of ${LIMITS.recordsInCommit.toLocaleString("en")} tasks. Export one project at a time, or without tasks.`;
      throw new ReinsError("LIMIT_EXCEEDED", message);
    }
    // The global profiles are read in any case, since a project's overrides may choose them.
    const stored = await storedRecords(records, { global: true, projectIds, tasks: !withoutTasks });
    return writeDocument(
      store.kinds,
      viewer,
      { ...stored, PROJECT: projects, TASK: tasks },
      { global: project == null, tasks: !withoutTasks },
    );
  });
}
