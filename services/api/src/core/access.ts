import { ReinsError } from "./errors.ts";
import type { RecordKind, Role, TokenRecord } from "./records.ts";

/** Whoever a token stands for. The server's own admin token has no `id`. */
export type Viewer = Pick<TokenRecord, "name" | "role" | "projects" | "hidePrompts" | "expiresAt"> & {
  id: string | null;
};

export const ADMIN: Viewer = {
  id: null,
  name: "admin",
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
  edit: { role: "EDITOR", doing: "change profiles, overrides, switches, lists or tasks" },
  editGlobal: { role: "EDITOR", isGlobal: true, doing: "change the global override or global profiles" },
  run: { role: "RUNNER", doing: "start, renew or finish runs" },
  runGlobal: { role: "RUNNER", isGlobal: true, doing: "start a run without a project" },
  register: { role: "RUNNER", isGlobal: true, doing: "register blueprints or send heartbeats" },
  readSecrets: { role: "RUNNER", doing: "read secrets" },
  administer: { doing: "manage projects, tokens, locks, models or the catalog" },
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

/** A run without a project isn't global: it is someone else's conversation. */
export function seesRun(viewer: Viewer, { projectId }: { projectId: string | null }): boolean {
  return projectId === null ? viewer.projects === null : sees(viewer, projectId);
}

/** Equal for two viewers who read the same. It ends with a line break, and holds no other. */
export function rightsOf({ role, hidePrompts, projects }: Viewer): string {
  return `${role} ${hidePrompts} ${projects?.map(({ id }) => id).join() ?? "all"}\n`;
}

export function seesChange(viewer: Viewer, change: { kind: RecordKind; projectId: string | null }): boolean {
  if (change.kind === "TOKEN") return viewer.role === "ADMIN";
  return change.kind === "RUN" ? seesRun(viewer, change) : sees(viewer, change.projectId);
}
