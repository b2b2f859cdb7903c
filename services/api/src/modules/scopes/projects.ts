import { randomUUID } from "node:crypto";
import { and, eq } from "drizzle-orm";
import { quote, ReinsError } from "../../core/errors.ts";
import { checkKey, type Patch } from "../../core/input.ts";
import type { Page, PageArgs } from "../../core/page.ts";
import { displayName } from "../../core/record-fields.ts";
import type { ProjectRecord } from "../../core/records.ts";
import { matchesSearch } from "../../database/reading/search.ts";
import { tablePage } from "../../database/reading/table-page.ts";
import {
  checkExpectedRevision,
  checkUnused,
  write,
  type Deleted,
  type GuardedInput,
  type Written,
} from "../../features/write.ts";
import type { Context } from "../../graphql/context.ts";
import { findProject, findRecord, findToChange, inProjectsOf } from "../../log/lookups.ts";
import { overrides } from "../overrides/table.ts";
import { profiles } from "../profiles/table.ts";
import { endRuns, runningIn } from "../runs/running.ts";
import { runs } from "../runs/table.ts";
import { agentToggles } from "../switches/table.ts";
import { lists, projects, tasks } from "./table.ts";

export function getProject({ store, viewer }: Context, key: string): Promise<ProjectRecord | null> {
  return findProject(store.db, viewer, key);
}

/** The project that a record belongs to. */
export async function projectOf({ store }: Context, projectId: string): Promise<ProjectRecord> {
  const project = await findRecord(store.db, "PROJECT", projectId);
  if (!project) throw new ReinsError("NOT_FOUND", "This record's project has been deleted.");
  return project;
}

export function listProjects(
  { store, viewer }: Context,
  args: PageArgs & { search?: string | null },
): Promise<Page<ProjectRecord>> {
  const matching = matchesSearch(args.search, [projects.key, projects.name]);
  return tablePage(store.db, projects, "key", and(inProjectsOf(viewer, projects.id), matching), args);
}

export function saveProject(
  context: Context,
  input: GuardedInput & { key: string; name?: Patch<string> },
): Promise<Written<{ project: ProjectRecord }>> {
  return write(context, "administer", input, async (tx, changes) => {
    checkKey(input.key, "/key");
    const before = await findProject(tx, context.viewer, input.key);
    checkExpectedRevision(input, before, `Project ${quote(input.key)}`, { project: before });
    const name = displayName(input.name, before?.name, input.key);
    return {
      project: changes.put("PROJECT", before, { id: before?.id ?? randomUUID(), key: input.key, name }),
    };
  });
}

export function deleteProject(
  context: Context,
  input: GuardedInput & { key: string; force?: boolean | null },
): Promise<Deleted> {
  return write(context, "administer", input, async (tx, changes) => {
    const project = await findProject(tx, context.viewer, input.key);
    const subject = `Project ${quote(input.key)}`;
    checkExpectedRevision(input, project, subject);
    if (!project) return { deleted: false };

    if (!input.force) {
      const counts = {
        list: await tx.$count(lists, eq(lists.projectId, project.id)),
        task: await tx.$count(tasks, eq(tasks.projectId, project.id)),
        profile: await tx.$count(profiles, eq(profiles.projectId, project.id)),
        "running run": await tx.$count(runs, runningIn(project.id)),
      };
      checkUnused(
        counts,
        (found) => `${subject} still has ${found}. Pass force to delete it with all it holds.`,
      );
    }

    await endRuns(tx, changes, await findToChange(tx, "RUN", runningIn(project.id)), "CANCELLED");
    changes.remove("PROJECT", [project]);
    changes.remove("LIST", await findToChange(tx, "LIST", eq(lists.projectId, project.id)));
    changes.remove("TASK", await findToChange(tx, "TASK", eq(tasks.projectId, project.id)));
    changes.remove("OVERRIDE", await findToChange(tx, "OVERRIDE", eq(overrides.projectId, project.id)));
    changes.remove("PROFILE", await findToChange(tx, "PROFILE", eq(profiles.projectId, project.id)));
    changes.remove(
      "AGENT_TOGGLE",
      await findToChange(tx, "AGENT_TOGGLE", eq(agentToggles.projectId, project.id)),
    );
    return { deleted: true };
  });
}
