import { ADMIN_ACTOR_ID } from "./actor.ts";
import { ReinsError } from "./errors.ts";
import type { LayerRecord, ProjectRecord } from "./records.ts";

export type Role = "ADMIN" | "EDITOR" | "VIEWER" | "RUNNER" | "DEPLOYER" | "PROVISIONER";

export type NamedProject = Pick<ProjectRecord, "id" | "key">;

/** Whoever a token stands for. */
export interface Viewer {
  /** Null for the server's own admin token. */
  id: string | null;
  /** The id of the first of the tokens that have replaced one another, which is mostly its own. */
  lineageId: string;
  /** The same for all the tokens of one person. */
  actorId: string;
  name: string;
  /** The host's own id of whoever holds the token. */
  person: string | null;
  role: Role;
  /** Null opens all. The id decides, so a new project under an old key stays closed. */
  projects: NamedProject[] | null;
  /** A PROVISIONER's projects, besides those that it made. It opens none, so they aren't in `projects`. */
  managedProjects: NamedProject[] | null;
  hidePrompts: boolean;
  /** In milliseconds since 1970. */
  expiresAt: number | null;
}

export const ADMIN: Viewer = {
  id: null,
  lineageId: "admin",
  actorId: ADMIN_ACTOR_ID,
  name: "admin",
  person: null,
  role: "ADMIN",
  projects: null,
  managedProjects: null,
  hidePrompts: false,
  expiresAt: null,
};

interface Rule {
  /** Besides ADMIN. */
  roles: Role[];
  /** Reaches beyond one project, so a token limited to projects can't. */
  isGlobal?: boolean;
  doing: string;
  remedy?: string;
}

const RULES = {
  read: {
    roles: ["VIEWER", "RUNNER", "EDITOR", "DEPLOYER"],
    doing: "read anything but its projects' keys and names, and its tokens",
  },
  edit: {
    roles: ["EDITOR", "DEPLOYER"],
    doing: "change profiles, overrides, snippets, switches, lists, tasks or proposals",
  },
  editGlobal: {
    roles: ["EDITOR", "DEPLOYER"],
    isGlobal: true,
    doing: "change the global override, global profiles or global snippets",
  },
  proposeGlobally: {
    roles: ["EDITOR", "DEPLOYER"],
    isGlobal: true,
    doing: "make a proposal without a project",
  },
  force: { roles: [], doing: "force a release" },
  run: { roles: ["RUNNER"], doing: "start, renew, finish, record or score runs" },
  runGlobal: { roles: ["RUNNER"], isGlobal: true, doing: "start or record a run without a project" },
  register: { roles: ["RUNNER"], isGlobal: true, doing: "register code agents or send heartbeats" },
  push: {
    roles: ["DEPLOYER"],
    doing: "push, replace or delete agent files",
    remedy: "Give CI a token with the role DEPLOYER.",
  },
  dropCodeAgents: { roles: [], doing: "delete a code agent, or put a file in its place" },
  readSecrets: { roles: ["RUNNER"], doing: "read secrets" },
  saveProjects: { roles: ["DEPLOYER", "PROVISIONER"], doing: "create or rename projects" },
  deleteProjects: { roles: ["PROVISIONER"], doing: "delete projects" },
  manageTokens: { roles: ["PROVISIONER"], doing: "list, make or revoke tokens" },
  administer: { roles: [], doing: "manage quotas, models, review rules, webhooks or erasures" },
} satisfies Record<string, Rule>;

export type Ability = keyof typeof RULES;

const ANY_OF = new Intl.ListFormat("en-GB", { type: "disjunction" });

export function hasAbility({ role, projects }: Viewer, ability: Ability): boolean {
  const { roles, isGlobal }: Rule = RULES[ability];
  return role === "ADMIN" || (roles.includes(role) && !(isGlobal && projects));
}

export function requireAbility(viewer: Viewer, ability: Ability): void {
  if (hasAbility(viewer, ability)) return;
  const { roles, doing, remedy }: Rule = RULES[ability];
  if (roles.includes(viewer.role)) throw forbidden(`A token that is limited to projects can't ${doing}.`);
  const needed = `That takes ${ANY_OF.format([...roles, "ADMIN"])}.${remedy ? ` ${remedy}` : ""}`;
  throw forbidden(`A token with the role ${viewer.role} can't ${doing}. ${needed}`);
}

export function unauthenticated(message: string): ReinsError {
  return new ReinsError("UNAUTHENTICATED", message);
}

export function forbidden(message: string, path: string | null = null): ReinsError {
  return new ReinsError("FORBIDDEN", message, path);
}

/** Null stands for what is global. What a viewer doesn't see must seem not to exist. */
export function sees({ role, projects }: Viewer, projectId: string | null): boolean {
  if (role === "PROVISIONER") return false;
  return projectId === null || (projects?.some(({ id }) => id === projectId) ?? true);
}

/** Whether the viewer is a PROVISIONER that acts on this project. */
export function provisions({ role, lineageId, managedProjects }: Viewer, project: ProjectRecord): boolean {
  if (role !== "PROVISIONER") return false;
  return project.provisionerId === lineageId || (managedProjects ?? []).some(({ id }) => id === project.id);
}

/** Equal for two viewers who read the same. It ends with a line break, and holds no other. */
export function rightsOf({ role, hidePrompts, projects }: Viewer): string {
  return `${role} ${hidePrompts} ${projects?.map(({ id }) => id).join() ?? "all"}\n`;
}

/** The right to change an override or a profile. */
export function requireMayEditLayer(
  viewer: Viewer,
  { before, after }: Record<"before" | "after", LayerRecord | null>,
): void {
  const isGlobal = (after ?? before)?.projectId === null;
  requireAbility(viewer, isGlobal ? "editGlobal" : "edit");
  if (isGlobal && viewer.hidePrompts && (before?.instructions ?? null) !== (after?.instructions ?? null))
    throw forbidden("This token can't read global instructions, so it can't change them.", "/instructions");
}
