import type { Role } from "./generated/tokens.ts";

interface RoleOptions {
  /** What its `projects` are: all that it opens, or those that it has besides the ones that it creates. */
  projects: "limit" | "extra" | null;
  /** When it has `hidePrompts` unless somebody chooses. Null where it can't have that. */
  hidesPrompts: "always" | "ifLimited" | "ifChosen" | null;
}

/** What `createToken` takes with each role, in the order of the menus. */
export const ROLE_OPTIONS: Record<Role, RoleOptions> = {
  VIEWER: { projects: "limit", hidesPrompts: "ifLimited" },
  EDITOR: { projects: "limit", hidesPrompts: "ifLimited" },
  RUNNER: { projects: "limit", hidesPrompts: "ifChosen" },
  DEPLOYER: { projects: null, hidesPrompts: "ifChosen" },
  PROVISIONER: { projects: "extra", hidesPrompts: "always" },
  ADMIN: { projects: null, hidesPrompts: null },
};

export const ROLES = Object.keys(ROLE_OPTIONS) as Role[];
