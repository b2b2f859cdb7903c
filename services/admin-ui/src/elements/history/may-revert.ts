import type { View } from "../../base/view.ts";
import { kindsWith } from "../../client/kinds.ts";
import { canAdminister, canDeploy } from "../../client/permissions.ts";
import type { Resource } from "../../client/resource.ts";
import type { ActorKind, LoggedFragment as Change } from "./generated/history.ts";
import { AgentSourceDocument } from "./generated/may-revert.ts";

/** A commit, or the proposal that one released. */
interface Revertible {
  changes: { nodes: Change[] };
  actorKind?: ActorKind | null;
}

const ADMIN_KINDS = kindsWith("needsAdminToRevert");

/** No button for what the server is sure to refuse. The preview says why it refuses anything else. */
export function mayRevert(view: View, { changes, actorKind }: Revertible): boolean {
  // A revert leaves proposals and trials as they are.
  const nodes = changes.nodes.filter(({ kind }) => kind !== "PROPOSAL" && kind !== "TRIAL");
  const isFinal =
    nodes.some(({ kind }) => kind === "ERASURE" || kind === "WEBHOOK") ||
    nodes.every(({ kind }) => kind === "RUN");
  return !view.readonly && !isFinal && nodes.every((change) => mayUndo(view, change, actorKind));
}

function mayUndo(view: View, change: Change, actorKind: Revertible["actorKind"]): boolean {
  const { kind, action, projectKey, differences } = change;
  if (kind === "BLUEPRINT") {
    if (!canDeploy(view)) return false;
    // Only a pushed file stays as it is put. The server follows its own files, and a code agent its workers.
    const isPushed = (): boolean => view.read(isCodeAgent(change.blueprintKey ?? "")).data === false;
    return action === "DELETED" || (actorKind !== "SERVER" && isPushed());
  }
  if (canAdminister(view)) return true;
  // Undoing a project's creation deletes it.
  if (kind === "PROJECT") return action !== "CREATED" && canDeploy(view);
  if (differences.some(({ path }) => path === "/allowedModels")) return false;
  return !ADMIN_KINDS.includes(kind) && !(view.viewer?.projects && !projectKey);
}

function isCodeAgent(key: string): Resource<boolean> {
  return {
    key: ["isCodeAgent", key],
    load: async (send) => (await send(AgentSourceDocument, { key })).blueprint?.source === "CODE",
    affectedBy: ({ kind, blueprintKey }) => kind === "BLUEPRINT" && blueprintKey === key,
  };
}
