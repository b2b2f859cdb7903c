import type { Scope } from "../client/resource.ts";

export type ProjectTab = "lists" | "agents" | "defaults";

export type Route =
  | { page: "home" | "defaults" | "problems" | "unknown" }
  | { page: "project"; project: string; tab: ProjectTab }
  | { page: "list"; project: string; list: string }
  | { page: "task"; project: string; task: string };

export function parseRoute(hash: string): Route {
  const [section, project, part = "lists", key, ...rest] = segmentsOf(hash) ?? ["?"];
  if (!section) return { page: "home" };
  if (!project && (section === "defaults" || section === "problems")) return { page: section };
  if (section === "projects" && project && rest.length === 0) {
    if (key && part === "lists") return { page: "list", project, list: key };
    if (key && part === "tasks") return { page: "task", project, task: key };
    if (!key && (part === "lists" || part === "agents" || part === "defaults")) {
      return { page: "project", project, tab: part };
    }
  }
  return { page: "unknown" };
}

export function href(...segments: string[]): string {
  return `#/${segments.map(encodeURIComponent).join("/")}`;
}

export function hrefOf({ project, list, task }: Scope): string {
  if (!project) return href("defaults");
  if (task) return href("projects", project, "tasks", task);
  return list ? href("projects", project, "lists", list) : href("projects", project);
}

function segmentsOf(hash: string): string[] | undefined {
  try {
    return hash.replace(/^#/, "").split("/").filter(Boolean).map(decodeURIComponent);
  } catch {
    return undefined;
  }
}
