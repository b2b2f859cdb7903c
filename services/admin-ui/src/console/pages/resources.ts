import type { Page } from "../../client/paging.ts";
import { reaches, type Resource, type Scope } from "../../client/resource.ts";
import { existing } from "../../client/unknown-scope.ts";
import {
  CatalogProblemsDocument,
  ListsDocument,
  PlaceDocument,
  ProjectsDocument,
  TasksDocument,
  type CatalogProblemsQuery,
  type RunsWithFragment,
} from "./generated/pages.ts";
import type { PageRequest } from "../../ui/pager.ts";
import { hrefOf } from "../routes.ts";

/** A project, list or task as a link. */
export interface Entry {
  key: string;
  name: string;
  href: string;
  effectiveConfig?: RunsWithFragment;
}

export type Entries = Page<Entry> & { totalCount: number };

export function projects(page: PageRequest, purpose = "page"): Resource<Entries> {
  return {
    key: ["projects", purpose],
    page,
    async load(send) {
      const { projects } = await send(ProjectsDocument, page);
      return {
        ...projects,
        nodes: projects.nodes.map((node) => ({ ...node, href: hrefOf({ project: node.key }) })),
      };
    },
    affectedBy: ({ kind }) => kind === "PROJECT",
  };
}

export function lists(project: string, page: PageRequest, purpose = "page"): Resource<Entries> {
  return {
    key: ["lists", project, purpose],
    page,
    async load(send) {
      const { first, after } = page;
      const { lists } = existing(
        (await send(ListsDocument, { project, first, after })).project,
        "project",
        project,
      );
      return {
        ...lists,
        nodes: lists.nodes.map((node) => ({ ...node, href: hrefOf({ project, list: node.key }) })),
      };
    },
    affectedBy: (change) => reaches({ ...change, listKey: null }, { project }),
  };
}

export function tasks(project: string, list: string, page: PageRequest): Resource<Entries> {
  return {
    key: ["tasks", project, list],
    page,
    async load(send) {
      const { first, after } = page;
      const answer = await send(TasksDocument, { project, list, first, after });
      const { tasks } = existing(answer.project, "project", project);
      const nodes = tasks.nodes.map(({ key, title, effectiveConfig }) => ({
        key,
        name: title ?? key,
        href: hrefOf({ project, task: key }),
        effectiveConfig,
      }));
      return { ...tasks, nodes };
    },
    affectedBy: ({ projectKey }) => !projectKey || projectKey === project,
  };
}

/** The way down to a scope: its project, then its list and its task where it has them. */
export function trailTo(scope: Scope & { project: string }): Resource<Entry[]> {
  const { project, list, task } = scope;
  return {
    key: ["trail", project, list, task],
    async load(send) {
      const answer = await send(PlaceDocument, { project, list, task, hasList: !!list, hasTask: !!task });
      const found = existing(answer.project, "project", project);
      const foundList = list ? existing(found.list ?? null, "list", list) : found.task?.list;
      const trail = [{ key: project, name: found.name, href: hrefOf({ project }) }];
      if (foundList) trail.push({ ...foundList, href: hrefOf({ project, list: foundList.key }) });
      if (task) trail.push({ key: task, name: found.task?.title ?? task, href: hrefOf(scope) });
      return trail;
    },
    affectedBy: (change) => reaches(change, scope),
  };
}

export const catalogProblems: Resource<CatalogProblemsQuery["catalogProblems"]> = {
  key: ["catalogProblems"],
  load: async (send) => (await send(CatalogProblemsDocument, {})).catalogProblems,
  affectedBy: ({ kind }) => kind === "BLUEPRINT",
  // A new file that doesn't load changes no record, so nothing announces it.
  refreshEveryMs: 5_000,
};
