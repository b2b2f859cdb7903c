import { sees, seesRun, type Viewer } from "../../core/access.ts";
import { ID_SEPARATOR } from "../../core/ids.ts";
import { decodeOpaque, encodeOpaque } from "../../core/opaque.ts";
import { findRecord } from "../../log/lookups.ts";
import type { Context } from "../../graphql/context.ts";
import { findBlueprint } from "../blueprints/find-blueprint.ts";

const RECORD_KINDS = {
  Blueprint: "BLUEPRINT",
  Profile: "PROFILE",
  Project: "PROJECT",
  TaskList: "LIST",
  Task: "TASK",
  Run: "RUN",
  Token: "TOKEN",
} as const;

export type NodeType = keyof typeof RECORD_KINDS;

export interface Node {
  __typename?: NodeType;
  id: string;
  /** A blueprint has these. Each of its other versions is a node of its own. */
  isCurrent?: boolean;
  version?: string;
}

export function nodeId(type: string, { id, isCurrent, version }: Node): string {
  return encodeOpaque(type, isCurrent === false ? id + ID_SEPARATOR + version : id);
}

export async function findNode({ store, viewer }: Context, id: string): Promise<Node | null> {
  const decoded = decodeOpaque(id);
  if (!decoded || !Object.hasOwn(RECORD_KINDS, decoded.type)) return null;
  const type = decoded.type as NodeType;
  const [key = "", version] = decoded.value.split(ID_SEPARATOR);
  const record = await (type === "Blueprint"
    ? findBlueprint(store, store.db, key, version)
    : findRecord(store.db, RECORD_KINDS[type], decoded.value));
  return record && isVisible(viewer, type, record) ? { ...record, __typename: type } : null;
}

function isVisible(
  viewer: Viewer,
  type: NodeType,
  { id, projectId = null }: { id: string; projectId?: string | null },
): boolean {
  if (type === "Token") return viewer.role === "ADMIN";
  if (type === "Run") return seesRun(viewer, { projectId });
  return sees(viewer, type === "Project" ? id : projectId);
}
