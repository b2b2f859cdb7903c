import { ReinsError } from "./errors.ts";
import type { LayerRecord } from "./records.ts";

export type Role = "ADMIN" | "EDITOR" | "VIEWER" | "RUNNER";

/** Whoever a token stands for. */
export interface Viewer {
  /** Null for the server's own admin token. */
  id: string | null;
  /** The same for all the tokens of one person. */
  actorId: string;
  name: string;
  /** The host's own id of whoever holds the token. */
  person: string | null;
  role: Role;
  /** Null opens all. The id decides, so a new project under an old key stays closed. */
  projects: { id: string; key: string }[] | null;
  hidePrompts: boolean;
  /** In milliseconds since 1970. */
  expiresAt: number | null;
}

export const ADMIN: Viewer = {
  id: null,
  actorId: "admin",
  name: "admin",
  person: null,
  role: "ADMIN",
  projects: null,
  hidePrompts: false,
  expiresAt: null,
};

interface Rule {
  /** Besides ADMIN. */
  role?: Role;
  /** Reaches beyond one project, so a token limited to projects can't. */
  isGlobal?: boolean;
  doing: string;
}

const RULES = {
  edit: { role: "EDITOR", doing: "change profiles, overrides, snippets, switches, lists or tasks" },
  editGlobal: {
    role: "EDITOR",
    isGlobal: true,
    doing: "change the global override, global profiles or global snippets",
  },
  run: { role: "RUNNER", doing: "start, renew, finish, record or score runs" },
  runGlobal: { role: "RUNNER", isGlobal: true, doing: "start or record a run without a project" },
  register: { role: "RUNNER", isGlobal: true, doing: "register blueprints or send heartbeats" },
  readSecrets: { role: "RUNNER", doing: "read secrets" },
  administer: { doing: "manage projects, tokens, locks, models, erasures or the catalog" },
} satisfies Record<string, Rule>;

export type Ability = keyof typeof RULES;

export function requireAbility(viewer: Viewer, ability: Ability): void {
  if (viewer.role === "ADMIN") return;
  const { role, isGlobal, doing }: Rule = RULES[ability];
  if (viewer.role !== role) {
    const needed = role ? `${role} or ADMIN` : "ADMIN";
    throw forbidden(`A token with the role ${viewer.role} can't ${doing}. That takes ${needed}.`);
  }
  if (isGlobal && viewer.projects) throw forbidden(`A token that is limited to projects can't ${doing}.`);
}

export function forbidden(message: string, path: string | null = null): ReinsError {
  return new ReinsError("FORBIDDEN", message, path);
}

/** Null stands for what is global, which everyone sees. What a viewer doesn't see must seem not to exist. */
export function sees({ projects }: Viewer, projectId: string | null): boolean {
  return projectId === null || (projects?.some(({ id }) => id === projectId) ?? true);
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
