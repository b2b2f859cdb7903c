import type { Scope } from "../client/resource.ts";

const SECTIONS = ["runs", "history", "catalog", "defaults", "profiles", "models", "tokens"] as const;

/** The first is shown where an address names none. */
export const TABS = {
  project: ["lists", "tasks", "agents", "profiles", "defaults", "runs", "history"],
  list: ["tasks", "defaults", "runs", "history"],
  task: ["settings", "runs", "history"],
} as const;

/** The explorer's tabs. It opens on the first. */
export const EXAMPLES = ["config", "origins", "agents", "history", "preview", "watch", "scratch"] as const;

export type Section = (typeof SECTIONS)[number] | "explorer";
export type Example = (typeof EXAMPLES)[number];
export type ScopeKind = keyof typeof TABS;
export type Tab = (typeof TABS)[ScopeKind][number];
/** A project, one of its lists or one of its tasks. */
export type ProjectScope = Scope & { project: string };
export type Route =
  | { page: (typeof SECTIONS)[number] | "projects" | "unknown" }
  | { page: "scope"; scope: ProjectScope; tab: Tab }
  | { page: "explorer"; example: Example };

export const HOME = "#/";
const UNKNOWN: Route = { page: "unknown" };

export function parseRoute(hash: string): Route {
  const [first, project, ...rest] = segmentsOf(hash) ?? ["?"];
  if (first === "explorer") return rest.length === 0 ? explorerRoute(project) : UNKNOWN;
  if (!project) {
    const page =
      first === undefined || first === "projects" ? "projects" : SECTIONS.find((it) => it === first);
    return page ? { page } : UNKNOWN;
  }
  if (first !== "projects") return UNKNOWN;

  const [part, key, ...inner] = rest;
  if (key && part === "lists") return scopeRoute({ project, list: key }, inner);
  if (key && part === "tasks") return scopeRoute({ project, task: key }, inner);
  return scopeRoute({ project }, rest);
}

export function kindOf({ list, task }: ProjectScope): ScopeKind {
  return task ? "task" : list ? "list" : "project";
}

export function keyOf({ project, list, task }: ProjectScope): string {
  return task ?? list ?? project;
}

export function sectionHref(section: Section): string {
  return HOME + section;
}

export function exampleHref(example: Example): string {
  return `${sectionHref("explorer")}/${example}`;
}

export function scopeHref({ project, list, task }: ProjectScope, tab?: Tab): string {
  const inner = task ? ["tasks", task] : list ? ["lists", list] : [];
  return HOME + ["projects", project, ...inner, ...(tab ? [tab] : [])].map(encodeKey).join("/");
}

/** Takes a token from `#token=…`, and removes it from the address bar and the history. */
export function takeTokenFromAddress(): string | undefined {
  const encoded = /^#token=(.+)$/.exec(location.hash)?.[1];
  if (!encoded) return undefined;
  history.replaceState(null, "", HOME);
  return decoded(encoded) ?? encoded;
}

function scopeRoute(scope: ProjectScope, [named, ...rest]: string[]): Route {
  const tabs: readonly Tab[] = TABS[kindOf(scope)];
  const tab = named === undefined ? tabs[0] : tabs.find((it) => it === named);
  return tab && rest.length === 0 ? { page: "scope", scope, tab } : UNKNOWN;
}

function explorerRoute(named: string = EXAMPLES[0]): Route {
  const example = EXAMPLES.find((it) => it === named);
  return example ? { page: "explorer", example } : UNKNOWN;
}

/** Also the punctuation that chat and mail programs leave off the end of a link. */
function encodeKey(key: string): string {
  return encodeURIComponent(key).replace(/[!'()*]|\.$/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
}

function segmentsOf(hash: string): string[] | undefined {
  const segments = hash.replace(/^#/, "").split("/").filter(Boolean).map(decoded);
  return segments.every((segment) => segment !== undefined) ? segments : undefined;
}

function decoded(text: string): string | undefined {
  try {
    return decodeURIComponent(text);
  } catch {
    return undefined;
  }
}
