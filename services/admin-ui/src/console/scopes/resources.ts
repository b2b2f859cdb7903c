import { allPages, type Page } from "../../client/paging.ts";
import { reaches, type Resource } from "../../client/resource.ts";
import { existing } from "../../client/unknown-scope.ts";
import type { PageRequest } from "../../ui/pager.ts";
import type { Link } from "../parts/page.ts";
import { placeHref, type Place } from "../routes.ts";
import {
  ContentsDocument,
  ProfileOwnersDocument,
  ProjectsDocument,
  TasksDocument,
  TrailDocument,
  type ProjectsQuery,
  type TasksQuery,
} from "./generated/scopes.ts";

export interface Entry extends Link {
  place: Place;
}

export type Entries<Extra = unknown> = Page<Entry & Extra> & { totalCount: number };
export type ProjectFacts = ProjectsQuery["projects"]["nodes"][number];
export type TaskFacts = NonNullable<TasksQuery["project"]>["tasks"]["nodes"][number];
/** A task that isn't stored has the revision 0. */
export type Step = Entry & { revision: number };
export type Contents = Record<"lists" | "tasks" | "profiles" | "running", number>;

const entry = (place: Place, name: string): Entry => ({ place, name, href: placeHref(place) });

/** Each user keeps its own page. Only the page of projects needs their sizes. */
export function projects(
  page: PageRequest,
  user: "page" | "sidebar" | "token",
): Resource<Entries<ProjectFacts>> {
  const withSizes = user === "page";
  return {
    key: ["consoleProjects", user],
    page,
    async load(send) {
      const { projects } = await send(ProjectsDocument, { ...page, withSizes });
      const nodes = projects.nodes.map((node) => ({ ...node, ...entry({ project: node.key }, node.name) }));
      return { ...projects, nodes };
    },
    affectedBy: ({ kind }) => kind === "PROJECT" || (withSizes && kind === "LIST"),
    // Counting again for every new task would keep a busy server busier.
    refreshEveryMs: withSizes ? 15_000 : undefined,
  };
}

export function tasksIn(
  { project, list }: Place,
  page: PageRequest & { locale: string },
): Resource<Entries<TaskFacts>> {
  return {
    key: ["consoleTasks", project, list],
    page,
    async load(send) {
      const answer = await send(TasksDocument, { project, list, ...page });
      const { tasks } = existing(answer.project, "project", project);
      const nodes = tasks.nodes.map((task) => ({
        ...task,
        ...entry({ project, task: task.key }, task.title ?? task.key),
      }));
      return { ...tasks, nodes };
    },
    affectedBy: ({ kind, projectKey }) => projectKey === project || (!projectKey && kind !== "RUN"),
    alsoFollows: ["RUN"],
  };
}

/** The way down to a place: its project, then its list and its task where it has them. */
export function trailTo(place: Place): Resource<Step[]> {
  const { project, list, task } = place;
  return {
    key: ["consoleTrail", project, list, task],
    async load(send) {
      const answer = await send(TrailDocument, { project, list, task, hasList: !!list, hasTask: !!task });
      const found = existing(answer.project, "project", project);
      const itsList = list ? existing(found.list ?? null, "list", list) : found.task?.list;
      const trail = [{ ...entry({ project }, found.name), revision: found.revision }];
      if (itsList)
        trail.push({ ...entry({ project, list: itsList.key }, itsList.name), revision: itsList.revision });
      if (task)
        trail.push({ ...entry(place, found.task?.title ?? task), revision: found.task?.revision ?? 0 });
      return trail;
    },
    affectedBy: (change) => reaches(change, place),
  };
}

/** What would be deleted with a project or a list. */
export function contentsOf({ project, list }: Place): Resource<Contents> {
  return {
    key: ["consoleContents", project, list],
    async load(send) {
      const answer = await send(ContentsDocument, { project, list });
      const { lists, tasks } = existing(answer.project, "project", project);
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
