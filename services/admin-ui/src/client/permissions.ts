import type { Role } from "./generated/changes.ts";

// What each role may do. The server decides: these only keep the interface from offering what it would refuse.

type Ability = "read" | "edit" | "deploy" | "administer";

/** A `View`, which has no viewer until its token has been checked. */
interface HasViewer {
  viewer?: { role: Role; projects: string[] | null };
}

/** A new role in the schema doesn't compile until it is here. */
const ABILITIES: Record<Role, Ability[]> = {
  PROVISIONER: [],
  VIEWER: ["read"],
  RUNNER: ["read"],
  EDITOR: ["read", "edit"],
  DEPLOYER: ["read", "edit", "deploy"],
  ADMIN: ["read", "edit", "deploy", "administer"],
};

function has({ viewer }: HasViewer, ability: Ability): boolean {
  // A role that only a newer server knows may read.
  return !!viewer && (ABILITIES[viewer.role] ?? ["read"]).includes(ability);
}

export const canRead = (view: HasViewer): boolean => has(view, "read");

/** Profiles, overrides, snippets, switches, lists and tasks. */
export const canEdit = (view: HasViewer): boolean => has(view, "edit");

export const canEditGlobally = (view: HasViewer): boolean => canEdit(view) && !view.viewer?.projects;

/** Creating and renaming projects, and bringing back deleted projects and agent files. */
export const canDeploy = (view: HasViewer): boolean => has(view, "deploy");

/** Deleting projects, and locks, allowed models, prices, tokens and erasing. */
export const canAdminister = (view: HasViewer): boolean => has(view, "administer");
