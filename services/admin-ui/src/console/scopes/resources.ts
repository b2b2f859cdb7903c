import { allPages, type Page } from "../../client/paging.ts";
import { ReinsError } from "../../client/request.ts";
import { affectsScope, type Resource } from "../../client/resource.ts";
import { requireFound } from "../../client/unknown-scope.ts";
import type { PageRequest } from "../../ui/pager.ts";
import type { Impact } from "../parts/impact-section.ts";
import type { Link } from "../parts/page.ts";
import { accepted } from "../parts/write.ts";
import { scopeHref, type ProjectScope } from "../routes.ts";
import {
  ContentsDocument,
  LastChangeDocument,
  ListNamesDocument,
  PreviewMoveDocument,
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
export type ListName = Record<"key" | "name", string>;
/** `list` is a task's. */
export type StoredScope = PathStep & { list?: ListName };
export type Contents = Record<"lists" | "tasks" | "profiles" | "running", number>;

const link = (scope: ProjectScope, name: string): ScopeLink => ({ scope, name, href: scopeHref(scope) });

/** Each user keeps its own page. Only the page of projects needs their sizes. */
export function projects(page: PageRequest, usedBy: "page" | "sidebar"): Resource<ScopeLinks<ProjectRow>> {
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

/** For the sidebar. The page of projects reaches the rest. */
export const firstProjects = projects({ first: 8, after: null, search: null }, "sidebar");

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

/** Tells a project or a task that was deleted from one that was never stored. Only the history knows. */
export function wasDeleted({ project, task }: ProjectScope): Resource<boolean> {
  const kind = task ? "TASK" : "PROJECT";
  return {
    key: ["consoleWasDeleted", project, task],
    async load(send) {
      try {
        const { history } = await send(LastChangeDocument, { project, task, kind });
        return !!history.nodes[0]?.counts[0]?.deleted;
      } catch (error) {
        if (ReinsError.from(error).code === "NOT_FOUND") return false;
        throw error;
      }
    },
    affectedBy: (change) => change.kind === kind && affectsScope(change, { project, task }),
  };
}

/** The record that a dialog is about. False once it is deleted: a reader would take null for no answer yet. */
export function storedScope(scope: ProjectScope): Resource<StoredScope | false> {
  const path = pathTo(scope);
  return {
    ...path,
    key: ["consoleStoredScope", ...path.key],
    async load(send) {
      const steps = await path.load(send).catch((error) => {
        if (ReinsError.from(error).code === "NOT_FOUND") return [];
        throw error;
      });
      const [own, parent] = steps.toReversed();
      if (!own?.revision) return false;
      return { ...own, list: parent?.scope.list ? { key: parent.scope.list, name: parent.name } : undefined };
    },
  };
}

export function listNames(project: string): Resource<ListName[]> {
  return {
    key: ["consoleListNames", project],
    load: (send) =>
      allPages(async (after) => (await send(ListNamesDocument, { project, after })).project?.lists),
    affectedBy: ({ kind, projectKey }) => kind === "LIST" && projectKey === project,
  };
}

/** A dry run. With `list` in its key, the preview of one choice is never shown for another. */
export function movePreview(project: string, task: string, list: string | null): Resource<Impact> {
  return {
    key: ["consoleMove", project, task, list],
    async load(send) {
      const { impact } = accepted(await send(PreviewMoveDocument, { project, key: task, list })).result;
      // Another agent's whole prompt would push the model and the rest out of view.
      for (const { differences } of impact?.targets ?? [])
        differences.sort((a, b) => Number(a.path === "/basePrompt") - Number(b.path === "/basePrompt"));
      return impact;
    },
    affectedBy: (change) => affectsScope(change, { project, task }),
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

/** What would be deleted with a project, a list or a task. */
export function contentsOf({ project, list, task }: ProjectScope): Resource<Contents> {
  return {
    key: ["consoleContents", project, list, task],
    async load(send) {
      const answer = await send(ContentsDocument, { project, list, task });
      const { lists, tasks } = requireFound(answer.project, "project", project);
      const inEither = { tasks: tasks.totalCount, running: answer.runs.totalCount };
      if (task) return { lists: 0, profiles: 0, ...inEither, tasks: 0 };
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
