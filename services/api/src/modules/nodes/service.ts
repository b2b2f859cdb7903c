import { ID_SEPARATOR } from "../../core/ids.ts";
import { decodeOpaque, encodeOpaque } from "../../core/opaque.ts";
import type { Context } from "../../graphql/context.ts";
import { findBlueprint } from "../blueprints/find-blueprint.ts";

export interface Node {
  __typename?: string;
  id: string;
  /** A blueprint has these. Each of its other versions is a node of its own. */
  isCurrent?: boolean;
  version?: string;
}

export function nodeId(type: string, { id, isCurrent, version }: Node): string {
  return encodeOpaque(type, isCurrent === false ? id + ID_SEPARATOR + version : id);
}

export async function findNode(
  { store: { kinds, records }, viewer }: Context,
  id: string,
): Promise<Node | null> {
  const decoded = decodeOpaque(id);
  const kind = decoded && kinds.all.find(({ nodeType }) => nodeType === decoded.type);
  if (!kind) return null;
  const [key = "", version] = decoded.value.split(ID_SEPARATOR);
  const record = await (kind.name === "BLUEPRINT"
    ? findBlueprint(records, key, version)
    : records.find(kind.name, decoded.value));
  const isVisible = record && kinds.showsRecord(viewer, kind.name, record);
  return isVisible ? { ...record, __typename: decoded.type } : null;
}
