import { LAYER_KINDS, type LayerKind } from "./cascade/types.ts";

type PlaceKey = "projectKey" | "listKey" | "taskKey" | "blueprintKey" | "profileKey" | "snippetKey";

/** One field of one layer. */
export interface Place extends Partial<Record<PlaceKey, string | null>> {
  layer: LayerKind;
  /** Into the layer's record. */
  path: string;
}

export function furthestFirst(one: Pick<Place, "layer">, other: Pick<Place, "layer">): number {
  return LAYER_KINDS.indexOf(one.layer) - LAYER_KINDS.indexOf(other.layer);
}
