import { isSnippetKey } from "@reins/prompt/includes";
import type { Scope } from "../client/resource.ts";
import type { RunFilterName } from "../elements/runs/filter-names.ts";

const SECTIONS = [
  "projects",
  "proposals",
  "runs",
  "history",
  "catalog",
  "defaults",
  "profiles",
  "snippets",
  "models",
  "review-rules",
  "tokens",
  "webhooks",
  "erasures",
] as const;

/** The first is shown where an address names none. */
export const TABS = {
  project: ["lists", "tasks", "agents", "profiles", "snippets", "defaults", "proposals", "runs", "history"],
  list: ["tasks", "defaults", "runs", "history"],
  task: ["settings", "runs", "history"],
} as const;

/** The tabs of a snippet's page. It opens on the first. */
export const SNIPPET_TABS = ["text", "history"] as const;

/** The explorer's tabs. It opens on the first. */
export const EXAMPLES = ["config", "origins", "agents", "history", "preview", "watch", "scratch"] as const;

export type Section = (typeof SECTIONS)[number] | "explorer";
export type Example = (typeof EXAMPLES)[number];
export type SnippetTab = (typeof SNIPPET_TABS)[number];
export type ScopeKind = keyof typeof TABS;
export type Tab = (typeof TABS)[ScopeKind][number];
/** A project, one of its lists or one of its tasks. */
export type ProjectScope = Scope & { project: string };
export type Route =
  | { page: (typeof SECTIONS)[number] | "overview" | "unknown" }
  | { page: "scope"; scope: ProjectScope; tab: Tab }
  | { page: "snippet"; key: string; tab: SnippetTab }
  | { page: "webhook"; key: string }
  | { page: "proposal"; number: string }
  | { page: "explorer"; example: Example };

export const HOME = "#/";
const UNKNOWN: Route = { page: "unknown" };

export function parseRoute(hash: string): Route {
  const [first, project, ...rest] = segmentsOf(pathOf(hash)) ?? ["?"];
  if (first === "explorer") return rest.length === 0 ? explorerRoute(project) : UNKNOWN;
  if (!project) {
    const page = first === undefined ? "overview" : SECTIONS.find((it) => it === first);
    return page ? { page } : UNKNOWN;
  }
  if (first === "snippets") return snippetRoute(project, rest);
  if (first === "webhooks") return rest.length === 0 ? { page: "webhook", key: project } : UNKNOWN;
  if (first === "proposals")
    return rest.length === 0 && /^\d+$/.test(project) ? { page: "proposal", number: project } : UNKNOWN;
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

export function snippetHref(key: string, tab: SnippetTab = "text"): string {
  return `${sectionHref("snippets")}/${encodeKey(key)}${tab === "text" ? "" : `/${tab}`}`;
}

export function webhookHref(key: string): string {
  return `${sectionHref("webhooks")}/${encodeKey(key)}`;
}

export function scopeHref({ project, list, task }: ProjectScope, tab?: Tab): string {
  const inner = task ? ["tasks", task] : list ? ["lists", list] : [];
  return HOME + ["projects", project, ...inner, ...(tab ? [tab] : [])].map(encodeKey).join("/");
}

/** The runs of all projects, narrowed by those filters that have a value. */
export function runsHref(filter: Partial<Record<RunFilterName, string | null>>): string {
  return Object.entries(filter).reduce(
    (hash, [name, value]) => withFilter(hash, name, value ?? ""),
    sectionHref("runs"),
  );
}

export function commitHref(revision: number): string {
  return withFilter(sectionHref("history"), "revision", String(revision));
}

export function actorHistoryHref(actorId: string): string {
  return withFilter(sectionHref("history"), "actorId", actorId);
}

/** An address without its filters, which follow a question mark. */
export function pathOf(hash: string): string {
  return hash.replace(/\?.*/s, "") || HOME;
}

export function filtersOf(hash: string): URLSearchParams {
  return new URLSearchParams(/\?.*/s.exec(hash)?.[0]);
}

/** An empty value takes the filter out. */
export function withFilter(hash: string, name: string, value: string): string {
  const filters = filtersOf(hash);
  if (value) filters.set(name, value);
  else filters.delete(name);
  return pathOf(hash) + (filters.size > 0 ? `?${filters.toString()}` : "");
}

/** The token of a link that ends in `#token=…`. */
export function tokenIn(hash: string): string | undefined {
  const encoded = /^#token=(.+)$/.exec(hash)?.[1];
  return encoded && (decoded(encoded) ?? encoded);
}

function scopeRoute(scope: ProjectScope, [named, ...rest]: string[]): Route {
  const tabs: readonly Tab[] = TABS[kindOf(scope)];
  const tab = named === undefined ? tabs[0] : tabs.find((it) => it === named);
  return tab && rest.length === 0 ? { page: "scope", scope, tab } : UNKNOWN;
}

function snippetRoute(key: string, [named = SNIPPET_TABS[0], ...rest]: string[]): Route {
  const tab = SNIPPET_TABS.find((it) => it === named);
  return tab && rest.length === 0 && isSnippetKey(key) ? { page: "snippet", key, tab } : UNKNOWN;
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
