import { allPages, type Page } from "../../client/paging.ts";
import { affectsScope, type Resource } from "../../client/resource.ts";
import { requireFound } from "../../client/unknown-scope.ts";
import type { PageRequest } from "../../ui/pager.ts";
import type { Link } from "../parts/page.ts";
import { scopeHref, type ProjectScope } from "../routes.ts";
import {
  ContentsDocument,
  ProfileOwnersDocument,
  ProjectsDocument,
  ProjectStorageDocument,
  TasksDocument,
  ScopePathDocument,
  type ProjectsQuery,
  type TasksQuery,
} from "./generated/scopes.ts";

export interface ScopeLink extends Link {
  scope: ProjectScope;
}

export type ScopeLinks<Extra = unknown> = Page<ScopeLink & Extra> & { totalCount: number };
export type ProjectRow = ProjectsQuery["projects"]["nodes"][number];
export type TaskRow = NonNullable<TasksQuery["project"]>["tasks"]["nodes"][number];
/** A task that isn't stored has the revision 0. */
export type PathStep = ScopeLink & { revision: number };
export type Contents = Record<"lists" | "tasks" | "profiles" | "running", number>;

const link = (scope: ProjectScope, name: string): ScopeLink => ({ scope, name, href: scopeHref(scope) });

/** Each user keeps its own page. Only the page of projects needs their sizes. */
export function projects(
  page: PageRequest,
  usedBy: "page" | "sidebar" | "token",
): Resource<ScopeLinks<ProjectRow>> {
  const withSizes = usedBy === "page";
  return {
    key: ["consoleProjects", usedBy],
    page,
    async load(send) {
      const { projects } = await send(ProjectsDocument, { ...page, withSizes });
      const nodes = projects.nodes.map((node) => ({ ...node, ...link({ project: node.key }, node.name) }));
      return { ...projects, nodes };
    },
    affectedBy: ({ kind }) => kind === "PROJECT" || (withSizes && kind === "LIST"),
    // Counting again for every new task would keep a busy server busier.
    refreshEveryMs: withSizes ? 15_000 : undefined,
  };
}

export function tasksIn(
  { project, list }: ProjectScope,
  page: PageRequest & { locale: string },
): Resource<ScopeLinks<TaskRow>> {
  return {
    key: ["consoleTasks", project, list],
    page,
    async load(send) {
      const answer = await send(TasksDocument, { project, list, ...page });
      const { tasks } = requireFound(answer.project, "project", project);
      const nodes = tasks.nodes.map((task) => ({
        ...task,
        ...link({ project, task: task.key }, task.title ?? task.key),
      }));
      return { ...tasks, nodes };
    },
    affectedBy: ({ kind, projectKey }) => projectKey === project || (!projectKey && kind !== "RUN"),
    alsoFollows: ["RUN"],
  };
}

/** The way down to a place: its project, then its list and its task where it has them. */
export function pathTo(scope: ProjectScope): Resource<PathStep[]> {
  const { project, list, task } = scope;
  return {
    key: ["consoleScopePath", project, list, task],
    async load(send) {
      const answer = await send(ScopePathDocument, { project, list, task, hasList: !!list, hasTask: !!task });
      const found = requireFound(answer.project, "project", project);
      const itsList = list ? requireFound(found.list ?? null, "list", list) : found.task?.list;
      const path = [{ ...link({ project }, found.name), revision: found.revision }];
      if (itsList)
        path.push({ ...link({ project, list: itsList.key }, itsList.name), revision: itsList.revision });
      if (task) path.push({ ...link(scope, found.task?.title ?? task), revision: found.task?.revision ?? 0 });
      return path;
    },
    affectedBy: (change) => affectsScope(change, scope),
  };
}

/** What limited tokens have stored in a project, and may store. */
export function storageOf(project: string): Resource<Record<"usedBytes" | "allowedBytes", number> | null> {
  return {
    key: ["consoleStorage", project],
    load: async (send) => (await send(ProjectStorageDocument, { project })).project?.storage ?? null,
    affectedBy: ({ kind, projectKey }) => kind === "PROJECT" && projectKey === project,
    // Any write may add to it, and a figure that is a little old will do.
    refreshEveryMs: 15_000,
  };
}

/** What would be deleted with a project or a list. */
export function contentsOf({ project, list }: ProjectScope): Resource<Contents> {
  return {
    key: ["consoleContents", project, list],
    async load(send) {
      const answer = await send(ContentsDocument, { project, list });
      const { lists, tasks } = requireFound(answer.project, "project", project);
      const inEither = { tasks: tasks.totalCount, running: answer.runs.totalCount };
      if (list) return { lists: 0, profiles: 0, ...inEither };

      const profiles = await allPages(
        async (after) => (await send(ProfileOwnersDocument, { project, after })).profiles,
      );
      return { lists: lists.totalCount, profiles: profiles.filter((it) => it.project).length, ...inEither };
    },
    affectedBy: ({ projectKey }) => projectKey === project,
    alsoFollows: ["RUN"],
  };
}
