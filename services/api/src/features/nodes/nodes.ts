import { decodeOpaque, encodeOpaque } from "../../core/opaque.ts";
import type { Context } from "../context.ts";

const RECORD_KINDS = {
  Blueprint: "BLUEPRINT",
  Profile: "PROFILE",
  Project: "PROJECT",
  TaskList: "LIST",
  Task: "TASK",
} as const;

export type NodeType = keyof typeof RECORD_KINDS;

export interface Node {
  __typename?: NodeType;
  id: string;
}

export function nodeId(type: string, { id }: Node): string {
  return encodeOpaque(type, id);
}

export async function findNode({ store }: Context, id: string): Promise<Node | null> {
  const decoded = decodeOpaque(id);
  if (!decoded || !Object.hasOwn(RECORD_KINDS, decoded.type)) return null;
  const type = decoded.type as NodeType;
  const record = await (type === "Blueprint"
    ? store.load.blueprint(decoded.value)
    : store.load.record(RECORD_KINDS[type], decoded.value));
  return record && { ...record, __typename: type };
}
