import type { View } from "../../base/view.ts";
import { kindsWith } from "../../client/kinds.ts";
import { canAdminister, canDeploy } from "../../client/permissions.ts";
import type { LoggedFragment as Change } from "./generated/history.ts";
import type { Commit } from "./resources.ts";

const ADMIN_KINDS = kindsWith("needsAdminToRevert");

/** No button for what the server is sure to refuse. The preview says why it refuses anything else. */
export function mayRevert(view: View, { changes: { nodes } }: Commit): boolean {
  const isFinal =
    nodes.some(({ kind }) => kind === "ERASURE" || kind === "WEBHOOK") ||
    nodes.every(({ kind }) => kind === "RUN");
  return !view.readonly && !isFinal && nodes.every((change) => mayUndo(view, change));
}

function mayUndo(view: View, { kind, action, projectKey, differences }: Change): boolean {
  if (kind === "BLUEPRINT") return canDeploy(view);
  if (canAdminister(view)) return true;
  // Undoing a project's creation deletes it.
  if (kind === "PROJECT") return action !== "CREATED" && canDeploy(view);
  if (differences.some(({ path }) => path === "/allowedModels")) return false;
  return !ADMIN_KINDS.includes(kind) && !(view.viewer?.projects && !projectKey);
}
