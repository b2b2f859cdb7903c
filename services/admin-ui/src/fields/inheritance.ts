import type { LayerKind, OriginsFragment, PromptPartsFragment } from "./generated/inheritance.ts";

export const FURTHEST_FIRST = [
  "GLOBAL",
  "PROJECT",
  "BLUEPRINT",
  "GLOBAL_PROFILE",
  "PROJECT_PROFILE",
  "LIST",
  "TASK",
] as const;

/**
 * The model that a layer inherits, read from the origins of its own configuration. Unlike `beneath`, they
 * count the agent that the layer itself chooses, and come with each row of a list at no further request.
 */
export function inheritedModel(config: OriginsFragment | null, layer: LayerKind): string | null {
  const order: readonly LayerKind[] = FURTHEST_FIRST;
  const further = order.slice(0, order.indexOf(layer));
  const candidates = config?.origins.find(({ path }) => path === "/model")?.candidates;
  const value = candidates?.find((candidate) => further.includes(candidate.layer.kind))?.value;
  return typeof value === "string" ? value : null;
}

/** The part of a prompt that came from one chain of layers, which is what the next in that chain can replace. */
export function instructionsFrom(config: PromptPartsFragment | null, chain: LayerKind[]): string {
  const parts = config?.promptParts.filter(({ layer }) => chain.includes(layer.kind)) ?? [];
  return parts.flatMap(({ text }) => text ?? []).join("\n\n");
}
